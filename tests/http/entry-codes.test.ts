import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { batchesOf } from "~/domain/leads/entry-codes/batches.server";
import { codeRulesSchema, updateCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { importEntryCodes } from "~/domain/leads/entry-codes/import-entry-codes.server";
import { lookUpCode } from "~/domain/leads/entry-codes/look-up-code.server";
import { entryRulesSchema } from "~/domain/leads/entry-rules-schema";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, MINUTE } from "~/platform/clock";
import { errorIn, textOf, withCodes } from "../support/entry-codes-world";
import { file } from "../support/lists";
import { addCampaign, addEntryCodes, addMember } from "../support/seed";
import { enterAndSpin, pageAt, post, startPlay, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

const codeIn = (html) => /<input(?=[^>]*name="code")[^>]*value="([^"]*)"/.exec(html)?.[1];

describe("entering", () => {
  test("a code plays once, however it is typed", async () => {
    const { enter, edit, context, rows } = await withCodes();
    await edit(importEntryCodes, file("Code\nAB0-77X\nCD0-88Y"));
    await runDueJobs(context);
    expect(await enter("ana@example.com", "")).toBe("400 Enter your code.");
    expect(await enter("ana@example.com", "AB0-77Y")).toMatch(/^400 This code is not valid/);
    expect(await enter("ana@example.com", " abo – 77 ｘ ")).toBe(303);
    expect(await enter("ben@example.com", "AB0-77X")).toBe("409 This code has already been used.");
    expect(rows("select email from leads")).toEqual([{ email: "ana@example.com" }]);
  });

  test("each further code is another play of the same lead, and one beyond the cap stays unspent", async () => {
    const { enter, codes, rows, url, edit } = await withCodes({ plays: 2 });
    expect(await enter("ana@example.com", codes[0])).toBe(303);
    const second = await enterAndSpin(url, "Ana@example.com", { code: codes[1] });
    expect(await second.html()).not.toContain("/me/");
    expect(await enter("ana@example.com", codes[2])).toMatch(/^409/);
    expect(
      rows("select count(distinct lead_id) as leads, count(distinct ticket) as tickets from plays"),
    ).toEqual([{ leads: 1, tickets: 2 }]);
    expect(edit(lookUpCode, codes[2]).state).toBe("unused");
  });

  test("the own page takes the next code, also from a link and from a page that is out of date", async () => {
    const { codes, url, origin, rows } = await withCodes();
    const first = await enterAndSpin(url, "ana@example.com", { code: codes[0] });
    const own = origin + /href="([^"]*\/me\/[^"]*)"/.exec(await first.html())[1];
    expect(codeIn(await pageAt(`${own}?code=${codes[1]}`))).toBe(codes[1]);
    const refused = await post(own, { after: "1", code: "WRONG" });
    const html = await refused.text();
    expect([refused.status, codeIn(html), errorIn(html)]).toEqual([
      400,
      "WRONG",
      expect.stringContaining("not valid"),
    ]);

    const places = [];
    for (const code of [codes[1], codes[1], codes[2]])
      places.push((await post(own, { after: "1", code })).headers.get("location"));
    expect(places[1]).toBe(places[0]);
    expect(places[2]).not.toBe(places[0]);
    expect(rows("select spent from entry_code_batches")).toEqual([{ spent: 3 }]);
  });

  test("the shared word and the free way are one play for each person, and the terms say so", async () => {
    const { enter, codes, url } = await withCodes({ word: "Summer 27", hasFreeEntry: true });
    expect(await enter("ana@example.com", "summer27")).toBe(303);
    expect(await enter("ben@example.com", "")).toBe(303);
    // Neither shows that the address is the typist's own, so its link is mailed.
    expect(await enter("ana@example.com", "")).toBe("409 undefined");
    expect(await enter("ana@example.com", codes[0])).toBe(303);
    const cleo = await enterAndSpin(url, "cleo@example.com", { code: "SUMMER27" });
    const own = new URL(/href="([^"]*\/me\/[^"]*)"/.exec(await cleo.html())[1], url);
    for (const code of ["", "SUMMER27"])
      expect(errorIn(await (await post(own, { after: "1", code })).text())).toContain(
        "your one play without",
      );
    const terms = await pageAt(`${url}/terms`);
    expect(wordsOf(terms)).toMatch(/each code counts once.*No purchase necessary/);
    expect(terms + (await pageAt(url))).not.toMatch(/summer ?27/i);
  });

  test.each(Object.keys(LANGUAGES))(
    "in %s, the starting terms promise that no purchase is needed only with a free way to enter",
    async (language) => {
      const { url, edit } = await withCodes(
        { hasFreeEntry: true },
        { language, termsText: STARTING_TEXTS[language].termsText },
      );
      const { noPurchase, onlyTheCode } = CODE_WORDS[language].terms;
      const said = async () => {
        const terms = await pageAt(`${url}/terms`);
        return [noPurchase, onlyTheCode].filter((sentence) => terms.includes(sentence));
      };
      expect(await said()).toEqual([noPurchase]);
      edit(updateCodeRules, codeRulesSchema.parse({ asks: "list", plays: 10 }));
      expect(await said()).toEqual([onlyTheCode]);
    },
  );

  test("a code word alone leaves the entry limit as it is, and takes no code of a list", async () => {
    const { enter, edit, codes } = await withCodes({ asks: "word", word: "RADIO" });
    edit(updateEntryRules, entryRulesSchema.parse({ limit: "unlimited" }));
    expect(await enter("ana@example.com", codes[0])).toMatch(/^400/);
    for (const _ of [1, 2]) expect(await enter("ana@example.com", "radi0")).toBe(303);
  });

  test("after 20 wrong codes a network waits, also with a right one, and others do not", async () => {
    const { enter, codes, pass } = await withCodes();
    const guesser = { "x-forwarded-for": "203.0.113.9" };
    for (let i = 0; i < 20; i++) expect(await enter("eve@example.com", `GUESS${i}`, guesser)).toMatch(/^400/);
    expect(await enter("eve@example.com", codes[0], guesser)).toMatch(/^429 Too many wrong codes/);
    expect(await enter("ana@example.com", codes[1], { "x-forwarded-for": "198.51.100.7" })).toBe(303);
    pass(MINUTE);
    expect(await enter("eve@example.com", codes[0], guesser)).toBe(303);
  });

  test.each(["before", "start"])(
    "a link fills its code in for nobody else, with the form at %s",
    async (position) => {
      const { url, codes, rows } = await withCodes({}, { leadForm: { position } });
      const link = `${url}?code=${codes[0]}&src=qr`;
      const play = position === "before" && (await startPlay(link));
      expect(codeIn(await pageAt(play ? play.url : link))).toBe(codes[0]);
      expect(await pageAt(url)).not.toContain(codes[0]);
      await post(play ? play.url : link, {
        name: "Ana",
        email: "ana@example.com",
        terms: "on",
        code: codes[0],
      });
      expect(rows("select answers, source from leads")).toEqual([{ answers: "{}", source: "qr" }]);
    },
  );

  test("no code counts twice, whoever sends it, by whichever door and however often", async () => {
    const { context, owner, rows, pass } = newWorld();
    const attempt = fc.record({
      person: fc.nat(3),
      code: fc.nat(7),
      door: fc.constantFrom("form", "own page", "sent twice"),
      isSloppy: fc.boolean(),
    });
    let accepted = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(attempt, { maxLength: 5 }), { maxLength: 5 }), async (waves) => {
        const { id, slug } = addCampaign(context, owner);
        const codes = [
          ...(await addEntryCodes(context, owner, id, 6, { plays: 3, word: "WORD" })),
          "WORD",
          "WRONG",
        ];
        const stage = liveStage(context, slug);
        const sent = new Map();
        async function send({ person, code: number, door, isSloppy }) {
          const text = isSloppy ? codes[number].toLowerCase().replaceAll("-", " ") : codes[number];
          const [email, code] = [`p${person}@example.com`, { text, network: "here" }];
          const [lead] = rows(`select id from leads where campaign_id = '${id}' and email = ?`, email);
          if (door === "own page" && lead) {
            const { token } = await stage.playAgain({
              leadId: lead.id,
              after: 1,
              roundId: null,
              language: "en",
              code,
            });
            return token && sent.set(token, [...(sent.get(token) ?? []), number]);
          }
          const token = await stage.start();
          const entry = { name: "P", email, terms: true, marketing: false, code };
          const results = await Promise.all(
            (door === "form" ? [1] : [1, 2]).map(() => stage.enter(token, entry)),
          );
          if (results.includes("accepted")) sent.set(token, [...(sent.get(token) ?? []), number]);
        }
        for (const wave of waves) await Promise.all(wave.map(send));
        pass(DAY / 100);

        const entered = rows("select * from plays where campaign_id = ? and lead_id is not null", id);
        const paidWith = entered.map(({ token, lead_id }) => {
          const [number, ...others] = new Set(sent.get(token));
          expect(others).toEqual([]);
          return number === 6 ? `the word of ${lead_id}` : codes[number];
        });
        expect(new Set(paidWith).size).toBe(entered.length);
        expect(paidWith).not.toContain("WRONG");
        expect(entered.every(({ number }) => number <= 3)).toBe(true);
        const spent = codes.filter((code) => lookUpCode(context, owner, id, code).state === "used");
        expect(spent.sort()).toEqual(paidWith.filter((code) => codes.includes(code)).sort());
        expect(batchesOf(context, id)[0].spent).toBe(spent.length);
        accepted += entered.length;
      }),
      { seed: 16, numRuns: 25 },
    );
    expect(accepted).toBeGreaterThan(50);
  });
});

test("a code is in its lead's exports and its look-up, and stays spent after an erasure", async () => {
  const { edit, enter, codes, context, owner, campaign } = await withCodes();
  for (const code of codes.slice(0, 2)) await enter("ana@example.com", code);
  expect(await textOf(edit(exportLeads))).toMatch(
    new RegExp(`"Entry codes".*"${codes[0]} \\| ${codes[1]}"`, "s"),
  );
  expect(JSON.stringify(exportPerson(context, owner, "ana@example.com"))).toMatch(
    new RegExp(`${codes[0]}.*${codes[1]}`),
  );
  const story = { state: "used", usedAt: context.now(), prizes: ["Free coffee"] };
  expect(edit(lookUpCode, codes[0].toLowerCase())).toMatchObject({
    ...story,
    lead: { email: "ana@example.com" },
  });
  const support = addMember(context, owner, { type: "deputy", readOnly: true, seesPersonalData: false });
  expect(lookUpCode(context, support, campaign.id, codes[0])).toMatchObject({ ...story, lead: undefined });

  erasePerson(context, owner, "ana@example.com");
  expect(edit(lookUpCode, codes[0])).toMatchObject({ state: "used", lead: undefined, isErased: true });
  expect(await enter("ben@example.com", codes[0])).toMatch(/^409/);
});

test("other entry rules leave the codes on, and a copy needs codes of its own", async () => {
  const { edit, context, owner } = await withCodes();
  expect(() => edit(updateEntryRules, entryRulesSchema.parse({ limit: "once" }))).toThrow("entry codes");
  edit(updateEntryRules, entryRulesSchema.parse({ limit: "returning", plays: 4, per: "week" }));
  const copy = edit(copyCampaign);
  expect(batchesOf(context, copy)).toEqual([]);
  expect(() => publishCampaign(context, owner, copy)).toThrow("Generate or import the entry codes");
  updateCodeRules(context, owner, copy, codeRulesSchema.parse({ asks: "nothing" }));
  publishCampaign(context, owner, copy);
});
