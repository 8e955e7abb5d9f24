import { defineWords } from "~/domain/basics/languages/define-words";
import { type ListingFault, MAX_LISTED_NAME } from "~/domain/leads/winner-listing.server";
import type { PageBasis } from "../page-basis";

export const LISTING_WORDS = defineWords("listing", {
  title: "Appear among the winners",
  name: "Name to show",
  nameHint: "Your first name is enough, or a nickname.",
  agree:
    "{sponsor} may show this name and what I won on the campaign’s public page. I can take this back here at any time.",
  free: "This is up to you, and your prize does not depend on it.",
  send: "Show my name",
  agreed: "You have agreed to appear among the winners as “{name}”.",
  withdraw: "Take my name off",
  withdrawn: "Your name has been taken off the page.",
  wrong: {
    name: "Enter a name of up to {max, number} letters, without digits or an address.",
    agreement: "Tick the box if you agree.",
  },
});

export type Listing = {
  action: string;
  listedAs: string | null;
  mayAgree: boolean;
  isJustWithdrawn: boolean;
  attempt?: { name: string; agrees: boolean; fault: ListingFault };
};

/** The field starts empty, since the winner holds this page up at the till. */
export function ListingCard({ basis: { content }, listing }: { basis: PageBasis; listing: Listing }) {
  const { action, listedAs, mayAgree, isJustWithdrawn, attempt } = listing;
  const words = LISTING_WORDS[content.language];
  if (!listedAs && !mayAgree && !isJustWithdrawn) return null;
  const marks = (field: ListingFault) =>
    attempt?.fault === field && { "aria-invalid": true, "aria-describedby": "listing-error" };
  const error = (field: ListingFault, text: string) =>
    attempt?.fault === field && (
      <p id="listing-error" className="error">
        {text}
      </p>
    );
  return (
    <div id="listing" className="card">
      <h2>{words.title}</h2>
      {isJustWithdrawn && <p data-news="">{words.withdrawn}</p>}
      {listedAs && (
        <form method="post" action={action}>
          <p data-news="">{words.agreed({ name: listedAs })}</p>
          <button type="submit" id="listing-send" name="withdraw" value="on" className="button second">
            {words.withdraw}
          </button>
        </form>
      )}
      {mayAgree && (
        <form method="post" action={action} noValidate>
          <p className="quiet">{words.free}</p>
          <div className="field">
            <label htmlFor="listed-as">{words.name}</label>
            <input
              id="listed-as"
              name="name"
              defaultValue={attempt?.name}
              maxLength={MAX_LISTED_NAME}
              autoComplete="nickname"
              {...marks("name")}
            />
            {error("name", words.wrong.name({ max: MAX_LISTED_NAME })) || (
              <p className="quiet">{words.nameHint}</p>
            )}
          </div>
          <div className="field">
            <label className="tick">
              <input type="checkbox" name="agrees" defaultChecked={attempt?.agrees} {...marks("agreement")} />
              {words.agree({ sponsor: content.sponsor })}
            </label>
            {error("agreement", words.wrong.agreement)}
          </div>
          <button type="submit" id={listedAs ? undefined : "listing-send"} className="button second">
            {words.send}
          </button>
        </form>
      )}
    </div>
  );
}
