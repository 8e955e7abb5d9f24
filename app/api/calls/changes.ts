import { z } from "zod";
import { discardPending, obstacleToGoingLive, putLive } from "~/domain/builder/changes/go-live.server";
import { listHistory } from "~/domain/builder/changes/history.server";
import { restoreRevision } from "~/domain/builder/changes/restore.server";
import {
  proofLinkOf,
  setNeedsSignOff,
  setProofLink,
  signOffOf,
} from "~/domain/builder/changes/sign-off.server";
import { type Difference, wordChanges } from "~/domain/builder/changes/word-changes";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { pendingOf } from "~/domain/campaigns/pending/pending.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { can } from "~/domain/companies/access/actor";
import { type Caller, call, campaignWith, Listing } from "../call";
import { instant, iso } from "../shapes/dates";
import { absolute } from "../shapes/files";

const givenDifferences = z.array(
  z
    .object({ part: z.string(), label: z.string(), was: z.string(), is: z.string() })
    .meta({ id: "Difference" }),
);

const writeDifferences = ({ context }: Caller, differences: Difference[]) =>
  differences.map(({ part, label, was, is }) => ({
    ...{ part, label },
    was: absolute(context, was.picture) ?? was.text,
    is: absolute(context, is.picture) ?? is.text,
  }));

const givenSignOff = z
  .object({
    is_required: z.boolean(),
    is_approved: z.boolean().describe("The pending change, or else the campaign as it is."),
    url: z.string().nullable().describe("The client's link. Null for a member who may only look."),
    answers: z.array(
      z.object({
        verdict: z.enum(["approved", "changes"]),
        name: z.string(),
        comment: z.string(),
        revision: z.int(),
        created_at: instant,
      }),
    ),
  })
  .meta({ id: "SignOff" });

function writeSignOff({ context, actor }: Caller, id: string) {
  const campaign = getCampaign(context, actor, id, "view");
  const { answers, isApproved } = signOffOf(context, campaign);
  return {
    is_required: campaign.needsSignOff,
    is_approved: isApproved,
    url: can(actor, "edit") ? proofLinkOf(context, campaign) : null,
    answers: answers.map(({ verdict, name, comment, revisionId, createdAt }) => ({
      ...{ verdict, name, comment },
      revision: revisionId,
      created_at: iso(createdAt),
    })),
  };
}

export const changeCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/history",
    summary: "List the revisions that have been live, ten at a time and the newest first",
    on: campaignWith("view"),
    query: z.object({ page: z.coerce.number().int().min(1).default(1) }),
    reply: z.array(
      z.object({
        revision: z.int(),
        author: z.string().nullable(),
        created_at: instant,
        notes: z.array(z.string()),
        differences: givenDifferences,
      }),
    ),
    beside: { total: z.int() },
    answer(request, { id }) {
      const { page, rows } = listHistory(request.context, request.actor, id, request.query.page);
      const listed = page.number === request.query.page ? rows : [];
      const body = listed.map(({ id, author, createdAt, notes, differences }) => ({
        ...{ revision: id, author, created_at: iso(createdAt), notes },
        differences: writeDifferences(request, differences),
      }));
      return new Listing(body, { total: page.total });
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/history/:revisionId/restore",
    summary: "Restore a revision's texts and look, at once",
    on: campaignWith("edit"),
    reply: z.null(),
    answer: ({ context, actor, params }, { id }) =>
      restoreRevision(context, actor, id, Number(params.revisionId)),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/pending_change",
    summary: "Get the change that the team keeps pending, or null",
    on: campaignWith("view"),
    reply: z
      .object({
        due_at: instant.nullable(),
        obstacle: z.string().nullable().describe("Why it cannot go live now."),
        differences: givenDifferences,
      })
      .nullable(),
    answer(request, campaign) {
      const { context } = request;
      const pending = pendingOf(context, campaign.id);
      if (!pending) return null;
      const differences = wordChanges(currentContent(context, campaign), currentContent(context, pending));
      return {
        due_at: iso(pending.dueAt),
        obstacle: obstacleToGoingLive(context, campaign) ?? null,
        differences: writeDifferences(request, differences),
      };
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/pending_change/publish",
    summary: "Put the pending change live",
    on: campaignWith("edit"),
    reply: z.null(),
    answer: ({ context, actor }, { id }) => putLive(context, actor, id),
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/pending_change",
    summary: "Discard the pending change",
    on: campaignWith("edit"),
    reply: z.null(),
    answer: ({ context, actor }, { id }) => discardPending(context, actor, id),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/sign_off",
    summary: "Get the client's link to the proof book, and their latest 30 answers",
    on: campaignWith("view"),
    reply: givenSignOff,
    answer: (request, { id }) => writeSignOff(request, id),
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/sign_off",
    summary: "Require the client's approval, or make or revoke their link",
    on: campaignWith("edit"),
    body: z.object({ is_required: z.boolean().optional(), has_link: z.boolean().optional() }),
    reply: givenSignOff,
    answer(request, { id }) {
      const { context, actor, body } = request;
      if (body.is_required !== undefined) setNeedsSignOff(context, actor, id, body.is_required);
      if (body.has_link !== undefined) setProofLink(context, actor, id, body.has_link);
      return writeSignOff(request, id);
    },
  }),
];
