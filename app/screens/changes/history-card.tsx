import type { SerializeFrom } from "@remix-run/node";
import { useLocation } from "@remix-run/react";
import { Undo2 } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { Pagination } from "~/ui/table";
import type { loadHistory } from "./changes.server";
import { Differences } from "./differences";

export function HistoryCard({ page, rows }: Pick<SerializeFrom<typeof loadHistory>, "page" | "rows">) {
  const { campaign, canEdit } = useCampaign();
  const { search } = useLocation();
  return (
    <Card title="History" description="Each revision of what visitors see, the newest first." flush>
      <ol aria-label="Revisions">
        {rows.map(({ id, number, at, author, isLive, notes, differences }) => (
          <li key={id} className="space-y-3 border-line border-t px-5 py-4 sm:px-6">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <h3 className="font-bold text-stone-900">Revision {number}</h3>
              {isLive && <Badge tone="good">{campaign.status === "draft" ? "Current" : "Live"}</Badge>}
              <p className="mr-auto text-sm text-stone-600">{[at, author].filter(Boolean).join(" · ")}</p>
              {canEdit && !isLive && (
                <ButtonLink to={`${id}/restore${search}`} preventScrollReset look="quiet" small icon={Undo2}>
                  Restore<span className="sr-only"> revision {number}</span>
                </ButtonLink>
              )}
            </div>
            {notes.length > 0 && <p className="wrap-anywhere text-sm">{notes.join(" ")}</p>}
            {differences.length > 0 && <Differences differences={differences} open={3} />}
          </li>
        ))}
      </ol>
      <Pagination page={page} label="revisions" />
    </Card>
  );
}
