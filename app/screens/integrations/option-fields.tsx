import { useField } from "@conform-to/react";
import type { SerializeFrom } from "@remix-run/node";
import { PROVIDERS } from "~/domain/integrations/catalog";
import type { getOptions } from "~/domain/integrations/choose-options.server";
import { EVENTS, type EventType } from "~/domain/integrations/event-types";
import type { TargetField } from "~/domain/integrations/providers/listing";
import { FieldLabel } from "~/ui/field-label";
import { CheckboxField, FieldNotes, SelectField } from "~/ui/fields";
import { Notice } from "~/ui/notice";
import { ListFields } from "./list-fields";

export type Choices = SerializeFrom<ReturnType<typeof getOptions>>;

const SHARED = "This connection serves several clients, so an administrator chooses where it sends to.";

export function OptionFields(choices: Choices) {
  const { target, list, events } = PROVIDERS[choices.provider];
  return (
    <>
      {target && (
        <TargetChoice
          {...target}
          {...(!choices.mayChooseTarget && { hint: SHARED, whenNone: "Ask an administrator to choose one." })}
          targets={choices.targets}
        />
      )}
      {list ? <ListFields {...choices} saved={choices.values.fields} /> : <EventBoxes events={events} />}
      {list?.hasTags && (
        <>
          <CheckboxField name="tagsCampaign" label="Tag with the campaign's name" />
          <CheckboxField
            name="tagsResult"
            label="Tag with the result"
            hint="Winner, the prize, and a quiz's result, each after the campaign's name."
          />
        </>
      )}
    </>
  );
}

function TargetChoice({ label, prompt, hint, whenNone, targets }: TargetField & Pick<Choices, "targets">) {
  const options = targets.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {targets.length === 0 && <Notice tone="warning">{whenNone}</Notice>}
      <SelectField name="targetId" label={label} placeholder={prompt} options={options} hint={hint} />
    </>
  );
}

function EventBoxes({ events }: { events: EventType[] }) {
  const [field] = useField<string[]>("events");
  const chosen: unknown[] = [field.initialValue].flat();
  return (
    <fieldset className="min-w-0" aria-describedby={field.errors && field.errorId}>
      <legend>
        <FieldLabel label="Send when" />
      </legend>
      <div className="grid grid-cols-1 gap-x-6 sm:grid-cols-2">
        {events.map((event) => (
          <label key={event} className="flex min-h-9 items-center gap-3 font-medium text-stone-800">
            <input
              type="checkbox"
              name="events"
              value={event}
              defaultChecked={chosen.includes(event)}
              className="size-5 shrink-0 accent-accent-600"
            />
            {EVENTS[event]}
          </label>
        ))}
      </div>
      <FieldNotes name="events" />
    </fieldset>
  );
}
