import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { inSnapshot } from "~db/connection";
import type { Campaign } from "~db/schema";
import { concernsOf } from "./attention.server";
import type { Concern } from "./concern";

const URGENCIES = ["fault", "task", "later"] as const;

export type AgendaLine = Concern & {
  urgency: (typeof URGENCIES)[number];
  campaign: Campaign;
  /** The further campaigns that have the same shared concern. */
  alike: Campaign[];
};

/** The concerns of campaigns that the caller has listed in the actor's scope, the most urgent first. */
export function agendaOf(context: Context, actor: Actor, campaigns: Campaign[]): AgendaLine[] {
  const now = context.now();
  const lines = inSnapshot(context.db, () =>
    campaigns.flatMap((campaign) =>
      concernsOf(context, campaign, actor).map(
        (concern): AgendaLine => ({ ...concern, urgency: urgencyOf(concern), campaign, alike: [] }),
      ),
    ),
  );
  const timeOf = ({ dueAt, campaign }: AgendaLine): number => dueAt ?? Math.max(now, campaign.startsAt);
  lines.sort(
    (a, b) =>
      URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency) ||
      Number(b.level === "closed") - Number(a.level === "closed") ||
      timeOf(a) - timeOf(b) ||
      a.campaign.endsAt - b.campaign.endsAt,
  );
  return withSharedOnce(lines);
}

const urgencyOf = ({ level, canWait }: Concern): AgendaLine["urgency"] =>
  level !== "note" ? "fault" : canWait ? "later" : "task";

function withSharedOnce(lines: AgendaLine[]): AgendaLine[] {
  const firsts = new Map<string, AgendaLine>();
  return lines.filter((line) => {
    if (!line.isShared) return true;
    const first = firsts.get(line.text);
    if (first) first.alike.push(line.campaign);
    else firsts.set(line.text, line);
    return !first;
  });
}
