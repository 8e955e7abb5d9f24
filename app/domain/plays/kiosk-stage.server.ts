// The live stage on a tablet that many people share.
import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { MINUTE } from "~/platform/clock";
import { newToken } from "~/platform/random";
import { commitInGroup } from "~db/group-commit";
import { campaigns, plays } from "~db/schema";
import { liveStage } from "./live-stage.server";
import type { Stage } from "./stage";

/** For a tablet that was switched off on a result, and so never left it. */
const RESULT_KEPT_FOR = 5 * MINUTE;

export type KioskStage = Stage & {
  /** Gives the play a new token, so that its pages in the tablet's history lead nowhere. */
  leave(token: string): Promise<void>;
};

/** Undefined once the link is revoked. */
export function kioskStage(context: Context, slug: string, link: string): KioskStage | undefined {
  const { db, now, random } = context;
  const campaign = db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(and(eq(campaigns.kioskToken, link), eq(campaigns.slug, slug)))
    .get();
  const stage = campaign && liveStage(context, slug, { isKiosk: true });
  if (!stage) return undefined;
  const isOurs = (token: string) =>
    and(eq(plays.token, token), eq(plays.campaignId, campaign.id), eq(plays.isKiosk, true));
  const { playAgain: _, ...shared } = stage;

  return {
    ...shared,
    // Its pages hold its link, so they are not the revision's.
    revisionId: undefined,
    forbidsEmbedding: true,

    // The start page waits for players all day, so their visit is counted with Start.
    note(kind, caller, token) {
      if (token) stage.note?.(kind, { ...caller, kioskPlayer: token });
    },

    async find(token) {
      const row = db.select().from(plays).where(isOurs(token)).get();
      const endedAt = row?.finishedAt && row.enteredAt && Math.max(row.finishedAt, row.enteredAt);
      return !row || (endedAt && now() > endedAt + RESULT_KEPT_FOR) ? undefined : stage.find(token);
    },

    async leave(token) {
      await commitInGroup(db, () =>
        db
          .update(plays)
          .set({ token: newToken(random) })
          .where(isOurs(token))
          .run(),
      );
    },
  };
}
