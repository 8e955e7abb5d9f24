// What becomes of a win: the winner's page in each later state, and the till's.
import type { Language } from "~/domain/basics/languages/languages";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import type { Redemption } from "~/domain/prizes/awards/redeem-award.server";
import { DAY } from "~/platform/clock";
import { needs } from "~/sections/kinds";
import type { Award } from "~db/schema";
import { LISTING_WORDS } from "../awards/listing";
import { type Extras, redemptionPage, winnerPage } from "../awards/pages";
import { picturesOf } from "../awards/pictures.server";
import { noticeOf, type ShownAward } from "../awards/shown-award";
import { AWARD_WORDS } from "../awards/words";
import { SAMPLE_ADDRESS, SAMPLE_NAME } from "./sample-people.server";
import { basisIn, type Proof, type Sheet, sheetsIf } from "./sheets.server";
import { winsIn } from "./winner-sheets.server";
import { PROOF_WORDS } from "./words";

function shownAs({ context }: Proof, win: Win, state: Partial<Award> = {}): ShownAward {
  const row = { ...win.award, ...state };
  return { prize: inWinnersLanguage(context, win).prize, code: row.code, row };
}

/** Each state once for each way of delivery, with the first prize that can be in it. */
export function laterSheets(proof: Proof, language: Language): Sheet[] {
  const { startsAt, entryRules, sections } = proof.campaign;
  const words = PROOF_WORDS[proof.reader].sheet;
  const basis = basisIn(proof, language);
  const wins = winsIn(proof, language);
  const sheets = new Map<string, Sheet>();
  const add = (id: string, win: Win, state: Partial<Award>, shown: Shown = {}) => {
    const { now = startsAt, title, ...extras } = shown;
    const award = shownAs(proof, win, state);
    const key = `later-${win.award.handover}-${id}`;
    if (sheets.has(key)) return;
    sheets.set(key, {
      id: key,
      title: `${award.prize.name} · ${title ?? noticeOf(basisIn(proof, proof.reader), award, now)?.title}`,
      draw: async () =>
        winnerPage(basis, award, now, { ...(await picturesOf(proof.context, win)), ...extras }),
    });
  };
  for (const win of wins) {
    const { handover, claimBy } = win.award;
    const { validUntil } = win.prize;
    const claimed = { claimedAt: startsAt };
    if (entryRules.confirmsAddress) add("unconfirmed", win, { status: "held" });
    if (hasDrawDate(win.prize)) add("unapproved", win, { status: "held", needsApproval: true });
    if (handover === "post") {
      const shipping = { action: "", given: SAMPLE_ADDRESS, typed: SAMPLE_ADDRESS, faults: {} };
      add("address", win, claimed, { title: words.addressGiven, shipping });
    }
    const trackingUrl = handover === "post" ? "https://example.com" : null;
    if (handover !== "download")
      add("redeemed", win, { status: "redeemed", redeemedAt: startsAt, trackingUrl });
    if (entryRules.confirmsAddress) add("expired", win, { status: "expired", reason: null });
    if (claimBy) add("unclaimed", win, { status: "expired", reason: "unclaimed" });
    if (validUntil && handover !== "post") add("lapsed", win, claimed, { now: validUntil + DAY });
    add("revoked", win, { status: "revoked", reason: "not-eligible" });
  }
  const [first] = wins;
  if (first && needs(sections, "winners")) {
    const listing = { action: "", listedAs: null, mayAgree: true, isJustWithdrawn: false };
    add("listing", first, {}, { title: LISTING_WORDS[proof.reader].title, listing });
    add(
      "listed",
      first,
      {},
      { title: words.listed, listing: { ...listing, listedAs: SAMPLE_NAME, mayAgree: false } },
    );
  }
  return [...sheets.values()];
}

/** Without a title, the sheet has that of the page's notice. */
type Shown = Extras & { now?: number; title?: string };

/** Staff read it in the client's language, so the book has it once. */
export function tillSheets(proof: Proof, language: Language): Sheet[] {
  const { campaign, reader } = proof;
  const win = winsIn(proof, reader).find(({ award }) => award.handover === "till");
  if (!win) return [];
  const words = AWARD_WORDS[reader];
  const redeemed = { status: "redeemed", redeemedAt: campaign.startsAt } as const;
  const till = (state: Partial<Award>, redemption?: Redemption) => () =>
    redemptionPage(basisIn(proof, reader), shownAs(proof, win, state), campaign.startsAt, "", redemption);
  return sheetsIf(language === campaign.language, [
    ["till", words.redeemTitle, till({})],
    ["till-pin", words.wrongPin, till({}, "wrong-pin")],
    ["till-done", words.done, till(redeemed, "redeemed")],
    ["till-again", words.redeemed, till(redeemed, "refused")],
  ]);
}
