// How a frozen list gets its round of the beacon: from a relay, or pasted in. Both are checked against the pinned key.
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { found, Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { MINUTE, SECOND } from "~/platform/clock";
import { NoReply, sendRequest, serviceUrl } from "~/platform/outgoing-http";
import { commitInGroup } from "~db/group-commit";
import { draws } from "~db/schema";
import { RELAYS, roundUrl, signatureIn, timeOfRound } from "./beacon";
import type { Frozen } from "./draw-record";
import { drawOfPrize } from "./find-draw.server";

const REACHES_RELAYS_IN = 2 * SECOND;
const ASK_AGAIN_IN = 2 * MINUTE;

const isSignatureOf = async (round: number, signature: string): Promise<boolean> =>
  (await import("./beacon-signature")).isSignatureOf(round, signature);

/** Postpones the draw until it has the round. Nothing takes its place. */
export async function fetchRound(context: Context, prizeId: string, frozen: Frozen): Promise<void> {
  const { db, now, settings } = context;
  const dueAt = timeOfRound(frozen.round) + REACHES_RELAYS_IN;
  if (now() < dueAt) throw new Postponed(dueAt);
  const causes: string[] = [];
  for (const relay of RELAYS) {
    try {
      const { status, text } = await sendRequest(settings, {
        url: serviceUrl(settings, roundUrl(frozen.round, relay)),
      });
      if (status !== 200) throw new NoReply(`answered with status ${status}`);
      const signature = signatureIn(text);
      if (!signature || !(await isSignatureOf(frozen.round, signature)))
        throw new NoReply("sent something that is not this round's signature");
      return await commitInGroup(db, () => keep(context, prizeId, { ...frozen, signature }));
    } catch (error) {
      if (!(error instanceof NoReply)) throw error;
      causes.push(`${relay} ${error.message}`);
    }
  }
  const reason = `It waits for the beacon: ${causes.join(", and ")}. You can paste the round in.`;
  throw new Postponed(now() + ASK_AGAIN_IN, reason);
}

export const pastedRoundSchema = z.object({ reply: field.requiredText(2000) });

export async function pasteRound(
  context: Context,
  actor: Actor,
  campaignId: string,
  prizeId: string,
  reply: string,
): Promise<void> {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const draw = drawOfPrize(context, prizeId);
  const frozen = found(draw?.campaign.id === campaign.id ? draw.draw.frozen : null, "draw");
  const signature = signatureIn(reply);
  if (!signature)
    throw new Refused("There is no signature in this text. Paste all that the link shows.", "reply");
  if (!(await isSignatureOf(frozen.round, signature)))
    throw new Refused(`This is not the beacon's signature of round ${frozen.round}.`, "reply");
  await commitInGroup(context.db, () => {
    if (drawOfPrize(context, prizeId)?.draw.frozen?.signature) return;
    keep(context, prizeId, { ...frozen, signature });
    recordAction(context, actor, campaignId, { kind: "beacon.pasted", round: frozen.round });
    enqueueJob(context, { kind: "draw", subject: prizeId, campaignId });
  });
}

function keep({ db }: Context, prizeId: string, frozen: Frozen): void {
  db.update(draws).set({ frozen }).where(eq(draws.prizeId, prizeId)).run();
}
