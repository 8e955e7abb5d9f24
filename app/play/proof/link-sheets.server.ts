// Where the links in an entrant's mail lead, in each state, and the notices that take a whole page.
import type { Language } from "~/domain/basics/languages/languages";
import { CALENDAR_WORDS } from "~/domain/campaigns/calendar/words";
import { reminderHourOf, returningOf } from "~/domain/campaigns/returning";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import type { OpenConsent } from "~/domain/leads/withdraw-consent.server";
import { rulesOf } from "~/games/rules";
import { closedDoorPage } from "../calendar/behind-door";
import { troublePage } from "../game-pages";
import { confirmPage, resumePage, unknownLinkPage, withdrawPage } from "../lead-link-pages";
import { LEAD_LINK_WORDS } from "../lead-link-words";
import { noticePage } from "../notice-page";
import { OWN_PAGE_WORDS } from "../returning/words";
import { sampleEntrant } from "./sample-people.server";
import { basisIn, type Proof, type Sheet, sheetsIf } from "./sheets.server";
import { PROOF_WORDS } from "./words";

export function linkSheets(proof: Proof, language: Language): Sheet[] {
  const { campaign, stage, reader } = proof;
  const basis = basisIn(proof, language);
  const [words, titles] = [PROOF_WORDS[reader].sheet, LEAD_LINK_WORDS[reader]];
  const { sponsor, leadForm, entryRules } = basis.content;
  const { confirmsAddress: entry, hasDoubleOptIn: consent } = entryRules;
  const given = [
    { kind: "marketing", key: "marketing", wording: basis.words.consent.marketing({ sponsor }) },
    ...leadForm.optIns.map(({ id, wording }) => ({ kind: "opt-in", key: id, wording })),
  ] as OpenConsent[];
  const confirming = (state: "pending" | "confirmed" | "expired") => () => {
    const awaited = {
      entry: entry && state === "pending",
      consent: consent && state === "pending",
      optIns: [],
    };
    return confirmPage(basis, sampleEntrant(campaign, language, state), awaited, stage.prospects(), []);
  };
  const resumes = !returningOf(stage.content) && !rulesOf(campaign.gameId).isJustForm;
  const { trouble } = basisIn(proof, reader).words;
  return [
    ...sheetsIf(entry || consent, [
      ["confirm", words.confirm, confirming("pending")],
      ["confirmed", titles.confirmed, confirming("confirmed")],
      ["expired", titles.expired, confirming("expired")],
    ]),
    ...sheetsIf(resumes, [
      ["resume", words.resume, () => resumePage(basis, "not-dealt", "")],
      ["timed-out", titles.timedOut, () => resumePage(basis, "timed-out", "")],
    ]),
    ...returningSheets(proof, language),
    ...sheetsIf(true, [
      ["withdraw", words.withdraw, () => withdrawPage(basis, given)],
      ["withdrawn", words.withdrawn, () => withdrawPage(basis, [], true)],
      ["unknown-link", titles.unknown, () => unknownLinkPage(basis)],
      ["lost-play", trouble.lostPlay, () => troublePage(basis, "lostPlay")],
    ]),
    ...sheetsIf(stage.content.calendar, [
      ["door-closed", CALENDAR_WORDS[reader].tooLate, () => closedDoorPage(basis)],
    ]),
  ];
}

function returningSheets(proof: Proof, language: Language): Sheet[] {
  const { content } = proof.stage;
  const basis = basisIn(proof, language);
  const wordsIn = (each: Language) => ({ ...RETURNING_WORDS[each], ...OWN_PAGE_WORDS[each] });
  const [words, titles] = [wordsIn(language), wordsIn(proof.reader)];
  const link = { href: "", label: basis.words.backToGame };
  const notice = (title: string, text: string, more?: { link?: typeof link; button?: string }) => () =>
    noticePage(basis, { title, text, ...more });
  return [
    ...sheetsIf(returningOf(content), [
      ["known", titles.known, notice(words.known, words.knownText, { link })],
      ["renewed", titles.renewed, notice(words.renewed, words.renewedText)],
      ["replaced", titles.unknown, notice(words.unknown, words.unknownText, { link })],
    ]),
    ...sheetsIf(reminderHourOf(content) !== undefined, [
      ["stop", titles.stop, notice(words.stop, words.stopText, { button: words.reminder.stop })],
      ["stopped", titles.stopped, notice(words.stopped, words.stopText)],
    ]),
  ];
}
