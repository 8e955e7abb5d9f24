import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { LRUCache } from "lru-cache";
import { describe, expect, test, vi } from "vitest";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { showcaseStage } from "~/domain/builder/showcase-stage.server";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { makeMove, NOT_BEGUN, phaseOf, settle } from "~/domain/plays/engine";
import { prospectsOf } from "~/domain/plays/prospects.server";
import { rulesOf } from "~/games/rules";
import { settingFormats } from "~/games/setting-formats";
import { seededRandom } from "~/platform/random";
import { landingPage, playPage } from "~/play/game-pages";
import { basisOf } from "~/play/page-basis";
import { gzipped } from "~/play/send-page";

const START = Date.parse("2027-01-15T10:00:00Z");
const MOVE_MS = 1500;
const context = {
  now: () => START,
  random: seededRandom(0),
  db: {},
  settings: { publicUrl: "https://example.com" },
};

const stored = (value) => JSON.parse(JSON.stringify(value));
const placeFor = (content) => basisOf(context, { content, isPreview: false }, "/c/game");
const landingOf = (content) => landingPage(placeFor(content), prospectsOf(content, START));
const pageOf = ({ play, now }, token = "a-token-of-the-real-length", isKiosk = false) =>
  playPage({ ...placeFor(play.content), token, isKiosk }, play, prospectsOf(play.content, now, play), now);
const htmlOf = (step) => pageOf(step).html;

function drawnAnew(draw) {
  const spies = ["get", "set"].map((name) => vi.spyOn(LRUCache.prototype, name).mockReturnValue(undefined));
  const page = draw();
  for (const spy of spies) spy.mockRestore();
  return page;
}

/** Every moment of one fair play, from the deal to the finish. */
function playThrough(content, seed) {
  const rules = rulesOf(content.gameId);
  const random = seededRandom(seed);
  const award = seed % 2 ? { prize: content.prizes[0], code: "CODE" } : undefined;
  let play = { content, hasEntered: true, award, progress: NOT_BEGUN };
  let now = START;
  play = { ...play, progress: stored(settle(play, { now, random })) };
  const steps = [{ play, now }];
  while (phaseOf(play) === "board") {
    expect(steps.length, "the game ends").toBeLessThan(2000);
    const fields = {
      ...rules.sampleMove(content.gameSettings, play.progress.state, random),
      turn: `${play.progress.turn}`,
    };
    now += MOVE_MS;
    const progress = makeMove(play, fields, { now, random });
    expect(progress, `the sample move ${JSON.stringify(fields)} is legal`).toBeDefined();
    play = { ...play, progress: stored(progress) };
    steps.push({ play, now, fields });
  }
  return steps;
}

/**
 * What every game must do.
 *
 * `withOtherSecrets({ settings, state })` returns settings and state that differ in all that the
 * player cannot know yet, and in nothing else. If the page is the same for both, it holds no secret.
 * `largest` are the settings that make the biggest page, and `played` any that it takes to have a move.
 */
export function describeGameContract(gameId, { withOtherSecrets, largest, played }) {
  const rules = rulesOf(gameId);
  const contentOf = (templateId = "spotlight", changes = {}) => ({
    ...showcaseStage(context, templateId, gameId).content,
    ...(played && { gameSettings: played }),
    ...changes,
  });
  const seeds = [1, 2, 3, 4, 5, 6];

  describe(`${rules.name} keeps the contract`, () => {
    test.each(idsOf(LANGUAGES))("its defaults in %s are valid and playable as they are", (language) => {
      const gameSettings = stored(rules.defaults(language));
      expect(stored(rules.settings.parse(gameSettings))).toEqual(gameSettings);
      expect(rules.problem(gameSettings, contentOf().prizes)).toBeUndefined();
      expect(rules.warnings?.(gameSettings) ?? []).toEqual([]);
      expect(phaseOf(playThrough(contentOf("spotlight", { language, gameSettings }), 1).at(-1).play)).toBe(
        "result",
      );
    });

    test("its texts have unique ids, the same in every language", () => {
      const idsIn = (language) => {
        const ids = [];
        const settings = played ?? rules.defaults(language);
        const same = rules.mapTexts(settings, ({ id, text }) => ids.push(id) && text);
        expect(same).toEqual(settings);
        return ids;
      };
      expect(idsIn("en")).toEqual([...new Set(idsIn("en"))]);
      for (const language of idsOf(LANGUAGES)) expect(idsIn(language)).toEqual(idsIn("en"));
    });

    test("its texts stay text", () => {
      const gameSettings = rules.mapTexts(played ?? rules.defaults("en"), () => "<xss>");
      for (const step of playThrough(contentOf("spotlight", { gameSettings }), 1)) {
        expect(htmlOf(step)).not.toContain("<xss");
      }
    });

    test.each([false, true])("its pages bring the styles that they rely on (kiosk: %s)", (isKiosk) => {
      const gameSettings = rules.settings.parse(largest);
      for (const step of playThrough(contentOf("spotlight", { gameSettings }), 1)) {
        const { html } = pageOf(step, "a-token", isKiosk);
        for (const [, name] of html.matchAll(/animation(?:-name)?:(?!none)([a-z-]+)/g))
          expect(html.includes(`@keyframes ${name}{`), name).toBe(true);
        if (html.includes('class="countdown')) expect(html).toContain(".countdown i:before{");
      }
    });

    test("its finish is what its rules announce", () => {
      const { gameSettings } = contentOf();
      const ends = seeds.map((seed) =>
        playThrough(
          contentOf("spotlight", { gameSettings: { ...gameSettings, timeLimit: undefined } }),
          seed,
        ).at(-1),
      );
      const finishes = ends.map(({ play, now }) =>
        rules.finish(play.content.gameSettings, play.progress.state, now),
      );
      expect(finishes.some(({ score }) => score !== undefined)).toBe(rules.hasScore);
      const results = rules.results?.(gameSettings).map(({ id }) => id);
      if (results) expect(results).toEqual(expect.arrayContaining(finishes.map(({ result }) => result)));
    });

    test("each name that it gives the API belongs to a setting which the API can convert", () => {
      const names = Object.fromEntries(settingFormats(gameId).map(({ name, apiName }) => [name, apiName]));
      expect(names).toMatchObject(rules.apiNames ?? {});
    });

    test("the same chance and the same moves give the same play", () => {
      expect(playThrough(contentOf(), 7)).toEqual(playThrough(contentOf(), 7));
    });

    test("a repeated move changes nothing, and a move from the future is illegal", () => {
      for (const { play, now, fields } of playThrough(contentOf(), 3).slice(1)) {
        const step = { now, random: seededRandom(9) };
        expect(makeMove(play, fields, step)).toEqual(play.progress);
        expect(makeMove(play, { ...fields, turn: `${play.progress.turn + 1}` }, step)).toBeUndefined();
      }
    });

    test("no garbled move throws or alters the state that it was given", () => {
      const steps = playThrough(contentOf(), 4);
      const names = [...Object.keys(steps[1].fields), "score", "prize", "time"];
      const values = fc.oneof(
        fc.string(),
        fc.integer({ min: -3, max: 30 }).map(String),
        fc.constantFrom("__proto__", "1e9", "0.5"),
      );
      fc.assert(
        fc.property(
          fc.constantFrom(...steps),
          fc.dictionary(fc.constantFrom(...names), values),
          ({ play, now }, fields) => {
            const before = stored(play.progress);
            const progress = makeMove(
              play,
              { ...fields, turn: `${before.turn}` },
              { now, random: seededRandom(1) },
            );
            expect(play.progress).toEqual(before);
            if (progress) expect(htmlOf({ play: { ...play, progress }, now })).toContain("</html>");
          },
        ),
        { seed: 1, numRuns: 200 },
      );
    });

    test("no page holds a secret", () => {
      let differences = 0;
      for (const { play, now } of seeds.flatMap((seed) => playThrough(contentOf(), seed).slice(0, -1))) {
        const real = { settings: play.content.gameSettings, state: play.progress.state };
        const { settings, state } = withOtherSecrets(stored(real));
        if (JSON.stringify({ settings, state }) !== JSON.stringify(real)) differences++;
        const other = {
          ...play,
          content: { ...play.content, gameSettings: settings },
          progress: { ...play.progress, state },
        };
        expect(htmlOf({ play: other, now })).toBe(htmlOf({ play, now }));
        if (play.progress.turn === 0)
          expect(landingOf(other.content).html).toBe(landingOf(play.content).html);
      }
      expect(differences, "the secrets were in fact changed").toBeGreaterThan(0);
    });

    test("before the entry is accepted, a win looks like any other play", () => {
      const content = contentOf();
      const page = (seed) => {
        const play = { content, hasEntered: false, progress: NOT_BEGUN };
        return htmlOf({
          play: { ...play, progress: settle(play, { now: START, random: seededRandom(seed) }) },
          now: START,
        });
      };
      if (rules.revealsOutcome) expect(page(1)).toBe(page(2));
      expect(page(1)).not.toContain("You won");
    });

    test("a page that reuses what others were shown is the page that would be drawn anew", () => {
      const content = contentOf();
      for (const seed of seeds) {
        const token = `the-token-of-player-${seed}`;
        const steps = playThrough(content, seed);
        const atForm = { now: START, play: { content, hasEntered: false, progress: NOT_BEGUN } };
        for (const step of [atForm, ...steps.slice(0, 12), steps.at(-1)]) {
          const reusing = pageOf(step, token);
          expect(reusing.html).toBe(drawnAnew(() => pageOf(step, token)).html);
          expect(gunzipSync(gzipped(reusing)).toString()).toBe(reusing.html);
        }
      }
    });

    test.each(idsOf(TEMPLATES))(
      "in %s, each page in each language is at most 14 KB gzipped, and its script 5 KB",
      (templateId) => {
        // A prize for a web shop brings a script and styles of its own to every page.
        const online = { handover: "online", shopUrl: "https://shop.example/discount/{code}" };
        const content = contentOf(templateId, {
          gameSettings: rules.settings.parse(largest),
          prizes: contentOf(templateId).prizes.map((prize) => ({ ...prize, ...online })),
        });
        const steps = playThrough(content, 1);
        const pagesIn = (language) => {
          const worded = { ...content, language, languages: idsOf(LANGUAGES) };
          const shown = [0, 1, -1].map((at) => steps.at(at));
          return [
            landingOf(worded),
            landingOf({ ...worded, leadForm: { ...worded.leadForm, position: "start", asksName: "two" } }),
            ...shown.map(({ play, now }) => pageOf({ play: { ...play, content: worded }, now })),
          ];
        };
        for (const page of idsOf(LANGUAGES).flatMap(pagesIn)) {
          const { html } = page;
          expect(gzipped(page).length).toBeLessThanOrEqual(14_000);
          expect(gzipSync(/<script>(.+)<\/script>/s.exec(html)[1]).length).toBeLessThanOrEqual(5000);
        }
      },
    );
  });
}
