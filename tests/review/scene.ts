// A company with one of everything, all with long German names.

import { openReportLink } from "~/domain/analytics/report-link.server";
import { saveDoor, saveDoors, setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { fairLinkOf, setFairLink } from "~/domain/campaigns/fair-links.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { addLink } from "~/domain/campaigns/links/manage-links.server";
import { createApiKey, listApiKeys } from "~/domain/companies/accounts/api-keys.server";
import { issueResetLink } from "~/domain/companies/accounts/reset-password.server";
import { addGroup } from "~/domain/companies/team/groups.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import { invite } from "~/domain/companies/team/invite.server";
import { generateCodes } from "~/domain/leads/entry-codes/batches.server";
import { addSampleSections } from "~/domain/operator/demo/sample-sections";
import { simulateVisits } from "~/domain/operator/demo/simulate-visits.server";
import { addToGroup } from "~/domain/plays/fair-play/suspect-groups.server";
import { reportOrder } from "~/domain/prizes/orders/report-order.server";
import { DAY } from "~/platform/clock";
import {
  addCampaign,
  addClient,
  addDraft,
  addIdleIntegration,
  addMember,
  addOwner,
  prize,
} from "../support/seed";
import { enterAndSpin, pageAt, post, startPlay } from "../support/visitor";

export const WORD = "Donaudampfschifffahrtsgesellschaft";
const PERSON = { firstName: "Maximiliane-Friederike", lastName: "Leutheusser-Schnarrenberger" };

export const addressOf = (name) => `${name}.leutheusser-schnarrenberger@${WORD.toLowerCase()}.example`;

export async function setScene({ context, rows, url }) {
  const sql = (statement, ...values) => context.db.$client.prepare(statement).run(...values);
  const owner = addOwner(context, {
    isOperator: true,
    ...PERSON,
    company: `${WORD} mbH & Co. KG`,
    email: addressOf("maxi"),
  });
  sql("update companies set granted_plan = 'enterprise' where id = ?", owner.companyId);
  const clientId = addClient(context, owner, `${WORD} Österreich`);
  addClient(context, owner, "Café Roth");

  const from = context.now() - 7 * DAY;
  const startDate = new Date(from - DAY).toISOString().slice(0, 16);
  const campaign = addCampaign({ ...context, now: () => from }, owner, {
    name: `Weihnachtsgewinnspiel der ${WORD}`,
    ...{ clientId, startDate },
    prizes: [
      prize({ name: `Jahreskarte der ${WORD}`, quantity: 500 }),
      prize({
        name: "Flusskreuzfahrtgutschein für zwei",
        drawType: "draw",
        drawTime: "after-end",
        quantity: 2,
      }),
    ],
  });
  const { id: campaignId, slug } = campaign;
  await simulateVisits(context, slug, 30, from);
  for (const [i, { code }] of rows("select code from awards limit 3").entries())
    reportOrder(context, owner, campaignId, {
      code,
      reference: "",
      amount: 123_456.78,
      currency: i ? "CHF" : "EUR",
    });
  const name = Object.values(PERSON).join(" ");
  const won = await enterAndSpin(`${url}/c/${slug}`, addressOf("lead"), { name });
  const result = await won.html();
  const linkTo = (part) => result.match(new RegExp(`href="([^"]*/${part}/[^"]*)"`))[1];
  const win = linkTo("win");
  openReportLink(context, owner, campaignId);

  const games = Object.fromEntries(
    [
      "memory",
      "sliding-puzzle",
      "guess-the-picture",
      "scratch-card",
      "personality-quiz",
      "trivia",
      "prize-draw",
    ].map((gameId) => [
      gameId,
      addCampaign(context, owner, { name: "Frühlingsrätsel", gameId, publish: false }).id,
    ]),
  );
  changeCampaign(context, owner, games["personality-quiz"], ({ gameSettings }) => {
    const [first, ...rest] = gameSettings.questions;
    const text = `Welches Schiff der ${WORD} passt am besten zu Ihrer Persönlichkeit?`;
    return { gameSettings: { ...gameSettings, questions: [{ ...first, text }, ...rest] } };
  });

  const groupId = addGroup(context, owner, {
    name: `Öffentlichkeitsarbeit ${WORD}`,
    type: "campaign",
    campaignId,
    readOnly: true,
    hidesPersonalData: true,
  });
  const member = addMember(context, owner, { type: "deputy" });
  sql(
    "update users set first_name = ?, last_name = ?, email = ? where id = ?",
    "Karl-Theodor",
    WORD,
    addressOf("karl"),
    member.userId,
  );
  const invitationId = await invite(context, owner, {
    ...PERSON,
    email: addressOf("gast"),
    picture: "initials",
    groupId,
  });
  createApiKey(context, owner, `Kassensystem ${WORD}`);
  const draft = addDraft(context, owner, `Osteraktion der ${WORD}`, clientId);
  await addSampleSections(context, owner, campaignId);
  const calendarId = addCampaign(context, owner, { gameId: "calendar", name: `Kalender der ${WORD}` }).id;
  saveDoor(context, owner, calendarId, "door2", { title: WORD, gameId: "trivia" });
  const formats = await addFormats({ context, url }, owner);
  const lastOf = (table, and = "") =>
    rows(`select id from ${table} where campaign_id = ? ${and} order by rowid desc`, campaignId)[0].id;

  const suspects = rows(
    "select id from plays where campaign_id = ? and lead_id is not null limit 25",
    campaignId,
  );
  const cause = { campaignId, kind: "network", mark: "1" };
  addToGroup(
    context,
    cause,
    ["burst", "tries", "pattern"],
    suspects.map(({ id }) => id),
  );
  const linkSlug = `plakat-${campaignId}`;
  addLink(context, owner, campaignId, { slug: linkSlug, name: "Plakat am Hauptbahnhof" });
  return {
    owner,
    ids: {
      ...{
        language: "de",
        templateId: "spotlight",
        gameId: "memory",
        slug,
        kind: "steps",
        sectionId: "steps",
      },
      ...{ clientId, campaignId, groupId, invitationId, draftId: draft.id, draftPrizeId: draft.prizes[0].id },
      ...{ calendarId, doorId: "door2", triviaId: games.trivia },
      linkSlug,
      batchId: generateCodes(context, owner, campaignId, { size: 20, name: `Kronkorken der ${WORD}` }).id,
      companyId: owner.companyId,
      memberId: member.membershipId,
      prizeId: rows("select prize_id from awards")[0].prize_id,
      awardId: lastOf("awards"),
      suspectId: lastOf("suspect_groups"),
      jobId: lastOf("jobs", "and kind = 'winner-mail'"),
      integrationId: addIdleIntegration(context, owner, campaignId),
      keyId: listApiKeys(context, owner)[0].id,
    },
    games,
    /** What only a link that was handed out opens. */
    links: {
      report: `/report/${rows("select report_token from campaigns where id = ?", campaignId)[0].report_token}`,
      invitation: invitationLink(context, openInvitation(context, invitationId)),
      "new-password": issueResetLink(context, member.userId),
      "lead-form": (await startPlay(`${url}/c/${slug}`)).url,
      result: won.url,
      win,
      redeem: win.replace("/win/", "/redeem/"),
      draw: linkTo("draws"),
      ...formats,
    },
  };
}

/** The pages of a calendar that is running, and of a trade fair. */
async function addFormats({ context, url }, owner) {
  const startDate = new Date(context.now() - 3 * DAY).toISOString().slice(0, 16);
  const details = { name: `Kalender der ${WORD}`, language: "de", prizes: [prize({ drawType: "draw" })] };
  const { id, slug } = addCampaign(context, owner, { ...details, gameId: "calendar", publish: false });
  const on = [context, owner, id];
  setDoorDates(...on, { firstDay: startDate.slice(0, 10), count: 24, every: "day" });
  saveDoors(...on, { doors: [], missed: "stay-open" });
  publishCampaign(...on);
  const opened = await post(`${url}/c/${slug}`, { round: "door1" });
  const door = url + opened.headers.get("location");
  await post(door, { name: WORD, email: addressOf("tuer"), terms: "on" });
  for (const link of ["kiosk", "screen"]) setFairLink(...on, link, true);
  const campaign = getCampaign(...on, "view");
  return {
    calendar: `/c/${slug}`,
    door,
    "own-page": /href="([^"]*\/me\/[^"]*)"/.exec(await pageAt(door))[1],
    kiosk: fairLinkOf(context, campaign, "kiosk"),
    "big-screen": fairLinkOf(context, campaign, "screen"),
  };
}
