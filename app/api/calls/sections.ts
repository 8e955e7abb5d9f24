import { z } from "zod";
import { allOrNothing } from "~/domain/basics/all-or-nothing.server";
import { idsOf } from "~/domain/basics/ids-of";
import { found } from "~/domain/basics/problems";
import { newRowId } from "~/domain/basics/rows";
import { moveSection, removeSection, saveSection } from "~/domain/builder/editor/edit-sections.server";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import { listedWinners } from "~/domain/leads/listed-winners.server";
import { takeOffList } from "~/domain/leads/winner-listing.server";
import type { Section } from "~/sections/contract";
import { KINDS, kindOf } from "~/sections/kinds";
import { type Caller, call, campaignWith } from "../call";
import { givenSection, SECTION_NAMES, sentSection, tableOf, writeSections } from "../shapes/sections";
import { readFields } from "../shapes/table";

const givenWinners = z.array(z.object({ award_id: z.int(), name: z.string(), prize: z.string() }));

const allSections = (caller: Caller) => writeSections(campaignWith("view")(caller).sections, caller);

function namedSection(caller: Caller): Section {
  const { sections } = campaignWith("edit")(caller);
  return found(
    sections.find(({ id }) => id === caller.params.sectionId),
    "section",
  );
}

/** `stored` is asked again after the pictures have been read, which takes time. */
async function save(
  request: Caller & { body: z.infer<typeof sentSection> },
  stored: () => Pick<Section, "id" | "kind">,
) {
  const { context, actor, body } = request;
  const { id, kind } = stored();
  const campaignId = campaignWith("edit")(request).id;
  const changes = await readFields(tableOf(kindOf({ kind })), body, request);
  allOrNothing(context, () => {
    const form = sectionSchema(kindOf({ kind })).parse({ ...stored(), ...changes });
    saveSection(context, actor, campaignId, { ...form, id, kind });
    if (body.position) moveSection(context, actor, campaignId, id, body.position - 1);
  });
  return allSections(request).find((section) => section.id === id);
}

const writeWinners = ({ context }: Caller, campaign: { id: string }) =>
  listedWinners(context, campaign.id).map(({ id, name, prizeName }) => ({
    award_id: id,
    name,
    prize: prizeName,
  }));

export const sectionCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/sections",
    summary: "List a campaign's page sections",
    on: campaignWith("view"),
    reply: z.array(givenSection),
    answer: allSections,
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/sections",
    summary: "Add a page section",
    on: campaignWith("edit"),
    body: sentSection.extend({ kind: z.enum(idsOf(KINDS), `Send one of ${idsOf(KINDS).join(", ")}.`) }),
    carries: "files",
    names: SECTION_NAMES,
    reply: givenSection,
    answer(request) {
      const blank = { id: newRowId(request.context.random), kind: request.body.kind, items: [] };
      return save(request, () => blank);
    },
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/sections/:sectionId",
    summary: "Change or move a page section",
    on: namedSection,
    body: sentSection,
    carries: "files",
    names: SECTION_NAMES,
    reply: givenSection,
    answer: (request) => save(request, () => namedSection(request)),
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/sections/:sectionId",
    summary: "Remove a page section, and list the others",
    on: campaignWith("edit"),
    reply: z.array(givenSection),
    answer(request, { id }) {
      removeSection(request.context, request.actor, id, namedSection(request).id);
      return allSections(request);
    },
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/listed_winners",
    summary: "List the latest winners who have agreed to be named on the page",
    on: campaignWith("view"),
    reply: givenWinners,
    answer: writeWinners,
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/listed_winners/:awardId",
    summary: "Take a winner's name off the page, and list the others",
    on: campaignWith("edit"),
    reply: givenWinners,
    answer(request, campaign) {
      takeOffList(request.context, request.actor, campaign.id, Number(request.params.awardId));
      return writeWinners(request, campaign);
    },
    answerAgain: (request) => writeWinners(request, campaignWith("edit")(request)),
  }),
];
