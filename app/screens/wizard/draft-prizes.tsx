import { BadgePercent, Gift, Pencil, Plus, Trash2, Upload } from "lucide-react";
import type { PrizeDescription } from "~/domain/prizes/catalogue/describe-prize";
import { SubmitButton } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { FieldError } from "~/ui/field-label";
import { CheckboxField } from "~/ui/fields";
import { useFormReply } from "~/ui/form";
import { PrizeSummary } from "../prizes/prize-summary";

/** Where a prize is refused that a change of dates or game has left behind. */
const ABOUT_PRIZES = ["drawType", "drawDate", "requirement", "resultId", "claimBy", "validUntil"];

/** Its buttons post the step's form, so that what was typed for the mail is kept. */
export function DraftPrizes({
  prizes,
  hasCodeForAll,
  mayHaveNone,
}: {
  prizes: PrizeDescription[];
  hasCodeForAll: boolean;
  mayHaveNone: boolean;
}) {
  const errors = useFormReply()?.result.error;
  const error =
    ABOUT_PRIZES.map((name) => errors?.[name]?.[0]).find(Boolean) ??
    (errors &&
      prizes.length === 0 &&
      (mayHaveNone
        ? errors.prizes && "Add a prize, or tick that there is none."
        : "Add at least one prize."));
  const buttons = (
    <>
      <SubmitButton
        name="go"
        value="prize/new"
        look={prizes.length > 0 ? "secondary" : "primary"}
        icon={Plus}
      >
        New prize
      </SubmitButton>
      {!hasCodeForAll && (
        <SubmitButton name="intent" value="everyone" look="secondary" icon={BadgePercent}>
          Everyone gets a code
        </SubmitButton>
      )}
      <SubmitButton name="go" value="prize/import" look="quiet" small icon={Upload}>
        Import prizes
      </SubmitButton>
    </>
  );
  return (
    <>
      {error && <FieldError>{error}</FieldError>}
      {prizes.length === 0 ? (
        <EmptyState
          icon={Gift}
          title="What can people win?"
          text="Add your own prize, or give everyone a code for 10% off. You can do both."
        >
          {buttons}
        </EmptyState>
      ) : (
        <>
          <ul aria-label="Prizes" className="space-y-4">
            {prizes.map((prize) => (
              <li key={prize.id} className="flex items-center justify-between gap-2 max-sm:flex-wrap">
                <PrizeSummary prize={prize}>{prize.sentence}</PrizeSummary>
                <div className="ml-auto flex">
                  <SubmitButton
                    name="go"
                    value={`prize/${prize.id}`}
                    look="quiet"
                    small
                    icon={Pencil}
                    aria-label={`Edit ${prize.name}`}
                  >
                    Edit
                  </SubmitButton>
                  <SubmitButton
                    name="remove"
                    value={prize.id}
                    look="quiet"
                    small
                    icon={Trash2}
                    aria-label={`Remove ${prize.name}`}
                  >
                    Remove
                  </SubmitButton>
                </div>
              </li>
            ))}
          </ul>
          <div className="flex flex-wrap gap-2">{buttons}</div>
        </>
      )}
      {prizes.length === 0 && mayHaveNone && (
        <CheckboxField
          name="hasNoPrize"
          label="This campaign has no prize"
          hint="Players are thanked, and nothing is promised."
        />
      )}
    </>
  );
}
