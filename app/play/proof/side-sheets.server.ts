// The pages beside the game: where a mail's links lead, each draw's own, and the big screen.

import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { qrSvg, scannedUrl } from "~/domain/campaigns/qr-code.server";
import type { OpenConsent } from "~/domain/leads/withdraw-consent.server";
import { hasLeaderboard } from "~/domain/plays/big-screen.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { DRAW_WORDS } from "~/domain/prizes/draws/draw-words";
import { drawOfPrize, methodOf, summarizeDraw } from "~/domain/prizes/draws/find-draw.server";
import { drawDueAt } from "~/domain/prizes/draws/schedule-draws.server";
import { MINUTE } from "~/platform/clock";
import { drawPage } from "../draws/pages";
import { bigScreenPage } from "../fair/big-screen";
import { withdrawPage } from "../lead-link-pages";
import { basisIn, type Proof, type Sheet } from "./sheets.server";
import { PROOF_WORDS } from "./words";

export function sideSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign, stage, reader } = proof;
  const words = PROOF_WORDS[reader].sheet;
  const basis = basisIn(proof, language);
  const { sponsor, leadForm } = basis.content;
  const given = [
    { kind: "marketing", key: "marketing", wording: basis.words.consent.marketing({ sponsor }) },
    ...leadForm.optIns.map(({ id, wording }) => ({ kind: "opt-in", key: id, wording })),
  ] as OpenConsent[];
  const onScreen = hasLeaderboard(stage.content) ? { leaders: [] } : { wins: [] };
  const bigScreen = async () =>
    bigScreenPage(basis, {
      status: "active",
      prospects: stage.prospects(),
      qrUrl: `data:image/svg+xml,${encodeURIComponent(await qrSvg(scannedUrl(campaignUrl(context, campaign))))}`,
      now: basis.now,
      ...onScreen,
    });
  return [
    { id: "withdraw", title: words.withdraw, draw: () => withdrawPage(basis, given) },
    { id: "withdrawn", title: words.withdrawn, draw: () => withdrawPage(basis, [], true) },
    ...drawSheets(proof, language),
    ...(campaign.screenToken ? [{ id: "big-screen", title: words.bigScreen, draw: bigScreen }] : []),
  ];
}

/** As it is before the draw. A draft's has no seed yet. */
function drawSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign, reader } = proof;
  const basis = basisIn(proof, language);
  return currentPrizes(context, campaign.id)
    .filter(hasDrawDate)
    .map((prize) => ({
      id: `draw-of-${prize.id}`,
      title: WORDS[reader].labelled({ label: DRAW_WORDS[reader].check, value: prize.name }),
      draw() {
        const { name, image } = basis.content.prizes.find(({ id }) => id === prize.id) ?? prize;
        const real = drawOfPrize(context, prize.id);
        const seedHash = real ? summarizeDraw(context, real).seedHash : "0".repeat(64);
        const date = drawDueAt(prize, campaign) - MINUTE;
        const method = methodOf({ prize });
        return drawPage(basis, { id: prize.id, state: "scheduled", method, date, seedHash, name, image }, "");
      },
    }));
}
