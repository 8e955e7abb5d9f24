import { Fragment, type ReactNode } from "react";
import { rowsOf } from "~/domain/campaigns/form-rows";
import { HONEYPOT, optInName } from "~/domain/campaigns/lead-fields";
import type { EntryErrors } from "~/domain/leads/entry-form";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";
import { termsPrint } from "~/domain/leads/shown-terms.server";
import { formComesFirst, soleMoveLabel } from "~/domain/plays/engine";
import type { Prospects } from "~/domain/plays/stage";
import { drawnOnce } from "~/games/drawn-once";
import { asksToQualify, rulesOf } from "~/games/rules";
import { CodeField } from "./code-field";
import { Field, RowOfForm } from "./form-fields";
import { legalUrl, type PageBasis, pathOf, playUrl } from "./page-basis";
import { pageKey } from "./page-key";
import { PREVIEW_WORDS } from "./preview-words";
import { ReturningBoxes } from "./returning/coming-back";

/** `meant` is the address to ask about. */
export type Attempt = { typed: Record<string, string>; errors: EntryErrors; meant?: string };

type Props = { basis: PageBasis; attempt?: Attempt; summary?: ReactNode };
type Chance = { canWin: boolean; obstacle: Prospects["obstacle"] };

export function LeadForm({ prospects: { winnable, obstacle }, ...props }: Props & { prospects: Prospects }) {
  return <FormUntouched {...props} chance={{ canWin: winnable.length > 0, obstacle }} />;
}

/** What someone has typed is not kept. */
const FormUntouched = drawnOnce(Form, (props) => (props.attempt ? undefined : pageKey(props)));

function Form({ basis, chance, attempt, summary }: Props & { chance: Chance }) {
  const { words, content } = basis;
  const { typed = {}, errors = {}, meant } = attempt ?? {};
  const { screens, leadForm } = content;
  const preview = PREVIEW_WORDS[basis.reader];
  const { title, text, button } = basis.token ? invitationOf(basis, chance) : openingOf(basis, chance);
  return (
    // On the landing page it has no action, and so posts to the page's own address, query and all.
    <form
      method="post"
      action={basis.token && playUrl(basis)}
      className="card"
      noValidate
      autoComplete={basis.isKiosk ? "off" : undefined}
    >
      {summary}
      {title && <h2>{title}</h2>}
      {text && <p className="quiet">{text}</p>}
      {!basis.token && <input type="hidden" name="shown" value={termsPrint(content)} />}
      <CodeField basis={basis} typed={typed.code} error={errors.code} />
      {rowsOf(leadForm).map((row) => (
        <Fragment key={row.id}>
          <RowOfForm basis={basis} row={row} typed={typed} errors={errors} />
          {row.type === "email" && meant && (
            <DidYouMean basis={basis} typed={typed.email ?? ""} meant={meant} />
          )}
        </Fragment>
      ))}
      {typed.asked && <input type="hidden" name="asked" value={typed.asked} />}
      <Field
        name="terms"
        type="checkbox"
        label={<TermsWording basis={basis} />}
        error={errors.terms}
        defaultChecked={Boolean(typed.terms)}
        required
      />
      <Field
        name="marketing"
        type="checkbox"
        label={`${words.consent.marketing({ sponsor: content.sponsor })} (${words.form.optional})`}
        defaultChecked={Boolean(typed.marketing)}
      />
      {leadForm.optIns.map((optIn) => (
        <Field
          key={optIn.id}
          name={optInName(optIn)}
          type="checkbox"
          label={`${optIn.wording} (${words.form.optional})`}
          defaultChecked={Boolean(typed[optInName(optIn)])}
        />
      ))}
      <ReturningBoxes basis={basis} typed={typed} />
      <div className="unseen" aria-hidden>
        <input name={HONEYPOT} tabIndex={-1} autoComplete="off" />
      </div>
      {asksToQualify(content) && <p className="quiet">{words.form.questionFollows}</p>}
      {content.entryRules.confirmsAddress && (
        <p className="quiet">{ENTRY_WORDS[content.language].confirmNotice}</p>
      )}
      {content.entryRules.hasDoubleOptIn && !content.entryRules.confirmsAddress && (
        <p className="quiet">{ENTRY_WORDS[content.language].optInNotice}</p>
      )}
      {leadForm.showsLeaderboard && (
        <p className="quiet">
          {words.leaderboard[leadForm.asksName === "none" ? "noticeWithoutName" : "notice"]}
        </p>
      )}
      {basis.isPreview && (
        <div className="field" lang={basis.reader}>
          <label htmlFor="wish">{preview.outcome}</label>
          <select id="wish" name="wish" defaultValue={typed.wish}>
            <option value="win">{preview.win}</option>
            <option value="no-win">{preview.noWin}</option>
            <option value="odds">{preview.odds}</option>
          </select>
        </div>
      )}
      {errors.form && (
        <div className="field">
          <p className="error" role="alert">
            {errors.form}
          </p>
        </div>
      )}
      <button type="submit" className="button">
        {screens.formButton || button}
      </button>
      {!formComesFirst(content) && !basis.isKiosk && (
        <p>
          <a href={pathOf(basis)}>{words.playAgain}</a>
        </p>
      )}
    </form>
  );
}

function DidYouMean({ basis, typed, meant }: { basis: PageBasis; typed: string; meant: string }) {
  const { slip } = ENTRY_WORDS[basis.content.language];
  return (
    // biome-ignore lint/a11y/noAutofocus: the form has come back for this question
    <fieldset className="slip" tabIndex={-1} autoFocus aria-labelledby="slip">
      <p id="slip">{slip.question({ address: meant })}</p>
      {/* Enter presses a form's first button, and must not change the address. */}
      <button type="submit" className="unseen" tabIndex={-1} aria-hidden />
      <button type="submit" name="meant" value="yes">
        {slip.yes}
      </button>
      <button type="submit">{slip.no({ domain: typed.slice(typed.lastIndexOf("@") + 1) })}</button>
    </fieldset>
  );
}

function invitationOf({ content, words }: PageBasis, { canWin, obstacle }: Chance) {
  const { form, result } = words;
  const gameFollows = formComesFirst(content) && !rulesOf(content.gameId).isJustForm;
  const title = gameFollows ? form.title : canWin ? form.titleAfter : result.thanks;
  // The campaign's own texts were written for a visitor who can win.
  if (obstacle) return { title, text: form.noChance[obstacle], button: form.submit };
  const { formTitle, formText } = content.screens;
  const text = formText || (canWin ? form.intro : form.introNoPrize);
  return { title: formTitle || title, text, button: form.submit };
}

/** Under the page's own headline, the form says only what the campaign has worded for it, or what must be known. */
function openingOf({ content, words }: PageBasis, { obstacle }: Chance) {
  const { screens } = content;
  const button = soleMoveLabel(content);
  if (obstacle) return { title: undefined, text: words.form.noChance[obstacle], button };
  return { title: screens.formTitle, text: screens.formText, button };
}

/** The links open a new tab, so that reading the terms never costs what was typed. */
function TermsWording({ basis }: { basis: PageBasis }) {
  const [before, terms, between, privacy, after] = basis.words.consent.terms.split(/[[\]]/);
  return (
    <>
      {before}
      <a href={legalUrl(basis, "terms")} target="_blank" rel="noopener">
        {terms}
      </a>
      {between}
      <a href={legalUrl(basis, "privacy")} target="_blank" rel="noopener">
        {privacy}
      </a>
      {after}
    </>
  );
}
