// The pages beside the game: each draw's own, before and after it has run, and the big screen.

import type { Language } from "~/domain/basics/languages/languages";
import { hasDrawDate, isByScore } from "~/domain/basics/offered-prize";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { qrSvg, scannedUrl } from "~/domain/campaigns/qr-code.server";
import { hasLeaderboard } from "~/domain/plays/big-screen.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { timeOfRound } from "~/domain/prizes/draws/beacon";
import { drawCertificate } from "~/domain/prizes/draws/certificate.server";
import { drawOfPrize, methodOf, summarizeDraw } from "~/domain/prizes/draws/find-draw.server";
import { drawWords } from "~/domain/prizes/draws/ranking-words";
import { drawDueAt } from "~/domain/prizes/draws/schedule-draws.server";
import { MINUTE } from "~/platform/clock";
import type { Prize } from "~db/schema";
import { drawPage } from "../draws/pages";
import { bigScreenPage } from "../fair/big-screen";
import { SAMPLE_HASH, sampleDraw } from "./sample-people.server";
import { basisIn, type Proof, type Sheet, sheetsIf } from "./sheets.server";
import { PROOF_WORDS } from "./words";

export const qrOfCampaign = async ({ context, campaign }: Proof): Promise<string> =>
  `data:image/svg+xml,${encodeURIComponent(await qrSvg(scannedUrl(campaignUrl(context, campaign))))}`;

export function sideSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign, stage, reader } = proof;
  const basis = basisIn(proof, language);
  const onScreen = hasLeaderboard(stage.content) ? { leaders: [] } : { wins: [] };
  const bigScreen = async () =>
    bigScreenPage(basis, {
      status: "active",
      prospects: stage.prospects(),
      qrUrl: await qrOfCampaign(proof),
      now: basis.now,
      ...onScreen,
    });
  return [
    ...currentPrizes(context, campaign.id)
      .filter(hasDrawDate)
      .flatMap((prize) => drawSheets(proof, language, prize)),
    ...sheetsIf(campaign.screenToken, [["big-screen", PROOF_WORDS[reader].sheet.bigScreen, bigScreen]]),
  ];
}

/** A draft's draw has no seed yet, and no real one is shown before its time. */
function drawSheets(proof: Proof, language: Language, prize: Prize): Sheet[] {
  const { context, campaign, reader } = proof;
  const words = drawWords(reader, isByScore(prize));
  const date = drawDueAt(prize, campaign) - MINUTE;
  const basis = basisIn(proof, language, date);
  const { name, image } = basis.content.prizes.find(({ id }) => id === prize.id) ?? prize;
  const { usesBeacon } = getAwardSettings(context, campaign);
  const draw = {
    id: prize.id,
    method: methodOf({ prize }),
    date,
    name,
    image,
    usesBeacon,
    frozen: undefined,
  };
  const view = sampleDraw(basis.content, draw, campaign.revisionId);
  const { beacon, total } = view.results;
  const frozen = beacon && {
    ...beacon,
    listHash: SAMPLE_HASH,
    total,
    roundAt: timeOfRound(beacon.round),
    roundUrl: "",
    isLate: false,
  };
  const waiting = (isLate: boolean) => () =>
    drawPage(
      basis,
      {
        ...draw,
        state: "due",
        seedHash: SAMPLE_HASH,
        frozen: frozen && { ...frozen, isLate, signature: undefined },
      },
      "",
    );
  return [
    {
      id: `draw-of-${prize.id}`,
      title: `${name} · ${words.check}`,
      draw() {
        const real = drawOfPrize(context, prize.id);
        const seedHash = real ? summarizeDraw(context, real).seedHash : SAMPLE_HASH;
        return drawPage(basis, { ...draw, state: "scheduled", seedHash }, "");
      },
    },
    ...sheetsIf(frozen, [
      [`frozen-${prize.id}`, `${name} · ${words.states.due} (1)`, waiting(false)],
      [`late-${prize.id}`, `${name} · ${words.states.due} (2)`, waiting(true)],
    ]),
    {
      id: `drawn-${prize.id}`,
      title: `${name} · ${words.states.drawn}`,
      draw: () => drawPage(basis, { ...draw, state: "drawn", seedHash: SAMPLE_HASH, frozen }, "", view),
      pdf: {
        title: words.certificate,
        make: () => drawCertificate(context, { campaign, prize }, view.results, language),
      },
    },
  ];
}
