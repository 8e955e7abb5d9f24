import { z } from "zod";
import { exportCampaign } from "~/domain/builder/campaign-file/export-campaign.server";
import { importCampaign, importSchema } from "~/domain/builder/campaign-file/import-campaign.server";
import { changeGame, foreseeGameChange, gameChangeSchema } from "~/domain/builder/change-game.server";
import { clientCopySchema, copyForClient } from "~/domain/builder/copies/copy-for-client.server";
import { listLeftovers } from "~/domain/builder/copies/leftovers.server";
import { nextStart } from "~/domain/builder/copies/move-dates";
import { withoutCopyMark } from "~/domain/campaigns/working-titles";
import { sendZip } from "~/web/send-zip.server";
import { call, campaignWith, withRight } from "../call";
import { givenCampaign, writeCampaign } from "../shapes/campaign";

const sentClient = z.string().nullable().describe("Null is the company itself.");
const firstDay = z.string().describe("As YYYY-MM-DD. Every date moves with it.");
const NAMES = { clientId: "client_id", firstDay: "first_day" };

const leftovers = z.array(
  z.object({ label: z.string(), text: z.string(), path: z.string().describe("Where it is edited.") }),
);

export const copyCalls = [
  call({
    method: "post",
    path: "/campaign/:campaignId/copy_for_client",
    summary: "Copy a campaign into a draft in another client's brand",
    on: campaignWith("create-campaign"),
    body: z.object({
      client_id: sentClient,
      name: z.string().nullish(),
      first_day: firstDay.nullish(),
    }),
    names: NAMES,
    reply: givenCampaign,
    answer(request, campaign) {
      const { context, actor, body } = request;
      const form = clientCopySchema.parse({
        clientId: body.client_id ?? "",
        name: body.name ?? withoutCopyMark(campaign.name),
        firstDay: body.first_day ?? nextStart(campaign, context.now()),
      });
      return writeCampaign(copyForClient(context, actor, campaign.id, form), request);
    },
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/leftovers",
    summary: "List the texts that name a former client, and the other links and pictures to check",
    on: campaignWith("edit"),
    reply: z.object({ named: leftovers, links: leftovers, pictures: leftovers }),
    answer({ context, actor }, { id }) {
      const { named = [], links = [], pictures = [] } = listLeftovers(context, actor, id) ?? {};
      return { named, links, pictures };
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/change_game",
    summary: "Give a draft another game, and lose the present one's settings",
    on: campaignWith("edit"),
    body: z.object({
      game_id: z.string(),
      dry_run: z.boolean().nullish().describe("Only tell the effects."),
    }),
    names: { gameId: "game_id" },
    reply: z.object({
      effects: z.array(z.string()).describe("What is lost, and what becomes of the prizes."),
    }),
    answer({ context, actor, body }, { id }) {
      const { gameId } = gameChangeSchema.parse({ gameId: body.game_id });
      const effects = foreseeGameChange(context, actor, id, gameId);
      if (!body.dry_run) changeGame(context, actor, id, gameId);
      return { effects };
    },
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/file",
    summary: "Download a campaign as one file, without personal data or secrets",
    on: campaignWith("create-campaign"),
    reply: "zip",
    answer: ({ context, actor }, { id }) => sendZip(exportCampaign(context, actor, id)),
  }),
  call({
    method: "post",
    path: "/campaign_file",
    summary: "Make a draft of a campaign's file",
    on: withRight("create-campaign"),
    carries: "zip",
    query: z.object({
      client_id: z.string().optional().describe("Without it, the draft is the company's own."),
      first_day: firstDay.optional(),
    }),
    names: NAMES,
    reply: z.object({ id: z.string(), notes: z.array(z.string()).describe("What was changed on the way.") }),
    async answer({ context, actor, query, file }) {
      const form = importSchema.parse({ clientId: query.client_id, firstDay: query.first_day });
      return importCampaign(context, actor, await file(), form);
    },
  }),
];
