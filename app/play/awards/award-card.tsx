import type { ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { type AwardState, awardState, isUsable } from "~/domain/prizes/awards/award-state";
import { valueBesideName } from "~/domain/prizes/catalogue/prize-terms";
import { DRAW_WORDS } from "~/domain/prizes/draws/draw-words";
import { publicReason } from "~/domain/prizes/draws/reasons";
import type { Award } from "~db/schema";
import { dateIn, type PageBasis } from "../page-basis";
import { AWARD_WORDS } from "./words";

export type Won = Pick<
  OfferedPrize,
  "name" | "description" | "image" | "url" | "valueType" | "amount" | "validUntil"
>;

/** A preview's win has no row, and is always ready. */
export type ShownAward = { prize: Won; code: string; row?: Award };

export const stateOf = ({ prize, row }: ShownAward, now: number): AwardState =>
  row ? awardState(row, prize, now) : "ready";

const FADED = { filter: "grayscale(1)", opacity: 0.55 };

type Props = { basis: PageBasis; award: ShownAward; now: number; summary?: ReactNode; children?: ReactNode };

/** The one place where a winner is shown a code, or told why there is none. */
export function AwardCard({ basis, award, now, summary, children }: Props) {
  const { words, content } = basis;
  const { prize } = award;
  const notice = noticeOf(basis, award, now);
  const text = notice?.text ?? content.screens.winText;
  const isOver = notice && award.row?.status !== "held";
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
      {!notice && <Code basis={basis} label={words.yourCode} award={award} />}
      {!notice && <Dates basis={basis} award={award} />}
      {!notice && prize.url && (
        <a
          className={stateOf(award, now) === "ready" ? "button" : undefined}
          href={prize.url}
          target="_blank"
          rel="noreferrer"
        >
          {words.usePrize}
        </a>
      )}
      {children}
    </div>
  );
}

export function Code({ basis, label, award }: Pick<Props, "basis" | "award"> & { label: string }) {
  return (
    <p className="code">
      {label} <code>{award.code}</code>
      {award.row?.codePin && (
        <>
          {basis.words.codePin} <code>{award.row.codePin}</code>
        </>
      )}
    </p>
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

function Dates({ basis, award: { prize, row } }: Pick<Props, "basis" | "award">) {
  const words = AWARD_WORDS[basis.content.language];
  return (
    <>
      {row?.claimedAt ? (
        <p data-news="">
          <b>{words.claimed}</b>
        </p>
      ) : (
        row?.claimBy &&
        (basis.isKiosk ? (
          <p className="quiet">{words.claimBy({ date: dateIn(basis, row.claimBy) })}</p>
        ) : (
          <form method="post" action={basis.winnerPageOf(row)} style={{ display: "grid", gap: 8 }}>
            <button type="submit" className="button">
              {words.claim}
            </button>
            <p className="quiet">{words.claimBy({ date: dateIn(basis, row.claimBy) })}</p>
          </form>
        ))
      )}
      {prize.validUntil !== null && (
        <p className="quiet">{words.validUntil({ date: dateIn(basis, prize.validUntil) })}</p>
      )}
    </>
  );
}

/** Undefined for an award that can be used. */
export function noticeOf(
  basis: PageBasis,
  award: ShownAward,
  now: number,
): { title: string; text: string } | undefined {
  const { prize, row } = award;
  const state = stateOf(award, now);
  if (!row || isUsable(state)) return undefined;
  const { language } = basis.content;
  const words = AWARD_WORDS[language];
  const isUnclaimed = row.status === "released" || row.reason === "unclaimed";
  const text = {
    unconfirmed: words.unconfirmedText,
    unapproved: words.unapprovedText,
    revoked: words.revokedText({ reason: DRAW_WORDS[language].reasons[publicReason(row.reason)] }),
    expired: isUnclaimed ? words.unclaimedText : words.expiredText,
    lapsed: words.lapsedText({ date: dateIn(basis, prize.validUntil ?? now) }),
    redeemed: words.redeemedText({ date: dateIn(basis, row.redeemedAt ?? now) }),
  }[state];
  return { title: words[state], text };
}
