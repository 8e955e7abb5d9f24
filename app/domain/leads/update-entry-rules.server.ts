import { isDeepStrictEqual } from "node:util";
import type { Context } from "~/domain/basics/context";
import { checkMailOptions } from "~/domain/basics/mail-options";
import { Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { type EntryRulesForm, formOfRules, rulesOfForm } from "./entry-rules-schema";
import { scheduleRetention } from "./retention.server";

export function updateEntryRules(context: Context, actor: Actor, id: string, form: EntryRulesForm): void {
  changeCampaign(context, actor, id, ({ entryRules: before }) => {
    const entryRules = { ...rulesOfForm(form), ...(before.codes && { codes: before.codes }) };
    if (entryRules.codes?.hasList && !entryRules.returning)
      throw new Refused("With entry codes, players return: each further code is another play.", "limit");
    if (isDeepStrictEqual(entryRules, before)) return undefined;
    checkMailOptions(
      canMail(context, id),
      ["confirmsAddress", "hasDoubleOptIn", "reminds"],
      formOfRules(before),
      formOfRules(entryRules),
    );
    if (entryRules.retentionDays !== before.retentionDays) {
      // A retention period erases leads, so it takes the same right as erasing them by hand.
      authorize(actor, "see-personal-data");
      scheduleRetention(context, id);
    }
    recordAction(context, actor, id, { kind: "entry-rules.changed", rules: entryRules });
    return { entryRules };
  });
}
