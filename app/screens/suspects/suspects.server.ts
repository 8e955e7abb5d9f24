import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { counted } from "~/domain/basics/text/counted";
import type { Actor } from "~/domain/companies/access/actor";
import {
  type DescribedGroup,
  describeGroup,
  entriesOfGroup,
  getSuspectGroup,
  listSuspectGroups,
} from "~/domain/plays/fair-play/list-suspects.server";
import { SIGN_NAMES } from "~/domain/plays/fair-play/signs";
import type { Campaign } from "~db/schema";

const SHARED: Record<DescribedGroup["kind"], string> = {
  network: "from one network",
  pattern: "with like addresses",
  disposable: "with disposable addresses",
  timing: "made faster than people can",
};

const titleOf = ({ entries, kind }: DescribedGroup): string =>
  `${counted(entries, "entry", "entries")} ${SHARED[kind]}`;

export function loadSuspects(context: Context, actor: Actor, campaign: Campaign, asked: number) {
  const { page, groups } = listSuspectGroups(context, actor, campaign.id, asked);
  const time = (instant: number) => formatTime(instant, campaign.timeZone);
  const { networkLimits, isAtEvent } = campaign.entryRules;
  return {
    page,
    hasNoLimits: !networkLimits && !isAtEvent,
    groups: groups.map((group) => ({
      ...group,
      title: titleOf(group),
      reasons: group.signs.map((sign) => SIGN_NAMES[sign]),
      period: [...new Set([time(group.from), time(group.until)])].join(" – "),
    })),
  };
}

export function loadSuspectEntries(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  id: number,
  asked: number,
) {
  const group = getSuspectGroup(context, actor, campaign.id, id, "view");
  const { page, rows } = entriesOfGroup(context, actor, group, asked);
  return {
    page,
    title: titleOf(describeGroup(context, group)),
    isReleased: group.verdict === "released",
    rows: rows.map((row) => ({
      ...row,
      enteredAt: formatTime(row.enteredAt, campaign.timeZone, "dd/MM/yyyy HH:mm:ss"),
    })),
  };
}

/** What came of a verdict, read from the group as it was before and is now. */
export function wordDecision(before: DescribedGroup, after: DescribedGroup): string {
  const entries = counted(after.entries, "entry", "entries");
  if (after.unsettled > 0) return `Saved. It is still being applied to ${entries}.`;
  const open = ({ wins }: DescribedGroup): number => wins.held + wins.released;
  if (after.verdict === "disqualified") {
    const spent = after.spentCodes - before.spentCodes;
    const ofCodes =
      spent > 0 ? ` ${counted(spent, "code")} may have been seen, and will not be given again.` : "";
    return `Disqualified ${entries}, and took back ${counted(open(before) - open(after), "prize")}.${ofCodes}`;
  }
  if (after.verdict === "released") {
    const gone = before.unreserved - (open(after) - open(before));
    return `Released ${entries}.${gone > 0 ? ` ${counted(gone, "unreserved win")} could no longer be given.` : ""}`;
  }
  if (before.verdict !== "disqualified" || before.wins.revoked === 0) return "Undone. The group waits again.";
  return `Undone. Prizes given back: ${before.wins.revoked - after.wins.revoked} of ${before.wins.revoked}.`;
}
