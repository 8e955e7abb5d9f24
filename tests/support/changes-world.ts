import { concernsOf } from "~/domain/builder/attention/attention.server";
import { setProofLink } from "~/domain/builder/changes/sign-off.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { campaignWithMail } from "./mail-world";
import { pageAt, post, wordsOf } from "./visitor";

/** A campaign with its proof link. `on` edits it live, and `pending` as a pending change. */
export async function desk(details) {
  const world = await campaignWithMail(details);
  const { context, owner, campaign, origin, rows } = world;
  const on = [context, owner, campaign.id];
  const now = () => getCampaign(...on, "view");
  setProofLink(...on, true);
  const proof = `${origin}/proof/${now().proofToken}`;
  const revisionShown = async () => /name="revision" value="(\d+)"/.exec(await pageAt(proof))[1];
  return {
    ...world,
    on,
    now,
    proof,
    revisionShown,
    pending: [context, { ...owner, editsPending: true }, campaign.id],
    prizeId: rows("select id from prizes")[0].id,
    shown: async (url = world.url) => wordsOf(await pageAt(url)),
    concerns: () => concernsOf(context, now(), owner).map(({ text }) => text),
    answer: async (verdict, fields = {}) =>
      post(proof, { verdict, name: "Eva Gast", revision: await revisionShown(), ...fields }),
  };
}

export const section = (id, title) => ({ id, kind: "winners", place: "under", title });
