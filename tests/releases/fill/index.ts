// Fills a data folder through the real operations: six weeks in the life of a small agency.

import { restDestination } from "~/domain/basics/jobs/destinations.server";
import { endRelayRests } from "~/domain/basics/jobs/relays.server";
import { issueResetLink } from "~/domain/companies/accounts/reset-password.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { MAILCHIMP_KEY } from "../../fakes/mailchimp";
import { addCalendar } from "./calendar";
import { addCampaigns, reviseCampaigns } from "./campaigns";
import { addChanges } from "./changes";
import { addDrafts } from "./drafts";
import { addFirstEntries, addLastEntries, addVisits, manageEntries } from "./entries";
import { addCodesAndKiosk } from "./entry-codes";
import { addHandovers } from "./handover";
import { connectServices, manageServices } from "./integrations";
import { addLinks } from "./links";
import { addOutsiders } from "./outsiders";
import { addSenders } from "./senders";
import { addShop } from "./shops";
import { addSuspects } from "./suspects";
import { addTeam, changeTeam, PASSWORD } from "./team";

/** Each part adds to `scene` what later ones need. `links` are the pages that visitors hold a link to. */
export async function fill({ context, clock, ...surroundings }) {
  const scene = { context, clock, ...surroundings, links: [] };
  scene.pass = (time) => {
    clock.now += time;
    return runDueJobs(context);
  };

  await addTeam(scene);
  await addCampaigns(scene);
  await connectServices(scene);
  await scene.pass(DAY);
  await addFirstEntries(scene);
  await addCodesAndKiosk(scene);
  await addSuspects(scene);
  await addHandovers(scene);
  addChanges(scene);
  addLinks(scene);
  await addCalendar(scene);
  await scene.pass(HOUR);
  await reviseCampaigns(scene);
  await manageEntries(scene);
  await addVisits(scene, 36 * DAY);
  await manageServices(scene);
  await addSenders(scene);
  await changeTeam(scene);
  await addDrafts(scene);
  await addShop(scene);
  await scene.pass(HOUR);
  await addOutsiders(scene);
  await scene.pass(MINUTE);

  // From here on everyone outside is down, so that mail and events are left waiting for another try.
  clock.now += DAY;
  await addLastEntries(scene);
  scene.smtp.refuseWith = 451;
  scene.services.answerNext(...Array(100).fill({ status: 503 }));
  await scene.pass(MINUTE);
  // A service that fails is given a rest, which a restart would forget. So each mail and event has its try now.
  for (let round = 0; round < 10; round++) {
    for (const { id } of scene.rows("select id from connections")) restDestination(context, id, 0);
    endRelayRests(context);
    await scene.pass(0);
  }
  scene.paths.push(new URL(issueResetLink(context, scene.owner.userId)).pathname);

  const { campaigns, owner, links } = scene;
  const kept = scene.smtp.mails.filter(({ recipients }) => !/^(erased|guest)/.test(recipients[0]));
  const mailed = kept.flatMap(({ text }) => text.match(/\/c\/\S+\/withdraw\/\S+/g) ?? []);
  scene.mailed = mailed;
  const facts = {
    at: new Date(clock.now).toISOString(),
    sealedKey: MAILCHIMP_KEY,
    login: { email: owner.email, password: PASSWORD },
    apiKey: scene.apiKey,
    campaigns: Object.values(campaigns).map(({ id }) => id),
    leads: { campaign: campaigns.wheel.id, has: '"Zoë Müller","ana@example.com"' },
    entrant: { slug: campaigns.wheel.slug, email: "ana@example.com" },
    paths: [...links, ...scene.paths],
    webhooks: scene.webhooks,
    unfinished: scene.unfinished,
  };
  return { scene, facts };
}
