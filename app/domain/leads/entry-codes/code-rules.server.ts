import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { CODE_CARRIERS, MAX_CODE_LENGTH } from "~/domain/campaigns/code-rules";
import type { EntryRules } from "~/domain/campaigns/entry-rules";
import { MAX_PLAYS } from "~/domain/campaigns/returning";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { normalizeCode } from "./code-text";

const USUAL_CAP = { plays: 10, per: "campaign" } as const;

export const codeRulesSchema = z
  .object({
    asks: z.enum(["nothing", "list", "word"], "Choose what a play needs."),
    word: field
      .optionalLine(MAX_CODE_LENGTH)
      .refine((word) => !word || normalizeCode(word).length >= 3, "Use at least 3 letters or digits."),
    foundOn: z.enum(CODE_CARRIERS, "Choose from the list.").default("other"),
    hasFreeEntry: field.checkbox,
    plays: field.wholeNumber(1, MAX_PLAYS).optional(),
    per: z.enum(["day", "week", "campaign"], "Choose from the list.").default(USUAL_CAP.per),
  })
  .refine(({ asks, word }) => asks !== "word" || word, { path: ["word"], error: field.REQUIRED })
  .refine(({ asks, plays }) => asks !== "list" || plays, { path: ["plays"], error: field.REQUIRED });

export type CodeRulesForm = z.infer<typeof codeRulesSchema>;

export const formOfCodeRules = ({ codes, returning }: EntryRules): Required<CodeRulesForm> => ({
  asks: codes ? (codes.hasList ? "list" : "word") : "nothing",
  word: codes?.word ?? "",
  foundOn: codes?.foundOn ?? "pack",
  hasFreeEntry: codes?.hasFreeEntry ?? false,
  plays: (returning ?? USUAL_CAP).plays,
  per: (returning ?? USUAL_CAP).per,
});

/** Each further code of a list is another play for the same person, so such a campaign's players return. */
export function withCodeRules({ codes: _, ...rules }: EntryRules, form: CodeRulesForm): EntryRules {
  const { asks, word, foundOn, hasFreeEntry, plays = USUAL_CAP.plays, per } = form;
  if (asks === "nothing") return rules;
  if (asks === "word") return { ...rules, codes: { hasList: false, word, foundOn, hasFreeEntry: false } };
  const reminderHour = per === "campaign" ? null : (rules.returning?.reminderHour ?? null);
  return {
    ...rules,
    returning: { plays, per, reminderHour },
    codes: { hasList: true, word, foundOn, hasFreeEntry },
  };
}

export function updateCodeRules(context: Context, actor: Actor, id: string, form: CodeRulesForm): void {
  changeCampaign(context, actor, id, ({ entryRules: before, calendar }) => {
    // In a calendar, the doors are the cap.
    const entryRules = { ...withCodeRules(before, form), ...(calendar && { returning: before.returning }) };
    if (isDeepStrictEqual(entryRules, before)) return undefined;
    recordAction(context, actor, id, { kind: "entry-rules.changed", rules: entryRules });
    return { entryRules };
  });
}
