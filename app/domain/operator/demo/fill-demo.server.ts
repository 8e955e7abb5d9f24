import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
import { found } from "~/domain/basics/problems";
import { createCampaign } from "~/domain/builder/create-campaign.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { CALENDAR } from "~/domain/campaigns/calendar/doors";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { loadActor } from "~/domain/companies/access/scope.server";
import { registrationSchema } from "~/domain/companies/accounts/account-schema";
import { hashPassword } from "~/domain/companies/accounts/passwords.server";
import { createAccount } from "~/domain/companies/accounts/register.server";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { agreeToListing } from "~/domain/leads/winner-listing.server";
import { awardByToken } from "~/domain/prizes/awards/find-award.server";
import { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { rulesOf } from "~/games/rules";
import { DAY } from "~/platform/clock";
import { randomText } from "~/platform/random";
import { awards, campaigns, companies, memberships, users } from "~db/schema";
import { fillAgency } from "./fill-agency.server";
import { AGENCY_CLIENTS } from "./sample-agency";
import { type SampleCampaign, sampleCampaigns } from "./sample-campaigns";
import { addSampleClient, sampleBasics, TIME_ZONE } from "./sample-client.server";
import { addSampleCodes } from "./sample-codes.server";
import { fillSampleDoors, simulateDoorVisits } from "./sample-doors.server";
import { addSampleKit } from "./sample-kit.server";
import { addSampleOrders } from "./sample-orders.server";
import { addSampleScript } from "./sample-script.server";
import { addSampleSections } from "./sample-sections";
import { simulateVisits } from "./simulate-visits.server";

const EMAIL = "demo@example.com";
/** From this many visits on, they are spread over a year and not over four weeks. */
const MANY = 50_000;
/** Whole games take long to play, so the last campaign, the wheel, gets the visits beyond this. */
const MOST_FOR_LONG_GAMES = 1000;
/** Among fewer visits, a script's entries would outnumber the people's. */
const LEAST_FOR_A_SCRIPT = 2000;

/**
 * Adds a sample company through the real operations, with a campaign for each game or else an agency's
 * forty. Run again, it renews the password, and adds those only if the company has none of their clients.
 */
export async function fillDemo(context: Context, visits: number, isAgency = false) {
  const password = context.settings.demoPassword ?? randomText(context.random, 12);
  const passwordHash = await hashPassword(password);
  const from = context.now() - (visits >= MANY ? 365 : 28) * DAY;
  const since = isAgency ? context.now() - 365 * DAY : from;
  const membershipId =
    renewPassword(context, passwordHash) ??
    register({ ...context, now: () => since }, password, passwordHash);
  const actor = found(loadActor(context, membershipId), "member");

  const names = isAgency
    ? AGENCY_CLIENTS.map(({ name }) => name)
    : sampleCampaigns(0).map(({ client }) => client);
  if (!clientOptions(context, actor).some(({ label }) => names.includes(label)))
    await (isAgency ? fillAgency(context, actor, visits) : fillGames(context, actor, visits, from));
  return { email: EMAIL, password };
}

function register(context: Context, password: string, passwordHash: string): string {
  const registration = registrationSchema.parse({
    firstName: "Demo",
    lastName: "User",
    email: EMAIL,
    password,
    company: "Sample Agency",
    contactEmail: "hello@agency.example",
    country: "CH",
    timeZone: TIME_ZONE,
  });
  return createAccount(context, registration, { passwordHash, isOperator: false, isSample: true });
}

async function fillGames(context: Context, actor: Actor, visits: number, from: number): Promise<void> {
  const samples = sampleCampaigns(visits);
  for (const [i, sample] of samples.entries()) {
    const { id, slug, nextCode } = await addCampaign(
      { ...context, now: () => from + i },
      actor,
      sample,
      context.now(),
    );
    const share = Math.min(Math.floor(visits / samples.length), MOST_FOR_LONG_GAMES);
    if (sample.gameId === CALENDAR.id) await simulateDoorVisits(context, slug, share);
    else
      await simulateVisits(
        context,
        slug,
        i < samples.length - 1 ? share : visits - i * share,
        from,
        nextCode,
      );
    if (sample.hasScriptedEntrant && visits >= LEAST_FOR_A_SCRIPT)
      await addSampleScript(context, { id, slug });
    if (!sample.colors) listWinners(context, slug);
    if (!sample.colors || i === samples.length - 1) addSampleOrders(context, slug);
  }
}

/** Three of the made-up winners agree to be named. */
function listWinners(context: Context, slug: string): void {
  const won = context.db
    .select({ token: awards.token })
    .from(awards)
    .innerJoin(campaigns, eq(campaigns.id, awards.campaignId))
    .where(eq(campaigns.slug, slug));
  for (const { token } of won.limit(3).all()) {
    const win = found(awardByToken(context, slug, token), "prize");
    agreeToListing(context, win, { name: win.lead.name.split(" ")[0] ?? "", agrees: true });
  }
}

/** Returns the sample company's membership. Never touches a real account that happens to have the demo's address. */
function renewPassword({ db }: Context, passwordHash: string): string | undefined {
  const existing = db
    .select({ id: users.id, membershipId: memberships.id, isSample: companies.isSample })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .innerJoin(companies, eq(companies.id, memberships.companyId))
    .where(eq(users.email, EMAIL))
    .get();
  if (!existing?.isSample) return undefined;
  db.update(users).set({ passwordHash }).where(eq(users.id, existing.id)).run();
  return existing.membershipId;
}

async function addCampaign(context: Context, actor: Actor, sample: SampleCampaign, today: number) {
  const { now } = context;
  const clientId = addSampleClient(context, actor, sample.client);
  const { colors } = sample;
  const { primaryColor, secondaryColor, logo } = colors
    ? { primaryColor: colors[0], secondaryColor: colors[1], logo: "initials" }
    : await addSampleKit(context, actor, clientId);

  const id = createCampaign(context, actor, {
    ...sample,
    ...sampleBasics(sample.client),
    // The slug is made from the first name, and stays when the campaign is renamed below.
    name: `demo ${sample.asksForCodes ? "entry codes" : colors ? sample.gameId : "brand"}`,
    clientId,
    startDate: defaultPeriod(now(), TIME_ZONE).startDate,
    endDate: defaultPeriod(today + 60 * DAY, TIME_ZONE).endDate,
    primaryColor,
    secondaryColor,
    logo,
    prizes: sample.prizes.map((prize) => prizeSchema.parse(prize)),
  });
  if (sample.gameId === CALENDAR.id) fillSampleDoors(context, actor, id, today);
  changeCampaign(context, actor, id, ({ leadForm, gameId }) => ({
    name: sample.name,
    leadForm: {
      ...leadForm,
      showsLeaderboard: rulesOf(gameId).hasScore,
      position: colors ? leadForm.position : "start",
    },
  }));
  if (!colors) await addSampleSections(context, actor, id);
  const nextCode = sample.asksForCodes ? await addSampleCodes(context, actor, id) : undefined;
  publishCampaign(context, actor, id);
  return { id, slug: getCampaign(context, actor, id, "view").slug, nextCode };
}
