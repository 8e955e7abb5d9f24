import { PRIZE_ART } from "~/domain/basics/files/art";
import { idsOf } from "~/domain/basics/ids-of";
import type { DialogChoices } from "~/domain/prizes/catalogue/dialog-choices";
import type { PrizeForm } from "~/domain/prizes/catalogue/prize-schema";
import {
  CODE_SOURCES,
  DRAW_TYPES,
  REQUIREMENTS,
  USUAL_ODDS,
  VALUE_TYPES,
} from "~/domain/prizes/catalogue/prize-terms";
import { SubmitButton } from "~/ui/button";
import { ChoiceCards, ChoiceChips } from "~/ui/choice-fields";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { CheckboxField, FieldRow, optionsOf, SelectField, ShownWhen, TextArea, TextField } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form, useFormReply } from "~/ui/form";
import { PicturePicker } from "~/ui/picture-picker";
import { HandoverFields, TillFields } from "./handover-fields";

const ODDS = [
  ...USUAL_ODDS.map((value) => ({ value, label: `1/${value} (${100 / Number(value)}%)` })),
  { value: "other", label: "Other" },
];

type Props = { prize?: PrizeForm; hasWinners?: boolean; choices: DialogChoices; closeTo: string };

export function PrizeDialog({ prize, hasWinners, choices, closeTo }: Props) {
  return (
    <Dialog title={prize ? "Edit prize" : "New prize"} closeTo={closeTo}>
      <Form
        id="prize"
        defaultValue={prize ? { ...prize, handover: prize.handover ?? "till" } : choices.blank}
        hasUploads
      >
        <PicturePicker name="image" label="Image" ready={PRIZE_ART} small>
          <TextField name="name" label="Prize name" hint="Short names read best." />
        </PicturePicker>
        <TextArea
          name="description"
          label="Description"
          rows={2}
          hint="What the winner gets, and how to claim it."
        />
        <FieldRow>
          <TextField name="quantity" mayBeEmpty label="Number of prizes" inputMode="numeric" />
          <div className="sm:pt-9">
            <CheckboxField name="unlimited" label="Unlimited" />
          </div>
        </FieldRow>
        {choices.doors.length > 0 && (
          <SelectField
            name="roundId"
            mayBeEmpty
            label="Door"
            placeholder="Every door, or the final draw"
            options={choices.doors}
          />
        )}
        <WayToWin {...choices} />
        <HandoverFields hasWinners={hasWinners} />
        <MoreOptions {...choices} />
        <DialogButtons closeTo={closeTo}>
          <SubmitButton>Save prize</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

function WayToWin({ hasScore, doors, playNoun }: DialogChoices) {
  const ways = idsOf(DRAW_TYPES)
    .filter((way) => way !== "scores" || hasScore)
    .map((value) => ({ value, label: DRAW_TYPES[value].name, summary: DRAW_TYPES[value].summary }));
  return (
    <>
      <ChoiceCards name="drawType" label="How it is won" choices={ways} columns="sm:grid-cols-2" />
      <ShownWhen name="drawType" value="odds">
        <ChoiceChips name="odds" label="Chance of winning" options={ODDS} />
        <ShownWhen name="odds" value="other">
          <TextField name="otherOdds" label="Your own chance" hint="Such as 1 in 25, 3/10 or 2.5%." />
        </ShownWhen>
      </ShownWhen>
      <ShownWhen name="drawType" value={["odds", "moments"]}>
        <CheckboxField name="drawsLeftovers" label="Draw what is left among the entrants" />
      </ShownWhen>
      <ShownWhen name={["drawType", "drawsLeftovers"]} value={["draw", "scores", "on"]}>
        <ChoiceChips
          name="drawTime"
          label="When winners are chosen"
          options={optionsOf({
            ...(doors.length > 0 && { "after-door": "After the door’s day" }),
            "after-end": "After the campaign ends",
            date: "On a date",
          })}
        />
        <ShownWhen name="drawTime" value="date">
          <TextField
            name="drawDate"
            label="Date and time"
            type="datetime-local"
            hint="In the campaign's time zone."
          />
        </ShownWhen>
      </ShownWhen>
      {playNoun && (
        <ShownWhen name="drawType" value="draw">
          <ShownWhen name="drawTime" value={["after-end", "date"]}>
            <TextField
              name="leastPlays"
              label={`Least number of ${playNoun}s`}
              inputMode="numeric"
              hint={`For a final draw: each person with so many gets one ticket. Left empty, each ${playNoun} gives a ticket.`}
              optional
            />
          </ShownWhen>
        </ShownWhen>
      )}
    </>
  );
}

const MORE =
  "availableFrom availableUntil requirement minScore resultId dailyCap codeSource sharedCode valueType amount url barcode uniqueId claimBy validUntil".split(
    " ",
  );

function MoreOptions({ hasScore, hasFinish, results }: DialogChoices) {
  const errors = useFormReply()?.result.error ?? {};
  const isOffered = {
    none: hasFinish,
    finish: hasFinish,
    score: hasScore,
    result: results.length > 0,
  };
  const requirements = idsOf(isOffered)
    .filter((value) => isOffered[value])
    .map((value) => ({ value, label: REQUIREMENTS[value] }));
  return (
    <Fold title="Value, codes, limits and dates" open={MORE.some((name) => errors[name])}>
      <FieldRow>
        <SelectField name="valueType" label="Value type" options={optionsOf(VALUE_TYPES)} />
        <TextField name="amount" label="Amount" inputMode="decimal" optional />
      </FieldRow>
      <TextField name="uniqueId" label="Unique ID" hint="Your own reference." optional />
      <ShownWhen name="handover" value={["till", "online"]}>
        <ChoiceChips
          name="codeSource"
          label="Winners' codes"
          options={optionsOf({ ...CODE_SOURCES, pool: "From a file or shop" })}
          hint="A file or a shop is chosen once the prize is saved."
        />
        <ShownWhen name="codeSource" value="shared">
          <TextField name="sharedCode" label="The code for all winners" />
        </ShownWhen>
      </ShownWhen>
      <TillFields />
      {requirements.length > 0 && (
        <>
          <ChoiceChips name="requirement" label="To have a chance, players must" options={requirements} />
          <ShownWhen name="requirement" value="score">
            <TextField name="minScore" label="Lowest score" inputMode="numeric" />
          </ShownWhen>
          <ShownWhen name="requirement" value="result">
            <SelectField
              name="resultId"
              label="Result"
              placeholder="Choose a result"
              options={results.map(({ id, name }) => ({ value: id, label: name }))}
            />
          </ShownWhen>
        </>
      )}
      <ShownWhen name="drawType" value={["odds", "moments", "everyone"]}>
        <TextField name="dailyCap" label="Most wins in a day" inputMode="numeric" optional />
      </ShownWhen>
      <FieldRow>
        <TextField
          name="availableFrom"
          label="Can be won from"
          type="datetime-local"
          hint="Earlier entries have no chance of it."
          optional
        />
        <TextField
          name="availableUntil"
          label="Can be won until"
          type="datetime-local"
          hint="The last minute to enter for it."
          optional
        />
        <TextField
          name="claimBy"
          label="Claim by"
          type="datetime-local"
          hint="An unclaimed prize then expires."
          optional
        />
        <ShownWhen name="handover" value={["till", "online", "download"]}>
          <TextField
            name="validUntil"
            label="Valid until"
            type="datetime-local"
            hint="The last minute to redeem it."
            optional
          />
        </ShownWhen>
      </FieldRow>
    </Fold>
  );
}
