// The part of a winner's card that depends on how the prize gets to them.
import type { ReactNode } from "react";
import { shopLinkFor } from "~/domain/basics/handover";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { dateIn, type PageBasis } from "../page-basis";
import { handoverOf, type ShownAward } from "./shown-award";
import { AWARD_WORDS } from "./words";

type Props = {
  basis: PageBasis;
  award: ShownAward;
  /** On the winner's own page, which has a parcel's form and needs no link to itself. */
  isHome?: boolean;
};

const WAYS = { till: AtTill, online: Online, post: ByPost, download: Download };

export function Handover(props: Props) {
  const Way = WAYS[handoverOf(props.award)];
  return <Way {...props} />;
}

/** Whether the handover shows a button, which is then to be the only strong one on the card. */
export function hasButton(award: ShownAward): boolean {
  const { prize, row } = award;
  return {
    till: isUnclaimed(award) || Boolean(prize.url),
    online: isUnclaimed(award) || Boolean(prize.shopUrl),
    post: !row?.claimedAt,
    download: true,
  }[handoverOf(award)];
}

function AtTill({ basis, award }: Props) {
  return (
    <>
      <Code basis={basis} label={basis.words.yourCode} award={award} />
      <Claim basis={basis} award={award} />
      <ValidUntil basis={basis} award={award} />
      {award.prize.url && (
        <Onward basis={basis} href={award.prize.url} isQuiet={isUnclaimed(award)}>
          {basis.words.usePrize}
        </Onward>
      )}
    </>
  );
}

function Online({ basis, award }: Props) {
  const words = HANDOVER_WORDS[basis.content.language];
  const { shopUrl } = award.prize;
  return (
    <>
      <Code basis={basis} label={basis.words.yourCode} award={award} sites={sitesToTell(basis, shopUrl)}>
        {!basis.isKiosk && (
          <button type="button" data-copied={words.copied} aria-live="polite" hidden>
            {words.copy}
          </button>
        )}
      </Code>
      <Claim basis={basis} award={award} />
      <ValidUntil basis={basis} award={award} />
      {shopUrl && (
        <Onward basis={basis} href={shopLinkFor(shopUrl, award.code)} isQuiet={isUnclaimed(award)}>
          {words.toShop}
        </Onward>
      )}
    </>
  );
}

/** Where only some sites may frame the game, each of them. Otherwise anybody could, so it is the shop's alone. */
function sitesToTell({ content, isPreview }: PageBasis, shopUrl: string): string {
  if (isPreview || content.allowedSites.length > 0) return "*";
  return shopUrl && new URL(shopUrl).origin.replace("//www.", "//");
}

function ByPost({ basis, award: { row }, isHome }: Props) {
  const words = HANDOVER_WORDS[basis.content.language];
  const hasAddress = Boolean(row?.claimedAt);
  return (
    <>
      {hasAddress ? (
        <p data-news="">{words.hasAddress}</p>
      ) : (
        row?.claimBy && <p>{words.addressBy({ date: dateIn(basis, row.claimBy) })}</p>
      )}
      {!isHome && (
        <Onward basis={basis} href={row && basis.winnerPageOf(row)} isQuiet={hasAddress}>
          {hasAddress ? words.seeAddress : words.giveAddress}
        </Onward>
      )}
    </>
  );
}

function Download({ basis, award }: Props) {
  const words = HANDOVER_WORDS[basis.content.language];
  const { row } = award;
  return (
    <>
      <Onward basis={basis} href={row && basis.winnerPageOf(row).replace(/\?|$/, "/download$&")}>
        {words.download}
      </Onward>
      {row?.claimBy && isUnclaimed(award) && (
        <p className="quiet">{words.downloadBy({ date: dateIn(basis, row.claimBy) })}</p>
      )}
      <ValidUntil basis={basis} award={award} />
    </>
  );
}

const isUnclaimed = ({ row }: ShownAward): boolean => Boolean(row?.claimBy && !row.claimedAt);

type OnwardProps = { basis: PageBasis; href?: string; isQuiet?: boolean; children: string };

/** A preview's win has no page to lead to, and a kiosk is not to be left. */
export function Onward({ basis, href, isQuiet, children }: OnwardProps) {
  if (basis.isKiosk) return null;
  return (
    <a className={isQuiet ? undefined : "button"} href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

type CodeProps = Props & { label: string; sites?: string; children?: ReactNode };

export function Code({ basis, label, award, sites, children }: CodeProps) {
  return (
    <p className="code">
      {label} <code data-sites={sites}>{award.code}</code>
      {children}
      {award.row?.codePin && (
        <>
          {basis.words.codePin} <code>{award.row.codePin}</code>
        </>
      )}
    </p>
  );
}

function Claim({ basis, award: { row } }: Props) {
  const words = AWARD_WORDS[basis.content.language];
  if (row?.claimedAt)
    return (
      <p data-news="">
        <b>{words.claimed}</b>
      </p>
    );
  if (!row?.claimBy) return null;
  const deadline = <p className="quiet">{words.claimBy({ date: dateIn(basis, row.claimBy) })}</p>;
  if (basis.isKiosk) return deadline;
  return (
    <form method="post" action={basis.winnerPageOf(row)} style={{ display: "grid", gap: 8 }}>
      <button type="submit" className="button">
        {words.claim}
      </button>
      {deadline}
    </form>
  );
}

function ValidUntil({ basis, award: { prize } }: Props) {
  if (prize.validUntil === null) return null;
  const date = dateIn(basis, prize.validUntil);
  return <p className="quiet">{AWARD_WORDS[basis.content.language].validUntil({ date })}</p>;
}
