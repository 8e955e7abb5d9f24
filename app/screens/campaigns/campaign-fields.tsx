import type { ReactNode } from "react";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { CAMPAIGN_TYPES } from "~/domain/campaigns/choices";
import { ChoiceCards } from "~/ui/choice-fields";
import { FieldRow, type Option, optionsOf, SelectField, TextArea, TextField } from "~/ui/fields";
import { TimeZoneField } from "../time-zone-field";
import { TypeSketch } from "./type-sketch";

type BasicsProps = { clients: Option[]; isNew?: boolean; moreLanguages?: ReactNode };

export function BasicsFields({ clients, isNew, moreLanguages }: BasicsProps) {
  return (
    <>
      <TextField name="name" label="Campaign name" hint="Visitors see this as the game's headline." />
      <TextArea
        name="description"
        label="Description"
        rows={2}
        hint="A line or two under the headline."
        optional
      />
      <FieldRow>
        {clients.length > 0 && (
          <SelectField
            name="clientId"
            label="Company"
            options={clients}
            hint={
              clients.length === 1 && !clients[0]?.value
                ? "Clients are added under Account, Companies."
                : clients.length > 1 &&
                  !isNew &&
                  "Moving a campaign ends its report, preview and trade-fair links, and removes its integrations but for those that serve all clients."
            }
          />
        )}
        <div>
          <SelectField
            name="language"
            label="Language"
            options={optionsOf(LANGUAGES)}
            hint={!moreLanguages && "Further languages are added under Edit page."}
          />
          {moreLanguages}
        </div>
      </FieldRow>
    </>
  );
}

export function PeriodFields({ zones }: { zones: string[] }) {
  return (
    <div className="@container">
      <div className="grid @3xl:grid-cols-3 grid-cols-1 gap-5 @lg:grid-cols-2">
        <TextField name="startDate" label="Start date" type="datetime-local" />
        <TextField
          name="endDate"
          label="End date"
          type="datetime-local"
          hint="The last minute is included."
        />
        <div className="@max-3xl:col-span-full">
          <TimeZoneField zones={zones} hint="All campaign dates are in this zone." />
        </div>
      </div>
    </div>
  );
}

export function TypeField({ isQuestion }: { isQuestion?: boolean }) {
  const choices = idsOf(CAMPAIGN_TYPES).map((value) => ({
    value,
    label: CAMPAIGN_TYPES[value].name,
    summary: isQuestion ? CAMPAIGN_TYPES[value].summary : undefined,
    picture: isQuestion && <TypeSketch type={value} />,
  }));
  return <ChoiceCards name="type" label="Campaign type" choices={choices} hideLabel={isQuestion} />;
}
