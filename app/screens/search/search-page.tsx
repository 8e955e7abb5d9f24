import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { SearchX } from "lucide-react";
import { StatusBadge } from "~/screens/campaigns/status-badge";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeading } from "~/ui/page-heading";
import { QueryForm, QueryProblems, QuerySearch, QuerySelect, useQueryWith } from "~/ui/query";
import type { Shortcut } from "./find-settings.server";
import type { loadSearch } from "./search.server";

type Found = SerializeFrom<typeof loadSearch>;

const ROW =
  "flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-line border-t px-5 py-3 sm:px-6";
const COLUMNS = "gap-10 md:columns-2 xl:columns-3";

export function SearchPage(found: Found) {
  const { search, chosen, choices, campaigns, clients, topics, account } = found;
  const queryWith = useQueryWith();
  const isEmpty = [campaigns, clients, topics, account].every(({ length }) => length === 0);
  return (
    <>
      <PageHeading title="Find" description="A campaign, a client or a setting, by name." />
      <QueryForm label="Search" owns={["q", "campaign"]}>
        <QuerySearch label="Campaign, client or setting" value={search} fillsRow={choices.length > 1} />
        {chosen && choices.length > 1 && (
          <QuerySelect label="Settings of" name="campaign" value={chosen.id} options={choices} />
        )}
        <Button type="submit" small>
          Search
        </Button>
      </QueryForm>
      <QueryProblems problems={found.problems} />
      {isEmpty && (
        <Card>
          <EmptyState icon={SearchX} title="Nothing has this name" text="Try fewer or shorter words.">
            <Link to={queryWith({ q: undefined })} className="link">
              See all settings
            </Link>
          </EmptyState>
        </Card>
      )}
      {clients.length > 0 && <Clients clients={clients} />}
      {chosen && topics.length > 0 && (
        <Card title={`Settings of ${chosen.name}`} description={chosen.client}>
          <div className={clsx("-mb-5", search ? "max-w-xl" : COLUMNS)}>
            {topics.map(({ topic, shortcuts }) => (
              <section key={topic} className="break-inside-avoid pb-5">
                <h3 className="mb-1 border-line border-b pb-1.5 font-bold text-accent-700 text-sm">
                  {topic}
                </h3>
                <Shortcuts shortcuts={shortcuts} />
              </section>
            ))}
          </div>
        </Card>
      )}
      {campaigns.length > 0 && <Campaigns {...found} />}
      {account.length > 0 && (
        <Card title="Settings of the account">
          <Shortcuts shortcuts={account} className={search ? "max-w-xl" : COLUMNS} />
        </Card>
      )}
    </>
  );
}

/** Plain links, since only then does the browser unfold, mark and focus the field. */
function Shortcuts({ shortcuts, className }: { shortcuts: Shortcut[]; className?: string }) {
  return (
    <ul className={className}>
      {shortcuts.map(({ name, where, href }) => (
        <li key={`${name} ${href}`} className="break-inside-avoid">
          <a
            href={href}
            className="-mx-2 flex items-baseline justify-between gap-3 rounded-lg px-2 py-1.5 text-sm hover:bg-stone-100"
          >
            <span className="font-semibold text-stone-900">{name}</span>{" "}
            <span className="max-w-1/2 shrink-0 truncate text-stone-600 text-xs">{where}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Campaigns({ campaigns, campaignCount }: Found) {
  const more =
    campaignCount > campaigns.length &&
    `The first ${campaigns.length} of ${campaignCount}. Add a word to find others.`;
  return (
    <Card title="Campaigns" description={more} flush>
      <ul>
        {campaigns.map(({ id, name, client, status, isClosed, isArchived }) => (
          <li key={id} className={ROW}>
            <p className="min-w-0 flex-1 basis-40 text-sm text-stone-600">
              <Link
                to={`/campaigns/${id}`}
                className="block font-bold text-base text-stone-900 hover:underline"
              >
                {name}
              </Link>
              {client}
            </p>
            {isArchived ? <Badge>Archived</Badge> : <StatusBadge status={status} isClosed={isClosed} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Clients({ clients }: Pick<Found, "clients">) {
  return (
    <Card title="Clients" flush>
      <ul>
        {clients.map(({ name, links }) => (
          <li key={links[0]?.[1]} className={ROW}>
            <b className="min-w-0 text-stone-900">{name}</b>
            <p className="flex flex-wrap gap-x-4 text-sm">
              {links.map(([label, href]) => (
                <Link key={href} to={href} className="link py-1">
                  {label}
                </Link>
              ))}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
