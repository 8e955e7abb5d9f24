import { BellOff, CircleCheck, Hourglass, type LucideIcon, MailCheck, Play, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { reminderHourOf } from "~/domain/campaigns/returning";
import { mayBeMailed } from "~/domain/leads/consent.server";
import type { Entrant } from "~/domain/leads/find-leads.server";
import type { OpenConsent } from "~/domain/leads/withdraw-consent.server";
import { whyConfirm } from "~/domain/mail/confirm-mail.server";
import { MAIL_WORDS } from "~/domain/mail/mail-words";
import type { Prospects } from "~/domain/plays/stage";
import type { Consent } from "~db/schema";
import type { Page } from "./document";
import { pastDrawText } from "./draws/ticket";
import css from "./lead-link.css?styles";
import { LEAD_LINK_WORDS } from "./lead-link-words";
import { pageOfOneCard } from "./one-card";
import { type PageBasis, playUrl } from "./page-basis";

type Awaited = { entry: boolean; consent: boolean; optIns: Consent[] };

/** Asks for what is still awaited, and otherwise tells how things stand. */
export function confirmPage(
  basis: PageBasis,
  { lead, play, consent }: Entrant,
  awaited: Awaited,
  prospects: Prospects,
  optIns: Consent[],
): Page {
  const { language, sponsor } = basis.content;
  const words = { ...LEAD_LINK_WORDS[language], ...MAIL_WORDS[language].confirm };
  const hasOptIns = awaited.optIns.length > 0;
  const awaitsConsent = awaited.consent || hasOptIns;
  if (awaited.entry || (awaitsConsent && lead.confirmation === "not-needed")) {
    const isBoth = awaited.entry && awaitsConsent;
    const text = [
      ...(awaited.entry ? whyConfirm(basis.content, prospects) : []),
      awaited.consent && words.consentText({ sponsor }),
      ...awaited.optIns.map(({ wording }) => words.optInText({ wording })),
    ];
    return linkPage(
      basis,
      { sign: MailCheck, title: awaited.entry ? words.entry : words.consent, text },
      <>
        <Answer
          label={isBoth ? words[hasOptIns ? "confirmAll" : "confirmBoth"] : words.button}
          withConsent={awaitsConsent}
        />
        {isBoth && <Answer label={words.confirmEntryOnly} isSecond />}
      </>,
    );
  }
  const isConfirmed = (given: Consent | null) =>
    given?.needsConfirming && mayBeMailed({ lead, consent: given });
  const done = [
    lead.confirmation === "confirmed" && (pastDrawText(basis, prospects) ?? words.entryCounts),
    isConfirmed(consent) && words.subscribed({ sponsor }),
    ...optIns.filter(isConfirmed).map(({ wording }) => words.optInStands({ wording })),
  ].filter(Boolean);
  if (done.length === 0)
    return linkPage(basis, { sign: Hourglass, title: words.expired, text: [words.expiredText] });
  return linkPage(
    basis,
    { sign: CircleCheck, title: words.confirmed, text: done },
    <a className="button" href={playUrl({ ...basis, token: play.token })}>
      {basis.words.backToGame}
    </a>,
  );
}

/** A board is dealt, and its clock started, only once its player asks for it. */
export function resumePage(basis: PageBasis, left: "not-dealt" | "timed-out", url: string): Page {
  const { language } = basis.content;
  const words = LEAD_LINK_WORDS[language];
  return linkPage(
    basis,
    left === "not-dealt"
      ? { sign: Play, title: MAIL_WORDS[language].resume.title, text: [words.notDealtText] }
      : { sign: Hourglass, title: words.timedOut, text: [words.timedOutText] },
    <a className="button" href={url}>
      {left === "not-dealt" ? basis.words.start : words.seeResult}
    </a>,
  );
}

export function withdrawPage(basis: PageBasis, open: OpenConsent[], hasWithdrawn = false): Page {
  const { language, sponsor } = basis.content;
  const words = LEAD_LINK_WORDS[language];
  const asksForMore = basis.content.leadForm.optIns.length > 0 || reminderHourOf(basis.content) !== undefined;
  if (open.some(({ kind }) => kind !== "marketing") || (hasWithdrawn && open.length > 0))
    return consentsPage(basis, open, hasWithdrawn);
  return open.length > 0
    ? linkPage(
        basis,
        { sign: BellOff, title: words.withdraw, text: [words.withdrawText({ sponsor })] },
        <Answer label={words.withdrawButton} />,
      )
    : linkPage(basis, {
        sign: CircleCheck,
        title: words.withdrawn,
        text: [asksForMore ? words.allWithdrawn : words.withdrawnText({ sponsor })],
      });
}

/** Each consent in the words that were agreed to, with a button of its own. */
function consentsPage(basis: PageBasis, open: OpenConsent[], hasWithdrawn: boolean): Page {
  const words = LEAD_LINK_WORDS[basis.content.language];
  const distinct = open.filter(({ key }, i) => open.findIndex((each) => each.key === key) === i);
  return linkPage(
    basis,
    {
      sign: hasWithdrawn ? CircleCheck : BellOff,
      title: hasWithdrawn ? words.oneWithdrawn : words.consents,
      text: [words.consentsText],
    },
    <>
      {distinct.map(({ key, wording }) => (
        <form key={key} method="post" className="consent">
          <p id={`consent-${key}`}>{wording}</p>
          <button
            type="submit"
            name="only"
            value={key}
            className="button second"
            aria-describedby={`consent-${key}`}
          >
            {words.withdrawOne}
          </button>
        </form>
      ))}
      {distinct.length > 1 && <Answer label={words.withdrawAll} />}
    </>,
  );
}

export function unknownLinkPage(basis: PageBasis): Page {
  const words = LEAD_LINK_WORDS[basis.content.language];
  return linkPage(basis, { sign: Unlink, title: words.unknown, text: [words.unknownText] });
}

type Message = { sign: LucideIcon; title: string; text: (string | false | undefined)[] };

function linkPage(basis: PageBasis, { sign: Sign, title, text }: Message, children?: ReactNode): Page {
  return pageOfOneCard(
    basis,
    { title, css },
    <div className="card">
      <Sign className="sign" aria-hidden />
      <h2 data-news>{title}</h2>
      {text.map(
        (paragraph) =>
          paragraph && (
            <p key={paragraph} className="quiet">
              {paragraph}
            </p>
          ),
      )}
      {children}
    </div>,
  );
}

/** Without an action it posts to the page's own address. */
function Answer({
  label,
  withConsent,
  isSecond,
}: {
  label: string;
  withConsent?: boolean;
  isSecond?: boolean;
}) {
  return (
    <form method="post">
      {withConsent && <input type="hidden" name="marketing" value="on" />}
      <button type="submit" className={isSecond ? "button second" : "button"}>
        {label}
      </button>
    </form>
  );
}
