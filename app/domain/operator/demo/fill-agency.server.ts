// Sample data: each campaign is made, played and answered on the days that its story names.
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf, isoDay, startOfDay } from "~/domain/basics/places/days";
import { found } from "~/domain/basics/problems";
import { schedulePending } from "~/domain/builder/changes/go-live.server";
import { answerProof, setNeedsSignOff, setProofLink } from "~/domain/builder/changes/sign-off.server";
import { createCampaign } from "~/domain/builder/create-campaign.server";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { pauseCampaign, publishCampaign } from "~/domain/builder/publish-campaign.server";
import { setArchived } from "~/domain/campaigns/archive-campaign.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { closesAt } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { setApproval } from "~/domain/prizes/awards/award-settings.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf, prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { runDraw } from "~/domain/prizes/draws/run-draw.server";
import { giveAddress } from "~/domain/prizes/handover/give-address.server";
import { rulesOf } from "~/games/rules";
import { DAY, HOUR } from "~/platform/clock";
import { awards, type Campaign } from "~db/schema";
import { AGENCY_CLIENTS, type AgencyCampaign, type AgencyClient, type Story } from "./sample-agency";
import { addSampleClient, sampleBasics, TIME_ZONE } from "./sample-client.server";
import { simulateVisits } from "./simulate-visits.server";

const UNPUBLISHED: (Story | undefined)[] = ["draft", "no-prize", "proof-sent", "changes-asked", "approved"];
/** These need entrants, however few visits were asked for. */
const PLAYED: (Story | undefined)[] = ["low-stock", "sold-out", "parcels", "winners-held"];
const ENOUGH_VISITS = 120;
const FOR_A_DRAW = 40;

const at = (context: Context, instant: number): Context => ({ ...context, now: () => instant });

/** Forty campaigns for eight clients. `visits` are shared among those that have opened. */
export async function fillAgency(context: Context, actor: Actor, visits: number): Promise<void> {
  const opened = AGENCY_CLIENTS.flatMap(({ campaigns }) => campaigns).filter(([, , first]) => first < 0);
  for (const client of AGENCY_CLIENTS) {
    const clientId = addSampleClient(context, actor, client.name);
    for (const sample of client.campaigns) {
      const [name, , , , story] = sample;
      const share = Math.round((visits / opened.length) * (0.5 + (name.length % 11) / 10));
      const campaign = addCampaign(context, actor, { ...client, id: clientId }, sample);
      await play(
        context,
        actor,
        campaign,
        story,
        PLAYED.includes(story) ? ENOUGH_VISITS : Math.max(share, FOR_A_DRAW),
      );
      tell(context, actor, campaignById(context, campaign.id), story, client.contact);
    }
  }
}

function addCampaign(
  context: Context,
  actor: Actor,
  client: AgencyClient & { id: string },
  sample: AgencyCampaign,
) {
  const [name, gameId, first, last, story] = sample;
  const today = dayOf(context.now(), TIME_ZONE);
  const madeOn = first < 0 ? first - 7 : -2 - (name.length % 9);
  const then = at(context, startOfDay(today + madeOn, TIME_ZONE) + 9 * HOUR + name.length * 1000);
  const id = createCampaign(then, actor, {
    ...sampleBasics(client.name),
    name,
    description: `A game by ${client.name}.`,
    clientId: client.id,
    gameId,
    templateId: client.templateId,
    startDate: `${isoDay(today + first)}T09:00`,
    endDate: `${isoDay(today + last)}T23:59`,
    primaryColor: client.colors[0],
    secondaryColor: client.colors[1],
    logo: "initials",
    prizes: prizesOf(client, sample),
  });
  if (story === "winners-held") setApproval(then, actor, id, true);
  if (!UNPUBLISHED.includes(story)) publishCampaign(then, actor, id);
  return campaignById(context, id);
}

function prizesOf({ prize: [name, art] }: AgencyClient, [, gameId, , , story]: AgencyCampaign) {
  const prize = (details: object) =>
    prizeSchema.parse({ name, description: "With our compliments.", image: `art:${art}`, ...details });
  const instant = (oneIn: number, quantity: number) => ({
    drawType: "odds",
    odds: "other",
    otherOdds: String(oneIn),
    quantity,
  });
  if (story === "sold-out") return [prize(instant(1, 10))];
  if (story === "low-stock") return [prize(instant(1, 500))];
  if (story === "parcels") return [prize({ ...instant(2, 500), handover: "post" })];
  return [prize(rulesOf(gameId).revealsOutcome ? instant(10, 500) : { drawType: "draw", quantity: 3 })];
}

/** Visits until now or the end, and then the draws. */
async function play(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  story: Story | undefined,
  visits: number,
) {
  if (campaign.state === "draft" || campaign.startsAt > context.now()) return;
  const end = at(context, Math.min(context.now(), closesAt(campaign)));
  await simulateVisits(end, campaign.slug, visits, campaign.startsAt);
  if (closesAt(campaign) > context.now()) return;
  for (const { id } of currentPrizes(context, campaign.id)) await runDraw(end, id);
  if (story === "archived") setArchived(at(context, end.now() + 14 * DAY), actor, campaign.id, true);
}

/** What the team, the client and the winners have done of late. */
function tell(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  story: Story | undefined,
  contact: string,
): void {
  const { id, slug, screens } = campaign;
  const lately = at(context, context.now() - 20 * HOUR);
  const prize = found(currentPrizes(context, id)[0], "prize");
  switch (story) {
    case "paused":
      pauseCampaign(context, actor, id);
      break;
    case "no-prize":
      removePrize(lately, actor, id, prize.id);
      break;
    case "low-stock":
      updatePrize(context, actor, id, prize.id, { ...formOf(prize, campaign), quantity: prize.awarded + 3 });
      break;
    case "parcels":
      for (const { token } of context.db
        .select()
        .from(awards)
        .where(eq(awards.campaignId, id))
        .limit(4)
        .all())
        giveAddress(context, slug, token, SHIP_TO);
      break;
    case "change-pending":
    case "change-timed":
      updateTexts(context, { ...actor, editsPending: true }, id, {
        ...screens,
        startTitle: "Last chance to play",
      });
      if (story === "change-timed")
        schedulePending(context, actor, id, `${isoDay(dayOf(campaign.endsAt, TIME_ZONE) - 3)}T09:00`);
      break;
    case "proof-sent":
    case "changes-asked":
    case "approved":
      setNeedsSignOff(lately, actor, id, true);
      setProofLink(lately, actor, id, true);
      if (story !== "proof-sent") answer(context, id, contact, story === "approved");
  }
}

const SHIP_TO = {
  ...{ name: "Sam Sample", street: "Musterweg 2", extra: "", postcode: "8000", city: "Zürich" },
  ...{ region: "", country: "CH", phone: "" },
};

function answer(context: Context, id: string, name: string, approves: boolean): void {
  const { proofToken, revisionId } = campaignById(context, id);
  answerProof(at(context, context.now() - 3 * HOUR), proofToken ?? "", {
    name,
    revision: revisionId ?? 0,
    verdict: approves ? "approved" : "changes",
    comment: approves ? "" : "Please use our new logo.",
  });
}
