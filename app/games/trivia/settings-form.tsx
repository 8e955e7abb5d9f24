import { useField } from "@conform-to/react";
import { ChevronRight, Upload } from "lucide-react";
import { useState } from "react";
import { ButtonLink } from "~/ui/button";
import { Section } from "~/ui/card";
import { FieldError } from "~/ui/field-label";
import { CheckboxField, FieldNotes, FieldRow, TextField, useControl } from "~/ui/fields";
import { ListField, type Row, useRows } from "~/ui/list-field";
import { PicturePicker } from "~/ui/picture-picker";
import { TimeLimitField } from "../time-limit-field";
import { ANSWER_IDS, ANSWERS, POINTS, QUESTIONS } from "./limits";

export function SettingsFields({ importUrl }: { importUrl?: string }) {
  return (
    <>
      <Section
        title="Rules"
        description={`A right answer scores ${POINTS}. The clock runs only while a question is open, and decides a tie.`}
      >
        <FieldRow>
          <TextField
            name="questionsPerPlay"
            label="Questions in one play"
            inputMode="numeric"
            hint="Each player gets this many, picked at random. Leave it empty to ask them all."
            optional
          />
          <TimeLimitField />
        </FieldRow>
        <CheckboxField name="shufflesQuestions" label="Random order, also when all questions are asked" />
        <CheckboxField name="shufflesAnswers" label="Show the answers in random order" />
      </Section>
      <Section
        title="Questions"
        description="Where several answers are right, a player must tick all of them and no other."
      >
        {importUrl && (
          <ButtonLink to={importUrl} icon={Upload} small>
            Import questions
          </ButtonLink>
        )}
        <ListField name="questions" noun="question" {...QUESTIONS}>
          {(question) => <QuestionFields question={question} />}
        </ListField>
      </Section>
    </>
  );
}

/** All but the question is folded away, so that a list of 50 can be read. */
function QuestionFields({ question: { name } }: { question: Row }) {
  const [field] = useField<{ text: string }>(name);
  const [answers] = useField(`${name}.answers`);
  const [isNew] = useState(!field.initialValue?.text);
  const isOnly = useRows("questions", "question").length === 1;
  const given = useRows(`${name}.answers`, "answer").map(({ id }) => id);
  const ids = [...new Set([...given, ...ANSWER_IDS])].slice(0, ANSWERS.max);
  return (
    <>
      <TextField name={`${name}.text`} label="Question" />
      <details open={isNew || isOnly || !field.valid} className="group/more">
        <summary className="flex min-h-9 w-fit items-center gap-1.5 rounded-lg font-semibold text-sm text-stone-700 hover:text-stone-900">
          <ChevronRight aria-hidden size={16} className="shrink-0 group-open/more:rotate-90" />
          Answers, explanation and picture
        </summary>
        <div className="space-y-4 pt-2">
          <div className="grid grid-cols-1 gap-2 md:grid-cols-2">
            {ids.map((id, index) => (
              <AnswerLine key={id} id={id} name={`${name}.answers[${index}]`} label={`Answer ${index + 1}`} />
            ))}
          </div>
          {answers.errors && <FieldError>{answers.errors[0]}</FieldError>}
          <TextField name={`${name}.explanation`} label="Explanation after the answer" optional />
          <PicturePicker name={`${name}.picture`} label="Picture" optional>
            <TextField
              name={`${name}.pictureText`}
              label="The picture in words, for screen readers"
              optional
            />
          </PicturePicker>
        </div>
      </details>
    </>
  );
}

function AnswerLine({ id, name, label }: { id: string; name: string; label: string }) {
  const { field, aria } = useControl({ name: `${name}.text`, label, optional: true });
  const [isRight] = useField(`${name}.isRight`);
  return (
    <div>
      <div className="flex gap-1.5">
        <input type="hidden" name={`${name}.id`} value={id} />
        <input
          type="text"
          name={field.name}
          defaultValue={field.initialValue}
          aria-label={label}
          placeholder={label}
          {...aria}
          className="control min-w-0"
        />
        <label className="flex shrink-0 items-center gap-1.5 rounded-lg px-2 font-semibold text-sm text-stone-600 has-checked:bg-green-100 has-checked:text-green-900">
          <input
            type="checkbox"
            name={isRight.name}
            defaultChecked={Boolean(isRight.initialValue)}
            aria-label={`${label} is right`}
            className="size-5 accent-green-700"
          />
          Right
        </label>
      </div>
      <FieldNotes name={field.name} />
    </div>
  );
}
