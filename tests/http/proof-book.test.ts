import { expect, test } from "vitest";
import { offerLanguages } from "~/domain/builder/editor/translations.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { GAMES } from "~/games/rules";
import { desk } from "../support/changes-world";
import { addClient, prize } from "../support/seed";
import { pageAt, wordsOf } from "../support/visitor";

test("the proof book lists only refusals that can happen, and its preview speaks the client's language", async () => {
  const { on, context, owner, proof, shown } = await desk({ publish: false });
  const refusals = async () =>
    (await shown(proof)).match(
      /one entry for each person|Come back tomorrow|date of birth|Disposable addresses cannot/g,
    );
  expect(await refusals()).toEqual(["one entry for each person"]);
  changeCampaign(...on, ({ entryRules }) => ({
    entryRules: { ...entryRules, limit: "daily", refusesDisposable: true },
  }));
  expect(await refusals()).toEqual(["Come back tomorrow", "Disposable addresses cannot"]);

  const clientId = addClient(context, owner);
  context.db.$client.exec("update clients set language = 'de'");
  changeCampaign(...on, () => ({ clientId }));
  expect(await shown(`${proof}/try`)).toContain("Vorschau: Nichts wird gespeichert");
});

test.each([...Object.keys(GAMES), "calendar"])(
  "every sheet in the proof book of %s is drawn, and stores nothing",
  async (gameId) => {
    const prizes = [
      prize({ handover: "post" }),
      prize({ name: "Bicycle", drawType: "draw", barcode: "code128" }),
    ];
    const world = await desk({ gameId, prizes, publish: false, rules: { confirmsAddress: true } });
    const { on, proof, origin, dump, context, owner, shown } = world;
    offerLanguages(...on, { fr: true });
    const clientId = addClient(context, owner);
    context.db.$client.exec("update clients set language = 'de'");
    changeCampaign(...on, ({ calendar }) => ({
      clientId,
      screenToken: "screen",
      kioskToken: "kiosk",
      calendar: calendar && { ...calendar, rounds: calendar.rounds.slice(0, 2) },
    }));
    const before = dump();
    const book = await pageAt(proof);
    expect(await shown(proof)).toMatch(
      /Freigabemappe.*Probelauf mit 1\.000 Teilnahmen: 5 Gewinne.*Terms of use.*Règlement/s,
    );
    expect(book).not.toMatch(/playfair/i);
    expect(wordsOf(book)).not.toMatch(/NaN|undefined/);
    for (const part of [
      "/fr/withdraw",
      "/fr/draw-of-",
      "/fr/drawn-",
      "/fr/big-screen",
      "/fr/kiosk-end",
      "/en/till-done",
      "/fr/later-post-redeemed",
      "/fr/expired",
      "You need to accept the terms",
    ])
      expect(book).toContain(part);
    const sheets = [...book.matchAll(/<iframe src="([^"]+\/fr\/[^"]+)"/g)].map(([, path]) => path);
    expect(sheets.length).toBeGreaterThan(12);
    const pages = new Set();
    for (const path of sheets) {
      const reply = await fetch(origin + path);
      const html = await reply.text();
      expect([reply.status, html.includes('<html lang="fr"'), html.includes("<script")], path).toEqual([
        200,
        true,
        false,
      ]);
      pages.add(wordsOf(html));
    }
    expect(pages.size).toBe(sheets.length);
    expect(await shown(`${proof}/sheet/en/till-done`)).toContain("ingelöst");
    const certificate = await fetch(origin + /href="([^"]+\?pdf)"/.exec(book)[1]);
    expect((await certificate.text()).slice(0, 5)).toBe("%PDF-");
    expect(dump()).toBe(before);
  },
);
