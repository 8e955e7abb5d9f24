import { Send } from "lucide-react";
import type { LogFilter } from "~/domain/basics/jobs/log-query";
import { LOG_STATES } from "~/domain/basics/jobs/log-query";
import { Button, PostButton } from "~/ui/button";
import { QueryForm, QuerySearch, QuerySelect } from "~/ui/query";

type FilterProps = {
  filter: LogFilter;
  /** What this log calls a job that is done. */
  done: string;
  anchor?: string;
};

/** The search and the filter of either delivery log. */
export function LogFilterForm({ filter, done, anchor }: FilterProps) {
  const states = Object.entries({ "": "All states", ...LOG_STATES, done }).map(([value, label]) => ({
    value,
    label,
  }));
  return (
    <QueryForm label="Filter the delivery log" owns={["q", "state", "page"]} anchor={anchor}>
      <QuerySearch label="Search the log" value={filter.search ?? ""} fillsRow />
      <QuerySelect label="State" name="state" value={filter.state ?? ""} options={states} />
      <Button type="submit" small>
        Search
      </Button>
    </QueryForm>
  );
}

export const isFiltered = ({ search, state }: LogFilter): boolean => Boolean(search || state);

export function SendWaiting({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-xl bg-amber-50 px-4 py-2.5 text-amber-950 text-sm">
      <p>{count === 1 ? "1 waits" : `${count.toLocaleString("en")} wait`} for another attempt.</p>
      <PostButton intent="send-waiting" look="secondary" small icon={Send}>
        Send all that wait now
      </PostButton>
    </div>
  );
}
