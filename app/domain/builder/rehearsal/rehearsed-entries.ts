import { dayOfDoor } from "~/domain/campaigns/calendar/doors";
import type { Content } from "~/domain/campaigns/content";
import { closesAt } from "~/domain/campaigns/status";

/** `regular` numbers a person who opens every door. All others come once. */
export type RehearsedEntry = { at: number; roundId: string | null; regular?: number };

/** Spreads the entries evenly over the campaign, or over the days of its doors. `regulars` is their share, in per cent. */
export function* rehearsedEntries(
  content: Content,
  entries: number,
  regulars: number,
): Generator<RehearsedEntry> {
  const parts = content.calendar?.rounds.map((round) => ({
    roundId: round.id,
    ...dayOfDoor(round, content.timeZone),
  }));
  const all = parts ?? [{ roundId: null, startsAt: content.startsAt, endsAt: content.endsAt }];
  const share = parts ? regulars / 100 : 0;
  for (const [i, { roundId, ...part }] of all.entries()) {
    const from = Math.max(part.startsAt, content.startsAt);
    const span = Math.min(closesAt(part), closesAt(content)) - from;
    const count = span > 0 ? Math.ceil((entries - i) / all.length) : 0;
    for (let entry = 0; entry < count; entry++) {
      const isRegular = Math.floor((entry + 1) * share) > Math.floor(entry * share);
      yield {
        at: from + Math.floor((span * (entry + 0.5)) / count),
        roundId,
        regular: isRegular ? entry : undefined,
      };
    }
  }
}
