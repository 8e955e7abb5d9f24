import type { Language } from "~/domain/basics/languages/languages";
import { isByScore, isRanked } from "~/domain/basics/offered-prize";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import { localize } from "~/domain/campaigns/translate";
import { type Proof, played, type Sheet, sheetsIf } from "./sheets.server";
import { qrOfCampaign } from "./side-sheets.server";
import { PROOF_WORDS } from "./words";

/** The two screens that differ on a shared tablet: the form, and the ending. */
export function kioskSheets(proof: Proof, language: Language): Sheet[] {
  const { content } = proof.stage;
  const words = PROOF_WORDS[proof.reader].sheet;
  const kiosk = { ...proof, isKiosk: true };
  const [door] = content.calendar?.rounds ?? [];
  const { prizes } = inRound(localize(content, language), door?.id ?? null);
  const prize = prizes.find((each) => !isRanked(each));
  const [screen, title] = prize
    ? (["win", words.win({ prize: prize.name })] as const)
    : prizes.length > 0
      ? (["draw", prizes.every(isByScore) ? words.ranked : words.draw] as const)
      : (["no-win", words.noWin] as const);
  // A sample's win has no page of its own for the QR code to lead to.
  async function ending() {
    const page = await played(kiosk, language, content, screen, door, prize?.id);
    const qr = await qrOfCampaign(proof);
    return { ...page, html: page.html.replace(/"[^"]*\/prize\.svg"/, () => `"${qr}"`) };
  }
  return sheetsIf(proof.campaign.kioskToken, [
    ["kiosk-form", `${words.kiosk} · ${words.form}`, () => played(kiosk, language, content, "form", door)],
    ["kiosk-end", `${words.kiosk} · ${title}`, ending],
  ]);
}
