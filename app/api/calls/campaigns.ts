import { z } from "zod";
import { allOrNothing } from "~/domain/basics/all-or-nothing.server";
import { Refused } from "~/domain/basics/problems";
import { amendCampaign } from "~/domain/builder/amend-campaign.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { createCampaign } from "~/domain/builder/create-campaign.server";
import { deleteCampaign } from "~/domain/builder/delete-campaign.server";
import { importQuestions, QUESTION_ANSWERS } from "~/domain/builder/import-questions.server";
import { checkSetup } from "~/domain/builder/setup.server";
import { updateGameSettings } from "~/domain/builder/update-campaign.server";
import { setArchived } from "~/domain/campaigns/archive-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { type Caller, call, campaignWith, withRight } from "../call";
import { within } from "../faults";
import { givenCampaign, writeCampaign } from "../shapes/campaign";
import { CAMPAIGN_NAMES, readChanges, readDraft, sentChanges, sentDraft } from "../shapes/campaign-draft";
import {
  changedGameSettings,
  givenGameSettings,
  readGameSettings,
  sentGameSettings,
  writeGameSettings,
} from "../shapes/game-settings";
import { PRIZE_NAMES } from "../shapes/prize";
import type { Values } from "../shapes/table";
import { importing } from "../sheets";

function changeGame(
  { context, actor }: Caller,
  id: string,
  changes: Values,
  prefix = "game_settings.",
): void {
  if (Object.keys(changes).length === 0) return;
  const settings = changedGameSettings(getCampaign(context, actor, id, "edit"), changes, prefix);
  updateGameSettings(context, actor, id, settings);
}

export const campaignCalls = [
  call({
    method: "post",
    path: "/campaign",
    summary: "Create a campaign, unpublished",
    on: withRight("create-campaign"),
    body: sentDraft,
    carries: "files",
    names: CAMPAIGN_NAMES,
    reply: givenCampaign,
    async answer(request) {
      const { context, actor, body } = request;
      const { campaign, game, prizesFor } = await readDraft(body, request);
      const id = allOrNothing(context, () => {
        const made = createCampaign(context, actor, campaign);
        changeGame(request, made, game);
        const prizes = prizesFor(getCampaign(context, actor, made, "edit"));
        within("prizes.", PRIZE_NAMES, () => addPrizes(context, actor, made, prizes));
        return made;
      });
      return writeCampaign(id, request);
    },
  }),
  call({
    method: "get",
    path: "/dashboard/:campaignId/general",
    summary: "Read a campaign",
    on: campaignWith("view"),
    reply: givenCampaign,
    answer: (request, { id }) => writeCampaign(id, request),
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId",
    summary: "Change, publish or pause a campaign",
    on: campaignWith("edit"),
    body: sentChanges,
    carries: "files",
    names: CAMPAIGN_NAMES,
    reply: givenCampaign,
    async answer(request, campaign) {
      const { context, actor, body } = request;
      const { id } = campaign;
      if (body.id && body.id !== id) throw new Refused("This is not the campaign that the path names.", "id");
      const { values, game } = await readChanges(body, request, campaign);
      allOrNothing(context, () => {
        changeGame(request, id, game);
        amendCampaign(context, actor, id, values, body.status ?? undefined);
      });
      return writeCampaign(id, request);
    },
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/update_game",
    summary: "Change the game's settings",
    on: campaignWith("edit"),
    body: sentGameSettings,
    carries: "files",
    reply: givenGameSettings,
    async answer(request, { id, gameId }) {
      changeGame(request, id, await readGameSettings(gameId, request.body, request), "");
      return writeGameSettings(getCampaign(request.context, request.actor, id, "view"), request);
    },
  }),
  call({
    method: "post",
    path: "/dashboard/:campaignId/questions/import",
    summary: "Bring all the questions of a CSV or xlsx file into a trivia game, or none",
    on: campaignWith("edit"),
    ...importing(QUESTION_ANSWERS),
    answer: async ({ context, actor, query, file }, { id }) =>
      importQuestions(context, actor, id, await file(), query),
  }),
  call({
    method: "get",
    path: "/dashboard/:campaignId/check_valid",
    summary: "Check what publishing needs",
    on: campaignWith("view"),
    reply: z.object({
      campaign: z.boolean(),
      game: z.boolean(),
      prize: z.boolean(),
      email: z.boolean(),
      problems: z.array(z.string()),
    }),
    answer({ context }, found) {
      const { campaign, game, prize, email } = checkSetup(context, found);
      const problems = [campaign, game, prize, email].filter(Boolean);
      return { campaign: !campaign, game: !game, prize: !prize, email: !email, problems };
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/copy",
    summary: "Copy a campaign into a new draft",
    on: campaignWith("create-campaign"),
    reply: givenCampaign,
    answer: (request, { id }) => writeCampaign(copyCampaign(request.context, request.actor, id), request),
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/archive",
    summary: "Archive a draft or an ended campaign, or take it out of the archive",
    on: campaignWith("edit"),
    body: z.object({ archived: z.boolean() }),
    reply: givenCampaign,
    answer(request, { id }) {
      setArchived(request.context, request.actor, id, request.body.archived);
      return writeCampaign(id, request);
    },
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId",
    summary: "Delete a campaign with its leads, for good",
    on: campaignWith("create-campaign"),
    reply: z.null(),
    answer: ({ context, actor }, { id }) => deleteCampaign(context, actor, id),
  }),
];
