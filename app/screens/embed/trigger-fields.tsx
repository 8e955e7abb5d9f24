import { useFormMetadata } from "@conform-to/react";
import type { ReactNode } from "react";
import { DEVICES } from "~/domain/campaigns/embed/reach";
import { readTrigger, TRIGGER_DEFAULTS, TRIGGER_FIELDS, TRIGGERS } from "~/domain/campaigns/embed/triggers";
import { Button, SubmitButton } from "~/ui/button";
import { ChoiceChips } from "~/ui/choice-fields";
import { FieldError } from "~/ui/field-label";
import { CheckboxField, optionsOf, ShownWhen, TextField } from "~/ui/fields";
import { useCampaign } from "../campaigns/use-campaign";

const LABELS = {
  delay: "Seconds after the page loads",
  depth: "Percent of the page scrolled",
  selector: "CSS selector of the button or link",
};

const NAMES = Object.keys(TRIGGER_DEFAULTS);

/** The trigger as it stands in the form, saved or not, so that the snippet never says another. */
export function useTypedTrigger() {
  const { value, initialValue, allErrors } = useFormMetadata<Record<string, string>>();
  return {
    ...readTrigger(new URLSearchParams(NAMES.map((name) => [name, value?.[name] ?? ""]))),
    isEdited: NAMES.some((name) => value?.[name] !== initialValue?.[name]),
    hasReach:
      Boolean(initialValue?.paths || initialValue?.tab || allErrors.paths) || initialValue?.devices !== "all",
    wasRefused: NAMES.some((name) => allErrors[name]),
  };
}

export function ReachFields() {
  return (
    <>
      <TextField
        name="paths"
        label="Opens by itself only on these paths"
        hint="With spaces between. * stands for anything, and ! excludes: /products/* !/products/sale*"
        optional
      />
      <ChoiceChips name="devices" label="Opens by itself on these devices" options={optionsOf(DEVICES)} />
      <CheckboxField
        name="tab"
        label="Leave a small tab when the game is closed"
        hint="It opens the game again, or shows the code of an online prize that was won."
      />
    </>
  );
}

/** `children` are further settings, above the button that saves the trigger. */
export function TriggerFields({ children }: { children: ReactNode }) {
  const { problem, isEdited, wasRefused } = useTypedTrigger();
  const { canEdit } = useCampaign();
  return (
    <div className="space-y-4">
      <ChoiceChips name="trigger" label="The game opens" options={optionsOf(TRIGGERS)} />
      {Object.entries(TRIGGER_FIELDS).map(([trigger, name]) => (
        <ShownWhen key={name} name="trigger" value={trigger}>
          <div className="max-w-xs">
            <TextField
              name={name}
              label={LABELS[name]}
              inputMode={name === "selector" ? "text" : "numeric"}
            />
          </div>
        </ShownWhen>
      ))}
      <ShownWhen name="trigger" value="exit">
        <p className="text-sm text-stone-600">
          When the mouse leaves the page at the top. Touch screens have no exit intent.
        </p>
      </ShownWhen>
      {children}
      {problem && !wasRefused && <FieldError>{problem}</FieldError>}
      {canEdit && isEdited && (
        <SubmitButton look="secondary" small>
          Save trigger
        </SubmitButton>
      )}
      <noscript>
        <Button type="submit" formMethod={canEdit ? undefined : "get"} formAction="#embed" small>
          Update the snippet
        </Button>
      </noscript>
    </div>
  );
}
