import { Card } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { CheckboxField, optionsOf } from "~/ui/fields";
import { Notice } from "~/ui/notice";

type Props = { hasScore: boolean; mayOpen: boolean; isFixed: boolean; playersReturn: boolean };

export function FormPositionCard({ hasScore, mayOpen, isFixed, playersReturn }: Props) {
  return (
    <Card title="The lead form">
      {mayOpen ? (
        <ChoiceChips
          name="position"
          label="When it comes"
          options={optionsOf({ start: "On the first screen", before: "After a Start button" })}
          hint="On the first screen, one press enters and plays. Either way the form comes before the result, so nobody can play until they win."
        />
      ) : isFixed ? (
        <Notice>
          {playersReturn
            ? "Players come back, so the form comes before their first play."
            : "This game decides a prize, so the form comes first: nobody can play until they win."}
        </Notice>
      ) : (
        <ChoiceChips
          name="position"
          label="When it comes"
          options={optionsOf({ before: "Before the game", after: "After the game" })}
          hint="After the game, more people play, and they can retry before they enter."
        />
      )}
      {hasScore && (
        <CheckboxField
          name="showsLeaderboard"
          label="Show a leaderboard"
          hint="The ten best by first name and initial, if you ask for a name. The form says so, and only those who were told appear."
        />
      )}
    </Card>
  );
}
