import { expect, test } from "vitest";
import { campaignAsHolder } from "~/domain/analytics/client-report/report-holder.server";
import { reportMailSchema } from "~/domain/analytics/client-report/report-mail-schema";
import {
  clientsReport,
  setClientReportLink,
  setReportMail,
  sharingOf,
} from "~/domain/analytics/client-report/share-report.server";
import { openReportLink, revokeReportLink } from "~/domain/analytics/report-link.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { addClient } from "~/domain/campaigns/manage-clients.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { addGroup } from "~/domain/companies/team/groups.server";
import { invite } from "~/domain/companies/team/invite.server";
import { inLanguage, invitationPage, languageOfPage } from "~/screens/team/invitation-page.server";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, general } from "../support/seed";
import { translate } from "../support/translate";
import { enterAndSpin, pageAt, wordsOf } from "../support/visitor";

/** It is Friday, 15 January 2027. The world's first campaign is not the bakery's. */
async function bakery() {
  const world = await campaignWithMail({ name: "Our own" });
  const { context, owner, origin, smtp } = world;
  const client = clientSchema.parse({ name: "Bäckerei <Korn>", logo: "initials", language: "de" });
  const clientId = addClient(context, owner, client);
  const add = (name, details) => addCampaign(context, owner, { name, clientId, ...details });
  const [wheel, short] = [add("Rad"), add("Kurz", { endDate: "2027-01-20T18:00" })];
  add("Entwurf", { publish: false });
  setClientReportLink(context, owner, clientId, true);
  const holder = () => clientsReport(context, owner, clientId);
  let entrants = 0;
  return {
    ...{ ...world, clientId, wheel, short, holder },
    report: `${origin}/report/${holder().token}`,
    mail: (cadence, recipients, of = holder()) =>
      setReportMail(context, owner, of, reportMailSchema.parse({ cadence, recipients })),
    async enter(...campaigns) {
      for (const { slug } of campaigns)
        await enterAndSpin(`${origin}/c/${slug}`, `guest${entrants++}@example.com`);
    },
    async reportsAt(time) {
      const earlier = smtp.mails.length;
      world.setClock(time);
      for (const wait of [0, 1]) await world.runJobsAfter(wait);
      return smtp.mails.slice(earlier).filter(({ subject }) => subject.startsWith("Kampagnenbericht"));
    },
  };
}

test("a client's report sums their campaigns alone, in their language, against the days before", async () => {
  const { campaign, wheel, short, enter, report, setClock } = await bakery();
  await enter(wheel, wheel, campaign);
  setClock("2027-01-16T10:00:00Z");
  await enter(wheel, wheel, short, campaign);
  const html = await pageAt(`${report}?start=2027-01-16&end=2027-01-16`);
  const words = wordsOf(html).replace(/\s+/g, " ");
  expect(words).toContain("Verglichen mit 15.01.2027");
  expect(words).toMatch(/Leads 3 \+50 ?% Zuvor: 2/);
  expect(words).toMatch(/Kurz|Rad/);
  expect(html).toContain("Bäckerei &lt;Korn&gt;");
  expect(words).not.toMatch(/Our own|Entwurf|Playfair|guest/);
  expect(wordsOf(await pageAt(`${report}?campaign=${short.id}`))).toMatch(/Leads\s+1\s/);
  expect(wordsOf(await pageAt(`${report}?campaign=${campaign.id}`))).toMatch(/Leads\s+5\s/);
  expect(await pageAt(`${report}?start=soon`)).toContain("konnten nicht verwendet werden");
});

test("a report names a campaign as its readers' language does", async () => {
  const { context, owner, wheel, report } = await bakery();
  translate(context, owner, wheel.id, "de", { Rad: "Glücksrad" });
  expect(wordsOf(await pageAt(report))).toMatch(/Glücksrad.*Kurz|Kurz.*Glücksrad/s);
  expect(await pageAt(`${report}?campaign=${wheel.id}`)).toContain("<h1>Glücksrad</h1>");
});

test("a report reads a revision only for a name that may be a starting text", async () => {
  const { context, owner, clientId, wheel, report } = await bakery();
  addCampaign(context, owner, { name: "Find the pairs", gameId: "memory", clientId, prizes: [] });
  const german = addCampaign(context, owner, { name: "Herbstrad", language: "de", clientId });
  translate(context, owner, wheel.id, "de", { Rad: "Glücksrad" });
  context.db.$client
    .prepare("update campaigns set revision_id = null where id in (?, ?)")
    .run(wheel.id, german.id);
  const words = wordsOf(await pageAt(report));
  for (const name of ["Finden Sie die Paare", "Herbstrad", "Glücksrad"]) expect(words).toContain(name);
});

test("a client's own logo stands for their name, and a drawing of ours does not", async () => {
  const { context, report } = await bakery();
  const ownerWith = async (logo) => {
    context.db.$client.prepare("update clients set logo = ?").run(logo);
    return /<p class="owner">(.*?)<\/p>/.exec(await pageAt(report))[1];
  };
  expect(await ownerWith("image:a")).toMatch(/^<img [^>]*alt="Bäckerei &lt;Korn&gt;"\/>$/);
  expect(await ownerWith("art:gift")).toMatch(/alt=""\/>Bäckerei/);
});

test("a weekly report reaches each address once, on Monday morning, and stops with its link", async () => {
  const { context, owner, clientId, wheel, enter, mail, reportsAt, holder, rows } = await bakery();
  mail("weekly", "Gast, Eva <Eva@example.com>; max@example.com\neva@example.com");
  await enter(wheel, wheel);
  expect(await reportsAt("2027-01-17T12:00:00Z")).toEqual([]);
  expect(await reportsAt("2027-01-18T06:59:00Z")).toEqual([]);
  const sent = await reportsAt("2027-01-18T07:00:00Z");
  expect(sent.map(({ to }) => to[0].address)).toEqual(["eva@example.com", "max@example.com"]);
  expect(sent[0].text).toContain("Leads: 2");
  expect(sent[0].text).toContain(`/report/${holder().token}?start=2027-01-11&end=2027-01-17`);
  expect(sent[0].html).not.toMatch(/Playfair|<Korn>/);
  expect(JSON.stringify(rows("select subject from jobs"))).not.toContain("eva");
  expect(await reportsAt("2027-01-19T08:00:00Z")).toEqual([]);
  setClientReportLink(context, owner, clientId, false);
  expect(await reportsAt("2027-01-25T08:00:00Z")).toEqual([]);
});

test("a month is reported on the 1st, unless no campaign ran in it", async () => {
  const { mail, reportsAt } = await bakery();
  mail("monthly", "eva@example.com");
  expect(await reportsAt("2027-01-31T12:00:00Z")).toEqual([]);
  const january = [{ text: expect.stringContaining("start=2027-01-01&end=2027-01-31") }];
  expect(await reportsAt("2027-02-01T08:00:00Z")).toMatchObject(january);
  expect(await reportsAt("2028-02-01T08:00:00Z")).toEqual([]);
});

test("a campaign is reported the morning after its end, and a mail that fails is told of", async () => {
  const { context, short, mail, reportsAt, holder, smtp } = await bakery();
  mail("end", "eva@example.com");
  expect(await reportsAt("2027-01-20T20:00:00Z")).toEqual([]);
  expect(await reportsAt("2027-01-21T08:00:00Z")).toMatchObject([
    { subject: expect.stringContaining("Kurz"), text: expect.stringContaining(`campaign=${short.id}`) },
  ]);
  expect(await reportsAt("2027-01-22T08:00:00Z")).toEqual([]);
  expect(sharingOf(context, holder()).failure).toBeNull();
  await smtp.stop();
  await reportsAt("2028-01-01T08:00:00Z");
  expect(sharingOf(context, holder()).failure).toBeTruthy();
});

test("one campaign's report is in the client's language, and its mail ends with a move or its link", async () => {
  const { context, owner, origin, wheel, short, mail, rows, enter } = await bakery();
  await enter(wheel);
  const holderOf = ({ id }) => campaignAsHolder(context, campaignById(context, id));
  expect(() => mail("weekly", "eva@example.com", holderOf(wheel))).toThrow("revoked");
  for (const campaign of [wheel, short]) {
    openReportLink(context, owner, campaign.id);
    mail("weekly", "eva@example.com", holderOf(campaign));
  }
  for (const query of ["", "?detail=1"]) {
    const page = await pageAt(`${origin}/report/${holderOf(wheel).token}${query}`);
    expect(page).toMatch(/<html lang="de".*Vom Besuch zum Lead.*Ausgang der Spiele.*Kein Gewinn/s);
    expect(page).not.toMatch(/detail|lang="en"|No win/);
  }
  updateGeneral(context, owner, wheel.id, general({ clientId: "" }));
  expect(rows("select campaign_id from report_mails")).toEqual([{ campaign_id: short.id }]);
  revokeReportLink(context, owner, short.id);
  expect(rows("select * from report_mails")).toEqual([]);
});

test.each([
  ["eva@example", "“eva@example” is not an e-mail address."],
  ["", "Enter at least one address."],
  [Array.from({ length: 11 }, (_, i) => `${i}@example.com`).join(), "Enter at most 10 addresses."],
])("recipients %j are refused", (recipients, message) => {
  expect(reportMailSchema.safeParse({ cadence: "end", recipients }).error.issues).toMatchObject([
    { message },
  ]);
});

test("a client is invited in their language, and in the agency's name", async () => {
  const { context, owner, clientId, smtp, runJobsAfter, rows } = await bakery();
  const groupId = addGroup(context, owner, {
    name: "Bakers",
    type: "company",
    clientId,
    readOnly: true,
    seesPersonalData: false,
  });
  await invite(context, owner, {
    picture: "initials",
    email: "eva@example.com",
    firstName: "Eva",
    lastName: "Gast",
    groupId,
  });
  await runJobsAfter();
  const [{ name }] = rows("select name from companies");
  expect(smtp.mails).toMatchObject([{ subject: `Einladung von ${name}` }]);
  expect(smtp.mails[0].html).not.toContain("Playfair");

  const token = /invitation\/(\S+)/.exec(smtp.mails[0].text)[1];
  const language = languageOfPage(context, token, new Request("http://localhost"));
  expect(invitationPage(context, token, language)).toMatchObject({
    title: `Einladung von ${name}`,
    labels: { accept: "Einladung annehmen" },
  });
  const refused = Response.json({ result: { error: { password: ["Too short."] } } }, { status: 400 });
  expect((await (await inLanguage(refused, language)).json()).result.error).toEqual({
    password: ["Verwenden Sie 8 bis 200 Zeichen."],
  });
});
