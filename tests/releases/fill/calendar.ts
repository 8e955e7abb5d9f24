// A calendar with a message, a question and a game, and a player who is reminded and comes back.

import { saveDoor, saveDoors, setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { entryRulesSchema } from "~/domain/leads/entry-rules-schema";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { addCampaign, prize } from "../../support/seed";
import { inDays } from "./campaigns";
import { IMPRINT } from "./team";

export async function addCalendar(scene) {
  const { context, owner } = scene;
  const period = { startDate: inDays(scene, -3), endDate: inDays(scene, 2) };
  const details = { ...IMPRINT, ...period, name: "Days of treats", gameId: "calendar" };
  const campaign = addCampaign(context, owner, { ...details, prizes: [], publish: false });
  const on = [context, owner, campaign.id];
  setDoorDates(...on, { firstDay: period.startDate.slice(0, 10), count: 6, every: "day" });
  saveDoors(...on, { doors: [], missed: "stay-open" });
  saveDoor(...on, "door1", { title: "Warm hands", text: "Stir slowly.", picture: "art:hot-beverage" });
  saveDoor(...on, "door2", { gameId: "trivia" });
  saveDoor(...on, "door3", { gameId: "scratch-card" });
  addPrizes(...on, [
    prize({ name: "Pralines", roundId: "door3" }),
    prize({ name: "Hamper", drawType: "draw", quantity: 1, leastPlays: 2 }),
  ]);
  updateEntryRules(...on, entryRulesSchema.parse({ limit: "returning", reminds: true }));
  publishCampaign(...on);
  scene.campaigns.calendar = campaign;

  const stage = liveStage(context, campaign.slug);
  const entry = { name: "Zeno Roth", email: "zeno@example.com", terms: true, reminders: true };
  const player = { entry, random: context.random, think() {} };
  const tokens = [await stage.start("en", undefined, "door1")];
  await playThrough(stage, tokens[0], player);
  const { lead, ownToken } = await stage.find(tokens[0]);
  for (const roundId of ["door2", "door3"]) {
    const { token } = await stage.playAgain({
      leadId: lead.id,
      after: tokens.length,
      roundId,
      language: "en",
    });
    await playThrough(stage, token, player);
    tokens.push(token);
  }
  const pages = [`me/${ownToken}`, ...tokens.map((token) => `play/${token}`)];
  scene.links.push(...pages.map((page) => `/c/${campaign.slug}/${page}`));
}
