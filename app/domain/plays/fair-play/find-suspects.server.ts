// The job that puts suspicious entries into groups. It changes nothing that an entrant has or sees.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { emit } from "~/domain/events/emit";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { keyedHash } from "~/platform/secrets";
import { commitInGroup } from "~db/group-commit";
import type { Campaign, Sign, SuspectGroup } from "~db/schema";
import { latestPlays, type SeenPlay } from "./latest-plays.server";
import { openSuspects } from "./list-suspects.server";
import { areClose, LEAST } from "./signs";
import { addToGroup, type Cause, isCleared, recentGroups } from "./suspect-groups.server";

const BURST_WITHIN = 10 * MINUTE;
const ALIKE_WITHIN = HOUR;
const ADDED_AT_ONCE = 250;

/** What the entries of each kind of group share. Networks come first, so that one script makes one group. */
const KINDS: [Cause["kind"], (play: SeenPlay) => unknown][] = [
  ["network", ({ networkMark }) => networkMark],
  ["pattern", ({ pattern }) => pattern],
  ["disposable", ({ isDisposable }) => isDisposable],
  ["timing", ({ isTooFast }) => isTooFast],
];

/** Resolves to false if nothing waits for a check. */
export async function findSuspects(context: Context, campaignId: string): Promise<boolean> {
  const campaign = campaignById(context, campaignId);
  // No sign takes more than an hour to show. What a suspicious network did before that belongs to its group too.
  const isWatching = recentGroups(context, campaignId).some(
    ({ kind, verdict }) => kind === "network" && verdict === "none",
  );
  const left = new Set(await latestPlays(context, campaignId, isWatching ? DAY : ALIKE_WITHIN));
  const groups = recentGroups(context, campaignId);

  for (const [kind, shared] of KINDS) {
    const ofKind = new Map(groups.filter((each) => each.kind === kind).map((each) => [each.mark, each]));
    const free = [...left].filter((play) => kind === "network" || play.suspectGroupId === null);
    for (const [value, plays] of groupBy(free, shared)) {
      if (ofKind.size === 0 && plays.length < LEAST.extraTries) continue;
      const mark = kind === "pattern" ? keyedHash(campaign.entrySecret, `pattern ${value}`) : String(value);
      const group = ofKind.get(mark);
      const signs = kind === "network" ? signsOfNetwork(campaign, plays, group) : signsOfAlike(kind, plays);
      if (signs.length === 0 && group?.verdict !== "none" && !isCleared(context, group)) continue;
      for (const play of plays) left.delete(play);
      if (!isCleared(context, group)) await gather(context, { campaignId, kind, mark }, signs, plays, group);
    }
    await nextTurn();
  }

  if (openSuspects(context, campaignId).length === 0) return false;
  await commitInGroup(context.db, () => emit(context, { name: "suspects.found", campaignId }));
  return true;
}

const isOpenEntry = ({ email, verdict }: SeenPlay): boolean => Boolean(email) && verdict === "none";

/** Games that were given up count towards a burst. What came before the last verdict does not count again. */
function signsOfNetwork({ entryRules }: Campaign, plays: SeenPlay[], group?: SuspectGroup): Sign[] {
  const entries = plays.filter(isOpenEntry);
  const starts = plays.map(({ startedAt }) => startedAt).filter((at) => at >= (group?.decidedAt ?? 0));
  const isBurst =
    !entryRules.isAtEvent &&
    entries.length >= LEAST.entriesOfBurst &&
    areClose(starts, LEAST.startsOfBurst, BURST_WITHIN);
  const hasExtraTries = entries.filter(({ isExtraTry }) => isExtraTry).length >= LEAST.extraTries;
  return [...(isBurst ? ["burst" as const] : []), ...(hasExtraTries ? ["tries" as const] : [])];
}

/** One person who comes back often is no crowd. */
function signsOfAlike(sign: Sign, plays: SeenPlay[]): Sign[] {
  const people = new Map(plays.filter(isOpenEntry).map(({ email, startedAt }) => [email, startedAt]));
  return areClose([...people.values()], LEAST.alike, ALIKE_WITHIN) ? [sign] : [];
}

/** What else most of these entries show. */
function furtherSigns(entries: SeenPlay[]): Sign[] {
  const people = [...new Map(entries.map((entry) => [entry.email, entry])).values()];
  const isCommon = ({ length }: SeenPlay[]) => length >= LEAST.extraTries && 2 * length >= people.length;
  return KINDS.flatMap(([kind, shared]) =>
    kind !== "network" && [...groupBy(people, shared).values()].some(isCommon) ? kind : [],
  );
}

async function gather(context: Context, cause: Cause, own: Sign[], plays: SeenPlay[], group?: SuspectGroup) {
  const entries = plays.filter(isOpenEntry);
  const signs = [...new Set([...own, ...furtherSigns(entries)])];
  const ids = entries.flatMap(({ id, suspectGroupId }) => (suspectGroupId === group?.id ? [] : id));
  const hasNewSigns = group?.verdict === "none" && signs.some((sign) => !group.signs.includes(sign));
  for (let from = 0; from < Math.max(ids.length, Number(hasNewSigns)); from += ADDED_AT_ONCE) {
    const some = ids.slice(from, from + ADDED_AT_ONCE);
    await commitInGroup(context.db, () => addToGroup(context, cause, signs, some));
  }
}

/** Plays that have nothing to share are left out. */
function groupBy(plays: SeenPlay[], shared: (play: SeenPlay) => unknown): Map<unknown, SeenPlay[]> {
  const groups = new Map<unknown, SeenPlay[]>();
  for (const play of plays) {
    const value = shared(play);
    if (value && !groups.get(value)?.push(play)) groups.set(value, [play]);
  }
  return groups;
}
