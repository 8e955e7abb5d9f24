import { z } from "zod";
import { allOrNothing } from "~/domain/basics/all-or-nothing.server";
import { Refused } from "~/domain/basics/problems";
import {
  exportTexts,
  furtherLanguage,
  importTexts,
  TEXT_ANSWERS,
} from "~/domain/builder/editor/text-sheet.server";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
  translationSchema,
} from "~/domain/builder/editor/translations.server";
import type { Right } from "~/domain/companies/access/actor";
import { sendSheet } from "~/web/send-sheet.server";
import { type Caller, call, campaignWith } from "../call";
import { within } from "../faults";
import { importing, sheetQuery } from "../sheets";

const givenTranslation = z
  .object({
    is_offered: z.boolean(),
    texts: z.array(
      z.object({
        id: z.string(),
        label: z.string(),
        original: z.string(),
        translation: z.string(),
        state: z.enum(["done", "missing", "outdated"]),
      }),
    ),
  })
  .meta({ id: "Translation" });

const translationWith = (right: Right) => (caller: Caller) => {
  const campaign = campaignWith(right)(caller);
  return { campaign, language: furtherLanguage(campaign, caller.params.language) };
};

function writeTranslation(caller: Caller) {
  const { campaign, language } = translationWith("view")(caller);
  return {
    is_offered: campaign.languages.includes(language),
    texts: textsToTranslate(caller.context, campaign, language).map(
      ({ id, label, text, translation, state }) => ({ id, label, original: text, translation, state }),
    ),
  };
}

export const translationCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/translations/:language",
    summary: "Read a campaign's texts in another language",
    on: translationWith("view"),
    reply: givenTranslation,
    answer: writeTranslation,
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/translations/:language",
    summary: "Translate a campaign's texts, and offer that language",
    on: translationWith("edit"),
    body: z.object({
      is_offered: z.boolean().nullish(),
      texts: z.record(z.string(), z.string()).nullish().describe("By id. An empty one is removed."),
    }),
    reply: givenTranslation,
    answer(request) {
      const { context, actor, body } = request;
      allOrNothing(context, () => {
        const { campaign, language } = translationWith("edit")(request);
        const texts = textsToTranslate(context, campaign, language);
        const sent = new Map(Object.entries(body.texts ?? {}));
        const stray = [...sent.keys()].find((id) => !texts.some((text) => text.id === id));
        if (stray) throw new Refused("The campaign has no such text.", `texts.${stray}`);
        const fields = texts.flatMap(({ id, input, translation }) => [
          [input, sent.get(id) ?? translation],
          [`${input}Holds`, sent.has(id)],
        ]);
        const names = Object.fromEntries(texts.map(({ id, input }) => [input, id]));
        const typed = within("texts.", names, () =>
          translationSchema(texts).parse(Object.fromEntries(fields)),
        );
        saveTranslation(context, actor, campaign.id, language, typed);
        const offered = Object.fromEntries(campaign.languages.map((each) => [each, true]));
        if (typeof body.is_offered === "boolean")
          offerLanguages(context, actor, campaign.id, { ...offered, [language]: body.is_offered });
      });
      return writeTranslation(request);
    },
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/translations/:language/export",
    summary: "Download a campaign's texts as a spreadsheet for a translator",
    on: translationWith("view"),
    query: sheetQuery,
    reply: "sheet",
    answer: ({ context, actor, query }, { campaign, language }) =>
      sendSheet(exportTexts(context, actor, campaign.id, language), query.format),
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/translations/:language/import",
    summary: "Bring in all the translations of that spreadsheet, or none",
    on: translationWith("edit"),
    ...importing(TEXT_ANSWERS),
    answer: async ({ context, actor, query, file }, { campaign, language }) =>
      importTexts(context, actor, campaign.id, language, await file(), query),
  }),
];
