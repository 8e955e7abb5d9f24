import { useField } from "@conform-to/react";
import { Section } from "~/ui/card";
import { FieldError } from "~/ui/field-label";
import { FieldRow, TextArea, TextField } from "~/ui/fields";
import { ListField, type Row, useRows } from "~/ui/list-field";
import { PicturePicker } from "~/ui/picture-picker";
import { TimeLimitField } from "../time-limit-field";
import { ANSWERS, MAX_WEIGHT, QUESTIONS, RESULTS } from "./limits";

const WEIGHTS = Array.from({ length: MAX_WEIGHT + 1 }, (_, points) => points);

export function SettingsFields() {
  return (
    <>
      <Section
        title="Results"
        description="A player gets the result with the most points. In a tie, the one higher in this list wins."
      >
        <ListField name="results" noun="result" {...RESULTS}>
          {(result) => <ResultFields result={result} />}
        </ListField>
      </Section>
      <Section
        title="Questions"
        description={`Each answer gives up to ${MAX_WEIGHT} points to the results that it suits. Add pictures to a question's answers to show them as tiles.`}
      >
        <ListField name="questions" noun="question" {...QUESTIONS} newRow={{ answers: [{}, {}] }}>
          {(question) => (
            <>
              <TextField name={`${question.name}.text`} label="Question" />
              <ListField name={`${question.name}.answers`} noun="answer" {...ANSWERS} within={question}>
                {(answer) => <AnswerFields answer={answer} />}
              </ListField>
            </>
          )}
        </ListField>
      </Section>
      <Section title="Time" description="When the time is up, the answers given so far decide the result.">
        <TimeLimitField />
      </Section>
    </>
  );
}

function ResultFields({ result: { name } }: { result: Row }) {
  return (
    <>
      <PicturePicker name={`${name}.picture`} label="Picture">
        <TextField name={`${name}.title`} label="Title" />
      </PicturePicker>
      <TextArea name={`${name}.text`} label="Description" rows={2} />
      <FieldRow>
        <TextField name={`${name}.buttonUrl`} label="Shop link" placeholder="example.com/shop" optional />
        <TextField name={`${name}.buttonLabel`} label="Label on the shop button" optional />
      </FieldRow>
    </>
  );
}

function AnswerFields({ answer: { name, label } }: { answer: Row }) {
  const results = useRows("results", "result");
  const [weights] = useField(`${name}.weights`);
  const [error] = Object.values(weights.allErrors).flat();
  return (
    <>
      <PicturePicker name={`${name}.picture`} label="Picture" small optional>
        <TextField name={`${name}.text`} label={label} />
      </PicturePicker>
      <div className="flex flex-wrap gap-1.5">
        {results.map((result) => (
          <Weight key={result.name} name={`${name}.weights.${result.id}`} result={result} />
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </>
  );
}

function Weight({ name, result }: { name: string; result: Row }) {
  const [field] = useField<string>(name);
  const [title] = useField<string>(`${result.name}.title`);
  const called = typeof title.value === "string" ? title.value : result.label;
  return (
    <label className="flex max-w-full items-center justify-between max-sm:grow gap-1 rounded-lg border border-line pl-2.5 text-sm text-stone-600 has-[option:checked:not(:first-child)]:border-accent-500 has-[option:checked:not(:first-child)]:bg-accent-50 has-[option:checked:not(:first-child)]:text-stone-900">
      <span className="truncate">{called}</span>
      <select
        name={name}
        aria-label={`Points for ${called}`}
        defaultValue={typeof field.initialValue === "string" ? field.initialValue : "0"}
        className="h-8 shrink-0 rounded-lg px-1 font-bold"
      >
        {WEIGHTS.map((points) => (
          <option key={points} value={points}>
            {points ? `+${points}` : 0}
          </option>
        ))}
      </select>
    </label>
  );
}
