import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { getTableColumns } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { rebuildTotals } from "~/domain/analytics/rebuild-totals.server";
import { campaignReport } from "~/domain/analytics/reports.server";
import { writeSheet } from "~/domain/basics/sheets/write-sheet.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { describeLead } from "~/domain/integrations/describe-lead.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { listWinners } from "~/domain/prizes/awards/list-winners.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { DAY } from "~/platform/clock";
import { leads, plays } from "~db/schema";
import { addCampaign, prize } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { confirmEntry, expireEntry, startTimeToConfirm } from "./confirm-entry.server";
import { exportLeads } from "./export-leads.server";
import { entrantById } from "./find-leads.server";
import { listLeads } from "./list-leads.server";
import { erasePerson, exportPerson } from "./person.server";
import { PERSONAL } from "./personal-data.server";

const field = (id, type, options = []) => ({ id, type, label: id, required: false, options });
const shops = (zurich) =>
  field("shop", "choice", [
    { id: "a", label: zurich },
    { id: "b", label: "Bern" },
  ]);

function newCampaign(details = {}) {
  const world = newWorld();
  const { context, owner } = world;
  const { id, slug } = addCampaign(context, owner, details);
  const change = (columns) => changeCampaign(context, owner, id, columns);
  let count = 0;
  return {
    ...world,
    id,
    change,
    ask: (...fields) => change(({ leadForm }) => ({ leadForm: { ...leadForm, fields } })),
    async enter(name, more = {}, query = "") {
      const stage = liveStage(context, slug);
      const entry = { name, email: `p${++count}@example.com`, terms: true, marketing: false, ...more };
      const token = await stage.start(undefined, { address: "10.0.0.1", userAgent: "", query });
      await playThrough(stage, token, { entry, random: context.random, think: () => world.pass(2000) });
    },
    list: (query = {}) => listLeads(context, owner, id, query),
    names: (query) => listLeads(context, owner, id, query).rows.map(({ name }) => name),
    csv: async (format, ...options) =>
      parse(await text(writeSheet(exportLeads(context, owner, id, ...options), format).chunks), {
        columns: true,
        bom: true,
      }),
  };
}

test("an address that has to be confirmed may be mailed only once it is, in table, tile, export and API alike", async () => {
  const { context, owner, id, change, enter, list, csv, pass } = newCampaign();
  change(({ entryRules }) => ({ entryRules: { ...entryRules, confirmsAddress: true } }));
  for (const name of ["Confirmed", "Expired", "Waiting"]) await enter(name, { marketing: true });
  const tile = () => campaignReport(context, owner, id, {}).figures.consents;
  expect(tile()).toBe(0);
  confirmEntry(context, 1, { withConsent: false });
  startTimeToConfirm(context, 2);
  pass(3 * DAY);
  expireEntry(context, 2);

  expect(
    list()
      .rows.filter(({ marketing }) => marketing)
      .map(({ name }) => name),
  ).toEqual(["Confirmed"]);
  expect((await csv("csv", true)).map((row) => row.Name)).toEqual(["Confirmed"]);
  expect(
    [1, 2, 3].map((lead) => describeLead(context, entrantById(context, lead)).marketing_consent),
  ).toEqual(["standing", "pending", "pending"]);
  expect(tile()).toBe(1);
  erasePerson(context, owner, "p3@example.com");
  expect(tile()).toBe(1);
  await rebuildTotals(context, id);
  expect(tile()).toBe(1);
});

describe("the table", () => {
  test("finds a lead by each thing that it shows", async () => {
    const { ask, enter, list, names, setClock } = newCampaign({ prizes: [prize({ quantity: 1 })] });
    ask(shops("Zürich"), field("note", "text"));
    await enter("Émile", { marketing: true, answers: { shop: "a", note: "100% Straße" } }, "src=qr");
    setClock("2027-01-16T13:37:00Z");
    await enter("Zora", { answers: { shop: "b" } });
    const { code } = list().rows[1].awards[0];
    for (const q of [
      "emile",
      "ÉMILE",
      "p1@",
      "Zurich",
      "zürich",
      "100%",
      "strasse",
      "yes",
      "coffee",
      code,
      "QR code",
      "15-01-2027",
      "11:00",
    ])
      expect(names({ q }), q).toEqual(["Émile"]);
    for (const q of ["bern", "direct", "16-01-2027 14:37"]) expect(names({ q }), q).toEqual(["Zora"]);
    for (const q of ["shop", "_", "bern zürich"]) expect(names({ q }), q).toEqual([]);
  });

  test("goes by the label that each lead was shown, also after it has been reworded", async () => {
    const { ask, enter, names } = newCampaign();
    ask(shops("Zurich"));
    await enter("Early", { answers: { shop: "a" } });
    await enter("Bernese", { answers: { shop: "b" } });
    ask(shops("Aarau"));
    await enter("Late", { answers: { shop: "a" } });
    expect(names({ q: "Zurich" })).toEqual(["Early"]);
    expect(names({ sort: "field-shop" })).toEqual(["Late", "Bernese", "Early"]);
  });

  test("finds a score, a time and a result", async () => {
    for (const gameId of ["memory", "personality-quiz"]) {
      const { enter, list, names } = newCampaign({ gameId, prizes: [] });
      await enter("Ana");
      for (const q of list().rows[0].cells) expect(names({ q }), q).toEqual(["Ana"]);
      for (const q of ["987654", "59:59"]) expect(names({ q }), q).toEqual([]);
    }
  });

  test("sorts Émile and Ömer before Zora, and the winners' table finds them by name", async () => {
    const { context, owner, id, enter, names } = newCampaign();
    for (const name of ["Zora", "Ömer", "anna", "Émile", "Łukasz"]) await enter(name);
    expect(names({ sort: "name" })).toEqual(["anna", "Émile", "Łukasz", "Ömer", "Zora"]);
    const { rows } = listWinners(context, owner, id, { page: 1, search: "ömer", waitingOnly: false });
    expect(rows.map(({ name }) => name)).toEqual(["Ömer"]);
  });
});

describe("an export", () => {
  test("for other programs has phone fields as typed, and guards all else", async () => {
    const { ask, enter, csv } = newCampaign();
    ask(field("phone", "phone"), field("note", "text"));
    await enter("=SUM(1,1)", { answers: { phone: "+41 79 123 45 67", note: "+41 79 123 45 67" } });
    expect(await csv("csv-import")).toMatchObject([
      { Name: "'=SUM(1,1)", phone: "+41 79 123 45 67", note: "'+41 79 123 45 67" },
    ]);
    expect(await csv("csv")).toMatchObject([{ phone: "'+41 79 123 45 67" }]);
  });

  test("of leads or of winners names the prize as it was won", async () => {
    const { context, owner, id, enter, csv, rows } = newCampaign({ prizes: [prize({ uniqueId: "A-1" })] });
    await enter("Ana");
    updatePrize(
      context,
      owner,
      id,
      rows("select id from prizes")[0].id,
      prize({ name: "Free tea", uniqueId: "B-2" }),
    );
    expect(await csv("csv")).toMatchObject([{ Prize: "Free coffee" }]);
    expect(await text(writeSheet(exportWinners(context, owner, id), "csv").chunks)).toContain(
      '"Free coffee","A-1"',
    );
    const { rows: found } = listWinners(context, owner, id, {
      page: 1,
      search: "coffee",
      waitingOnly: false,
    });
    expect(found).toMatchObject([{ prize: "Free coffee" }]);
  });

  test("has scores as numbers", async () => {
    const { context, owner, id, enter, rows } = newCampaign({ gameId: "memory", prizes: [] });
    await enter("Ana");
    const { header, batches } = exportLeads(context, owner, id);
    const { value } = await batches[Symbol.asyncIterator]().next();
    expect(value[0][header.indexOf("Score")]).toBe(rows("select score from plays")[0].score);
  });

  test("can keep to the table's search and filter", async () => {
    const { enter, csv } = newCampaign({ prizes: [prize({ quantity: 2 })] });
    for (const name of ["Ana Roth", "Ben Frei", "Eva Roth"]) await enter(name);
    const names = async (filter) => (await csv("csv", false, filter)).map((row) => row.Name);
    expect(await names({ q: "roth" })).toEqual(["Ana Roth", "Eva Roth"]);
    expect(await names({ q: "roth", show: "winners" })).toEqual(["Ana Roth"]);
  });
});

describe("what is personal", () => {
  test("is in a person's export, with their quiz answers, source and tags", async () => {
    const { context, owner, id, enter, rows } = newCampaign({ gameId: "personality-quiz", prizes: [] });
    await enter("Ana", {}, "utm_source=news&utm_term=shoes");
    const [{ source, utm, game }] = exportPerson(context, owner, "p1@example.com").entries;
    expect([source, utm]).toEqual(["news", { utm_source: "news", utm_term: "shoes" }]);
    const { questions } = JSON.parse(
      rows("select game_settings from campaigns where id = ?", id)[0].game_settings,
    );
    const { answers } = JSON.parse(rows("select state from plays")[0].state);
    expect(game.answers).toEqual(
      questions.map(({ text, answers: offered }, i) => ({
        question: text,
        answer: offered.find(({ id }) => id === answers[i].answerId).text,
      })),
    );
  });

  test.each([
    [
      "lead",
      leads,
      "id campaignId playId revisionId confirmation confirmedAt confirmBy corrections withdrawnLinks erasedAt ticket source day createdAt",
    ],
    [
      "play",
      plays,
      "id token campaignId revisionId sellOuts language turn score result durationMs isImplausible source tally roundId isKiosk leadId number ticket enteredAt day isExtraTry suspectGroupId verdict startedAt finishedAt",
    ],
  ])("covers each column of a %s, but for those known to name nobody", (row, table, impersonal) => {
    const erased = PERSONAL.flatMap((part) => Object.keys(part[row] ?? {}));
    expect([...erased, ...impersonal.split(" ")].sort()).toEqual(Object.keys(getTableColumns(table)).sort());
  });
});
