import { Section } from "~/ui/card";
import { CheckboxField, ShownWhen, TextField } from "~/ui/fields";
import { ListField } from "~/ui/list-field";
import { WRONG_ANSWERS } from "./limits";

export function SettingsFields() {
  return (
    <Section
      title="Qualifying question"
      description="Without one, whoever sends the form takes part. A change applies to those who enter after it."
    >
      <CheckboxField
        name="asksQuestion"
        label="Ask a question after the form"
        hint="Each entry has one try. Only the right answer gets a ticket or wins a prize, and the form and the terms say so."
      />
      <ShownWhen name="asksQuestion" value="on">
        <TextField name="question" label="Question" />
        <TextField
          name="rightAnswer"
          label="Right answer"
          hint="Each player gets the answers in an order of their own."
        />
        <ListField name="wrongAnswers" noun="wrong answer" {...WRONG_ANSWERS}>
          {(answer) => <TextField name={`${answer.name}.text`} label="Answer" />}
        </ListField>
      </ShownWhen>
    </Section>
  );
}
