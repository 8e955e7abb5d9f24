// The preview as plain form posts, and the way of a code's PIN to its winner.
import { expect, test } from "vitest";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { saveDraftPrize } from "~/domain/builder/wizard/draft-prizes.server";
import { keepFile, keepPieces, waitingFile } from "~/domain/companies/uploads/waiting-files.server";
import { eventData } from "~/domain/integrations/event-data.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { awardsAfter } from "~/domain/leads/follow-leads.server";
import { awardsOf } from "~/domain/leads/personal-data.server";
import { getWinner } from "~/domain/prizes/awards/list-winners.server";
import { exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { DAY } from "~/platform/clock";
import { bytesOf, file } from "../support/lists";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, addDraft, addMember, addOwner, prize } from "../support/seed";
import { builtSite } from "../support/site";
import { enterAndSpin, pageAt, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

const site = builtSite();
const next = async (reply) => (await reply).headers.get("location");

function open(prizes = []) {
  const owner = addOwner(site.context);
  const { id } = addCampaign(site.context, owner, { publish: false, prizes });
  const member = site.as(owner);
  return {
    owner,
    id,
    member,
    tab: `/campaigns/${id}/prizes`,
    bring: (path, text) => next(member.upload(path, { "upload:sheet:file": ["list.csv", text] })),
    words: async (path) => wordsOf(await (await member.get(path)).text()),
    stored: () =>
      site.rows(`select name, quantity, odds_of from prizes where campaign_id = '${id}' order by position`),
  };
}

test("a second tab, a second press and Back import nothing more, and a reload loses nothing", async () => {
  const { member, tab, bring, words, stored } = open();
  const preview = await bring(`${tab}/import`, "Name,Quantity,Chance (%)\nKite,12,0.5");
  for (const _ of ["first", "reloaded"])
    expect(await words(preview)).toMatch(
      /1 in 200 \(0.5%\).*about 5 winners in 1,000 entries.*Import 1 prize/,
    );
  const places = await Promise.all(
    ["a", "b"].map((once) => next(member.post(preview, { intent: "import", once }))),
  );
  expect(places.sort()).toEqual([tab, preview]);
  expect(stored()).toEqual([{ name: "Kite", quantity: 12, odds_of: 200 }]);
  expect(await words(preview)).toMatch(/list.csv.* has been imported already/);
});

test("an open question has no answer chosen, and imports nothing", async () => {
  const { member, tab, bring, stored } = open();
  const preview = await bring(`${tab}/import`, "Name,Quantity,Chance\nKite,12,0.5");
  const html = await (await member.get(preview)).text();
  expect(html.match(/<input type="radio"[^>]*name="chance_unit"[^>]*>/g)).toEqual([
    expect.not.stringContaining("checked"),
    expect.not.stringContaining("checked"),
  ]);
  expect(await next(member.post(preview, { intent: "import" }))).toBe(preview);
  expect(stored()).toEqual([]);
});

test("a change is shown before it is imported, and drops the answers that rested on the old reading", async () => {
  const { member, tab, bring, stored } = open();
  const preview = await bring(`${tab}/import`, "Name,Quantity,Left,Chance\nKite,12,7,4");
  const swap = { was_meaning_B: "quantity", meaning_B: "quantity", was_meaning_C: "", meaning_C: "quantity" };
  const changed = await next(member.post(`${preview}&chance_unit=one-in`, { intent: "import", ...swap }));
  expect(changed).toBe(`${preview}&quantity_column=C`);
  expect(stored()).toEqual([]);
  await member.post(`${changed}&chance_unit=percent`, { intent: "import" });
  expect(stored()).toEqual([{ name: "Kite", quantity: 7, odds_of: 25 }]);
});

test("a pasted list goes into a wizard's draft", async () => {
  const { owner, member, words } = open();
  const draft = addDraft(site.context, owner);
  saveDraftPrize(site.context, owner, draft.id, prize({ odds: "10" }), draft.prizes[0].id);
  const step = `/wizard/${draft.id}/prize`;
  const preview = await next(
    member.upload(`${step}/import`, { pasted: "Gewinn\tAnzahl\tChance\r\nKsiążka\t3\t2%" }),
  );
  expect(await next(member.post(preview, { intent: "import" }))).toBe(step);
  expect(await words(step)).toMatch(/Free coffee.*Książka.*1 in 50/);
});

test("a file waits a day, for its own member alone, among their last five", async () => {
  const { context, owner, pass } = newWorld();
  const colleague = addMember(context, owner, { type: "deputy" });
  const theirs = await keepFile(context, colleague, file("T"));
  const ids = [];
  for (const text of "123456") ids.push(await keepFile(context, owner, file(text)));
  const [first, second] = ids;
  for (const id of [first, theirs])
    await expect(waitingFile(context, owner, id)).rejects.toThrow("no longer here");
  pass(DAY - 1);
  expect(await waitingFile(context, owner, second)).toEqual(file("2"));
  expect(await waitingFile(context, colleague, theirs)).toEqual(file("T"));
  pass(1);
  await expect(waitingFile(context, owner, second)).rejects.toThrow("no longer here");
});

test("a file that goes while it is being read is refused, and never read in part", async () => {
  const { context, owner } = newWorld();
  const id = await keepPieces(
    context,
    owner,
    "list.csv",
    [..."abc"].map((text) => Buffer.from(text)),
  );
  const reading = waitingFile(context, owner, id);
  context.db.$client.exec("delete from waiting_pieces where number < 2");
  await expect(reading).rejects.toThrow("has been imported already");
});

test("a PIN goes wherever its code does, and no further", async () => {
  const pool = prize({ drawType: "everyone", codeSource: "pool" });
  const { context, owner, campaign, rows, url, smtp, runJobsAfter } = await campaignWithMail({
    prizes: [pool],
    publish: false,
  });
  const on = [context, owner, campaign.id];
  await importCodes(...on, rows("select id from prizes")[0].id, file("Code,PIN\nK-41,0412<b>"));
  publishCampaign(...on);
  await enterAndSpin(url, "winner@example.com");
  const [{ id, token, lead_id }] = rows("select * from awards");

  for (const page of ["win", "redeem"])
    expect(await pageAt(`${url}/${page}/${token}`)).toMatch(
      /K-41<\/code>PIN for this code.*?<code>0412&lt;b&gt;/,
    );
  await runJobsAfter();
  const mail = smtp.mails.find(({ text }) => text.includes("K-41"));
  expect(mail.text).toContain("PIN for this code: 0412<b>");
  expect(mail.html).toContain("0412&lt;b&gt;");
  for (const sheet of [exportWinners(...on), exportLeads(...on)])
    expect(String(await bytesOf(sheet, "csv"))).toMatch(/"Code PIN"\r\n.*K-41.*"0412<b>"\r\n/);
  expect(eventData(context, campaign, { event: "award.won", subject: String(id) }).award.code_pin).toBe(
    "0412<b>",
  );
  expect(awardsOf(context, lead_id)).toMatchObject([{ code: "K-41", pin: "0412<b>" }]);

  expect(awardsAfter(...on, { after: 0, limit: 9 }).rows[0].award.codePin).toBe("0412<b>");
  const pinFor = (actor) => getWinner(context, actor, campaign.id, id).codePin;
  expect(pinFor(owner)).toBe("0412<b>");
  expect(pinFor({ ...owner, seesPersonalData: false })).toBeNull();
});
