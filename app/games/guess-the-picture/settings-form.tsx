import { Section } from "~/ui/card";
import { CheckboxField, TextField } from "~/ui/fields";
import { ListField } from "~/ui/list-field";
import { PicturePicker } from "~/ui/picture-picker";
import { TimeLimitField } from "../time-limit-field";
import { ROUNDS, STEPS, WRONG_ANSWERS } from "./limits";

export function SettingsFields() {
  return (
    <>
      <Section
        title="Rules"
        description="The score decides the leaderboard, and who can win a prize that asks for one."
      >
        <CheckboxField
          name="clearsInSteps"
          label="Start each picture as a mosaic"
          hint={`Players clear it step by step. A right answer earns ${STEPS.map((step) => step.points).join(", then ")} points.`}
        />
        <TimeLimitField />
      </Section>
      <Section
        title="Rounds"
        description="Rounds are played in this order. Each player gets the answers in an order of their own."
      >
        <ListField name="rounds" noun="round" {...ROUNDS} newRow={{ wrongAnswers: [{}, {}, {}] }}>
          {(round) => (
            <>
              <PicturePicker name={`${round.name}.picture`} label="Picture">
                <TextField name={`${round.name}.rightAnswer`} label="Right answer" />
              </PicturePicker>
              <TextField
                name={`${round.name}.clue`}
                label="Clue"
                hint="Everyone sees it. It should be enough for a player who cannot see the picture."
              />
              <ListField
                name={`${round.name}.wrongAnswers`}
                noun="wrong answer"
                {...WRONG_ANSWERS}
                within={round}
              >
                {(answer) => <TextField name={`${answer.name}.text`} label={answer.label} />}
              </ListField>
            </>
          )}
        </ListField>
      </Section>
    </>
  );
}
