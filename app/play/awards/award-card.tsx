import type { ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { valueBesideName } from "~/domain/prizes/catalogue/prize-terms";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import type { PageBasis } from "../page-basis";
import { Handover, Onward } from "./handover";
import { noticeOf, type ShownAward, type Won } from "./shown-award";

const FADED = { filter: "grayscale(1)", opacity: 0.55 };

type Props = {
  basis: PageBasis;
  award: ShownAward;
  now: number;
  isHome?: boolean;
  summary?: ReactNode;
  children?: ReactNode;
};

/** The one place where a winner is shown how to get the prize, or told why they cannot. */
export function AwardCard({ basis, award, now, isHome, summary, children }: Props) {
  const { words, content } = basis;
  const { prize, row } = award;
  const notice = noticeOf(basis, award, now);
  const text = notice?.text ?? content.screens.winText;
  const isSent = row?.handover === "post" && row.status === "redeemed";
  const isOver = notice && row?.status !== "held" && !isSent;
  return (
    <div className="card">
      {summary}
      <img
        className="prize-picture"
        style={isOver ? FADED : undefined}
        src={pictureUrl(prize.image, "medium.webp")}
        alt=""
      />
      <h2>{notice?.title ?? (content.screens.winTitle || words.result.win)}</h2>
      {text && <p>{text}</p>}
      <PrizeName basis={basis} prize={prize} />
      {!notice && <Handover basis={basis} award={award} isHome={isHome} />}
      {row?.trackingUrl && (
        <Onward basis={basis} href={row.trackingUrl}>
          {HANDOVER_WORDS[content.language].track}
        </Onward>
      )}
      {children}
    </div>
  );
}

export function PrizeName({ basis, prize }: { basis: PageBasis; prize: Won }) {
  const value = valueBesideName(prize, basis.words.locale);
  return (
    <div>
      <p className="prize-name">
        {breakable(value ? `${prize.name} · ${value}` : prize.name, basis.content.language)}
      </p>
      <p className="quiet">{prize.description}</p>
    </div>
  );
}
