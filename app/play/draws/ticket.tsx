import { hasDrawDate, isByScore } from "~/domain/basics/offered-prize";
import { drawsThatAre, missedDraw } from "~/domain/plays/prospects.server";
import type { PlayInProgress, Prospects } from "~/domain/plays/stage";
import { drawWords } from "~/domain/prizes/draws/ranking-words";
import { dateIn, type PageBasis, pathOf } from "../page-basis";

/** What became of a play that waits for no draw any more, if one has concerned it. */
export function pastDrawText(basis: PageBasis, prospects: Prospects): string | undefined {
  if (drawsThatAre(prospects, "open", "won").length > 0) return undefined;
  const draw = drawsThatAre(prospects, "drawn").at(-1) ?? missedDraw(prospects);
  if (!draw) return undefined;
  const words = drawWords(basis.content.language, isByScore(draw.prize));
  if (draw.standing === "unconfirmed") return words.notConfirmed;
  return (draw.standing === "drawn" ? words.notDrawn : words.tooLate)({ date: dateIn(basis, draw.date) });
}

/** The page of one draw, or without a prize the list of all. The ticket comes along to be looked up. */
export function drawPath(basis: PageBasis, prizeId?: string, ticket?: string): string {
  const path = pathOf(basis, prizeId ? `draws/${prizeId}` : "draws");
  return ticket ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ ticket })}` : path;
}

export function DrawsLink({ basis }: { basis: PageBasis }) {
  const { prizes, language } = basis.content;
  const [first, second] = prizes.filter(hasDrawDate);
  if (!first || basis.isPreview || basis.isKiosk) return null;
  return (
    <a href={drawPath(basis, second ? undefined : first.id)}>
      {drawWords(language, prizes.some(isByScore)).check}
    </a>
  );
}

// The screens of a play share one style sheet, which every landing page carries.
const STUB = {
  display: "inline-block",
  font: "600 .86rem/1.5 ui-monospace,Menlo,Consolas,monospace",
  // Its 32 characters break into two even lines.
  width: "16.5ch",
  userSelect: "all",
} as const;

type TicketProps = { basis: PageBasis; lead: PlayInProgress["lead"]; prospects: Prospects };

export function Ticket({ basis, lead, prospects }: TicketProps) {
  const prizes = drawsThatAre(prospects, "open", "won", "drawn").map(({ prize }) => prize);
  const [first, second] = prizes;
  if (!lead || !first) return null;
  const words = drawWords(basis.content.language, prizes.every(isByScore));
  return (
    <>
      {lead.confirmation === "pending" && <p>{words.onceConfirmed}</p>}
      <p className="code">
        {words.yourTicket} <br />
        <samp style={STUB}>{lead.ticket}</samp>
      </p>
      <a href={drawPath(basis, second ? undefined : first.id, lead.ticket)} target="_blank" rel="noreferrer">
        {drawWords(basis.content.language, prizes.some(isByScore)).check}
      </a>
    </>
  );
}
