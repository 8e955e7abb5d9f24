import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import type { Actor } from "~/domain/companies/access/actor";
import { batchesOf, lacksCodes } from "~/domain/leads/entry-codes/batches.server";
import { formOfCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { lookUpCode } from "~/domain/leads/entry-codes/look-up-code.server";
import type { Campaign } from "~db/schema";

export function describeEntryCodes(context: Context, actor: Actor, campaign: Campaign, asked: string) {
  const { id, timeZone, entryRules } = campaign;
  const batches = batchesOf(context, id);
  const typed = asked.trim().slice(0, 254);
  const story = typed ? lookUpCode(context, actor, id, typed) : undefined;
  const isIdle = !entryRules.codes?.hasList && batches.some(({ state }) => state !== "withdrawn");
  const isStuck = lacksCodes(context, campaign) && !batches.some(({ state }) => state === "filling");
  return {
    fields: formOfCodeRules(entryRules),
    hasRounds: campaign.calendar !== null,
    batches: batches.map((batch) => ({ ...batch, madeAt: formatTime(batch.createdAt, timeZone) })),
    warning: isIdle
      ? 'The form does not take these codes yet. Choose "A code of their own" above, and save.'
      : isStuck
        ? "The form asks for a code, and there is no unused one. Generate or import some."
        : undefined,
    lookUp: { typed, story, usedAt: story?.usedAt ? formatTime(story.usedAt, timeZone) : undefined },
  };
}
