import { z } from "zod";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import {
  addLink,
  chooseSlug,
  getLink,
  linkNameSchema,
  linkSchema,
  linksOf,
  nameLink,
  removeLink,
  slugSchema,
} from "~/domain/campaigns/links/manage-links.server";
import { type Caller, call, campaignWith } from "../call";

const givenLink = z.object({ slug: z.string(), url: z.string() });
const givenLinks = z
  .object({ main: givenLink, further: z.array(givenLink.extend({ name: z.string() })) })
  .meta({ id: "Links" });

const sentName = z.string().nullish().describe("Its visits are counted as a source of this name.");

function writeLinks(caller: Caller) {
  const campaign = campaignWith("view")(caller);
  const main = { slug: campaign.slug, url: campaignUrl(caller.context, campaign) };
  return { main, further: linksOf(caller.context, campaign) };
}

function linkOf(caller: Caller) {
  const campaign = campaignWith("edit")(caller);
  return { ...getLink(caller.context, campaign, caller.params.linkSlug), id: campaign.id };
}

export const linkCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/links",
    summary: "List a campaign's links",
    on: campaignWith("view"),
    reply: givenLinks,
    answer: writeLinks,
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/main_link",
    summary: "Choose the last part of a draft's link. The old one stays as a further link",
    on: campaignWith("edit"),
    body: z.object({ slug: z.string() }),
    reply: givenLinks,
    answer(request, { id }) {
      chooseSlug(request.context, request.actor, id, slugSchema.parse(request.body).slug);
      return writeLinks(request);
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/links",
    summary: "Add a further link",
    on: campaignWith("edit"),
    body: z.object({ slug: z.string(), name: sentName }),
    reply: givenLinks,
    answer(request, { id }) {
      const { context, actor, body } = request;
      addLink(context, actor, id, linkSchema.parse({ slug: body.slug, name: body.name ?? "" }));
      return writeLinks(request);
    },
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/links/:linkSlug",
    summary: "Name a further link",
    on: linkOf,
    body: z.object({ name: sentName }),
    reply: givenLinks,
    answer(request, { id, slug }) {
      const { context, actor, body } = request;
      nameLink(context, actor, id, { slug, ...linkNameSchema.parse({ name: body.name ?? "" }) });
      return writeLinks(request);
    },
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/links/:linkSlug",
    summary: "Remove a draft's further link, for good",
    on: linkOf,
    reply: z.null(),
    answer: ({ context, actor }, { id, slug }) => removeLink(context, actor, id, slug),
  }),
];
