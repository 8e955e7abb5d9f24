import { bytesOf } from "./lists";
import { addCampaign, addEntryCodes, prize } from "./seed";
import { startPlay } from "./visitor";
import { newWorld } from "./world";

export async function withCodes(rules = {}, details = {}) {
  const world = newWorld({ env: { TRUST_PROXY: "1" } });
  const { context, owner } = world;
  context.sendMail = async () => {};
  const campaign = addCampaign(context, owner, { prizes: [prize({ quantity: 1000 })], ...details });
  const codes = await addEntryCodes(context, owner, campaign.id, 5, rules);
  const origin = await world.serve();
  const url = `${origin}/c/${campaign.slug}`;
  return {
    ...{ ...world, campaign, codes, origin, url },
    edit: (operation, ...values) => operation(context, owner, campaign.id, ...values),
    /** 303, or the status and the form's error. */
    async enter(email, code, headers = {}) {
      const reply = await (await startPlay(url, headers)).enter(email, { code });
      return reply.status === 303 ? 303 : `${reply.status} ${errorIn(await reply.text())}`;
    },
  };
}

export const errorIn = (html) => /class="error"[^>]*>([^<]*)/.exec(html)?.[1];

export const textOf = async (sheet) => String(await bytesOf(sheet, "csv-import"));
