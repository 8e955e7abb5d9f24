// What the form and the result say of coming back.
import { reminderHourOf, returningOf } from "~/domain/campaigns/returning";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { drawsThatAre } from "~/domain/plays/prospects.server";
import type { PlayInProgress, Prospects } from "~/domain/plays/stage";
import { Field } from "~/play/form-fields";
import type { PageBasis } from "~/play/page-basis";
import { OWN_PAGE_WORDS } from "./words";

export function ReturningBoxes({ basis, typed }: { basis: PageBasis; typed: Record<string, string> }) {
  const { content, words, canMail } = basis;
  if (!returningOf(content)) return null;
  const { remindMe, remember } = RETURNING_WORDS[content.language];
  const box = (name: string, label: string) => (
    <Field
      name={name}
      type="checkbox"
      label={`${label} (${words.form.optional})`}
      defaultChecked={Boolean(typed[name])}
    />
  );
  return (
    <>
      {canMail && reminderHourOf(content) !== undefined && box("reminders", remindMe)}
      {box("remember", remember)}
    </>
  );
}

/** How a player with `number` plays stands in the draws that ask for a number of them. */
export function leastPlaysText(basis: PageBasis, prospects: Prospects, number: number): string {
  const words = OWN_PAGE_WORDS[basis.content.language];
  return drawsThatAre(prospects, "short", "held")
    .map(({ prize: { name, leastPlays }, standing }) =>
      standing === "held"
        ? words.held({ prize: name })
        : words.short({ prize: name, count: (leastPlays ?? 0) - number }),
    )
    .join(" ");
}

type Props = { basis: PageBasis; play: PlayInProgress; prospects: Prospects };

export function ComingBack({ basis, play, prospects }: Props) {
  const words = RETURNING_WORDS[basis.content.language];
  // Both tell of earlier plays, which whoever has only typed the address must not learn.
  if (!play.ownToken || !play.lead) return null;
  const standing = leastPlaysText(basis, prospects, play.lead.number);
  const path = `${basis.base}/me/${play.ownToken}`;
  return (
    <>
      {standing && <p>{standing}</p>}
      <a
        className="button"
        href={basis.languages.length > 1 ? `${path}?lang=${basis.content.language}` : path}
      >
        {words.toOwnPage}
      </a>
      {play.lead.number === 1 && (
        <p className="quiet">
          {words.keepLink} <br />
          <samp style={LINK}>{basis.publicUrl + path}</samp>
        </p>
      )}
    </>
  );
}

const LINK = { font: ".74rem ui-monospace,Menlo,Consolas,monospace", userSelect: "all" } as const;
