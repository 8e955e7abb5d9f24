// What visitors see while prizes wait for their own first date, or for their shop's codes.
import type { Language } from "~/domain/basics/languages/languages";
import { isRanked } from "~/domain/basics/offered-prize";
import { prospectsOf } from "~/domain/plays/prospects.server";
import { factsOf } from "~/domain/plays/so-far.server";
import { getsMoreCodes } from "~/domain/prizes/catalogue/codes.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { landingPage } from "../game-pages";
import { legalPage } from "../legal-pages";
import { basisIn, type Proof, type Sheet, sheetsIf } from "./sheets.server";
import { PROOF_WORDS } from "./words";

export function unofferedSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign, reader } = proof;
  const fromShop = new Set(
    currentPrizes(context, campaign.id)
      .filter((prize) => !isRanked(prize) && getsMoreCodes(context, prize))
      .map(({ id }) => id),
  );
  const prizes = proof.stage.content.prizes.map((prize) =>
    fromShop.has(prize.id) ? { ...prize, isAvailable: false, awaitsCodes: true as const } : prize,
  );
  const content = { ...proof.stage.content, prizes };
  const prospects = prospectsOf(content, content.startsAt);
  const stage = { ...proof.stage, content, prospects: () => prospects };
  const basis = () => basisIn({ ...proof, stage }, language);
  const { start, unoffered } = PROOF_WORDS[reader].sheet;
  const { terms } = basisIn(proof, reader).words.legal;
  const firstScreen = () => landingPage(basis(), prospects, factsOf(context, stage, language));
  return [
    ...sheetsIf(prospects.later?.length, [["unoffered", `${start} · ${unoffered}`, firstScreen]]),
    ...sheetsIf(fromShop.size, [
      ["unoffered-terms", `${terms} · ${unoffered}`, () => legalPage(basis(), "terms")],
    ]),
  ];
}
