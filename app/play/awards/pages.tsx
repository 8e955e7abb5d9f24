import { pictureUrl } from "~/domain/basics/files/pictures";
import { isJustRedeemedAtTill, type Redemption } from "~/domain/prizes/awards/redeem-award.server";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import type { Page } from "../document";
import { pageOfOneCard } from "../one-card";
import { dateIn, type PageBasis } from "../page-basis";
import { AwardCard, PrizeName } from "./award-card";
import css from "./awards.css?styles";
import { Code } from "./handover";
import { type Listing, ListingCard } from "./listing";
import { type Shipping, ShipToForm } from "./ship-to-form";
import { noticeOf, type ShownAward } from "./shown-award";
import { AWARD_WORDS } from "./words";

/** What only some winners' pages have. The two pictures are SVG. */
export type Extras = {
  qr?: string;
  barcode?: string;
  shipping?: Shipping;
  isTooLate?: boolean;
  listing?: Listing;
};

const asUrl = (svg: string): string => `data:image/svg+xml;base64,${btoa(svg)}`;

export function winnerPage(basis: PageBasis, award: ShownAward, now: number, extras: Extras): Page {
  const { qr, barcode, shipping, isTooLate, listing } = extras;
  const { language } = basis.content;
  const words = AWARD_WORDS[language];
  const notice = noticeOf(basis, award, now);
  return pageOfOneCard(
    basis,
    { title: notice?.title ?? basis.words.result.win, css },
    <>
      <AwardCard basis={basis} award={award} now={now} isHome>
        {!notice && barcode && (
          <img className="barcode" src={asUrl(barcode)} alt={HANDOVER_WORDS[language].barcode} />
        )}
        {!notice && qr && (
          <div className="qr">
            <img src={asUrl(qr)} alt={words.qrCode} />
            <p className="quiet">{words.showQrCode}</p>
          </div>
        )}
        {shipping && <ShipToForm basis={basis} shipping={shipping} />}
        {isTooLate && (
          <p className="error" role="alert">
            {HANDOVER_WORDS[language].form.tooLate}
          </p>
        )}
      </AwardCard>
      {listing && <ListingCard basis={basis} listing={listing} />}
    </>,
  );
}

/** Only the answer to the form that redeems is green, so no link can be shown in its place. */
export function redemptionPage(
  basis: PageBasis,
  award: ShownAward,
  now: number,
  formKey: string,
  redemption?: Redemption,
): Page {
  const words = AWARD_WORDS[basis.content.language];
  const notice = noticeOf(basis, award, now);
  const isHeld = award.row?.status === "held";
  const verdict =
    redemption === "redeemed" || redemption === "repeated"
      ? {
          isGood: true,
          title: words.done,
          text: redemption === "redeemed" ? words.doneText : words.doneBefore,
          detail: dateIn(basis, award.row?.redeemedAt ?? now),
        }
      : notice && {
          isGood: false,
          title: isHeld ? words.notReleased : notice.title,
          text: words.refusedText,
          detail: isHeld ? "" : notice.text,
        };
  // A new scan cannot be told from another till's, so it stays red and leaves the judgement to the staff.
  const mayBeOwn = !redemption && award.row && isJustRedeemedAtTill(award.row, now);
  const error =
    redemption === "wrong-pin" ? words.wrongPin : redemption === "throttled" ? words.throttled : undefined;
  return pageOfOneCard(
    basis,
    { title: verdict?.title ?? words.redeemTitle, css },
    <form method="post" className="card">
      <p className="eyebrow">{words.forStaff}</p>
      {verdict ? <Verdict {...verdict} /> : <h2>{words.redeemTitle}</h2>}
      {mayBeOwn && <p className="quiet">{words.mayBeOwn}</p>}
      <div className="at-the-till">
        <img src={pictureUrl(award.prize.image, "medium.webp")} alt="" />
        <PrizeName basis={basis} prize={award.prize} />
      </div>
      {(!verdict || verdict.isGood) && <Code basis={basis} label={words.code} award={award} />}
      {!verdict && <input type="hidden" name="key" value={formKey} />}
      {!verdict && <PinFields words={words} error={error} />}
    </form>,
  );
}

type VerdictProps = { isGood: boolean; title: string; text: string; detail: string };

function Verdict({ isGood, title, text, detail }: VerdictProps) {
  return (
    <div className={isGood ? "verdict good" : "verdict"}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10.5" />
        <path d={isGood ? "m7.5 12.5 3 3 6-7" : "m8.5 8.5 7 7m0-7-7 7"} />
      </svg>
      <h2 data-news="">{title}</h2>
      <b>{text}</b>
      {detail && <p>{detail}</p>}
    </div>
  );
}

function PinFields({ words, error }: { words: (typeof AWARD_WORDS)["en"]; error?: string }) {
  return (
    <>
      <div className="field">
        <label htmlFor="pin">{words.pin}</label>
        <input
          id="pin"
          name="pin"
          type="password"
          inputMode="numeric"
          autoComplete="off"
          maxLength={20}
          required
          aria-invalid={error ? true : undefined}
          aria-describedby={error && "pin-error"}
        />
        {error && (
          <p id="pin-error" className="error">
            {error}
          </p>
        )}
      </div>
      <button type="submit" className="button">
        {words.redeem}
      </button>
      <p className="quiet">{words.onlyOnce}</p>
    </>
  );
}
