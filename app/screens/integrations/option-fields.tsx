import type { SerializeFrom } from "@remix-run/node";
import { PROVIDERS } from "~/domain/integrations/catalog";
import type { getOptions } from "~/domain/integrations/choose-options.server";
import { EVENTS } from "~/domain/integrations/event-types";
import type { TargetField } from "~/domain/integrations/providers/listing";
import { CheckboxGroup } from "~/ui/checkbox-group";
import { CheckboxField, SelectField } from "~/ui/fields";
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
      {list ? (
        <ListFields {...choices} saved={choices.values.fields} />
      ) : (
        <CheckboxGroup
          name="events"
          label="Send when"
          options={events.map((value) => ({ value, label: EVENTS[value] }))}
        />
      )}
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
