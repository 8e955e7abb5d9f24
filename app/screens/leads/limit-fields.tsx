import { MailOption } from "~/screens/mail/mail-option";
import { ChoiceCards } from "~/ui/choice-fields";
import { FieldRow, optionsOf, SelectField, ShownWhen, TextField } from "~/ui/fields";
import { Notice } from "~/ui/notice";

const PERIODS = { day: "A day", week: "A week, from Monday", campaign: "In all" };
const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, "0")}:00`,
}));

type Props = { timeZone: string; canMail: boolean };

export function LimitFields({ hasRounds, ...props }: Props & { hasRounds: boolean }) {
  if (hasRounds) {
    return (
      <>
        <input type="hidden" name="limit" value="returning" />
        <Notice>In a calendar, each person opens each door once, and is one lead.</Notice>
        <WaysBack {...props} />
      </>
    );
  }
  const limits = [
    { value: "once", label: "Once", summary: "One entry for the whole campaign." },
    { value: "daily", label: "Daily", summary: `A new lead after each midnight in ${props.timeZone}.` },
    { value: "unlimited", label: "Unlimited", summary: "Each entry is another chance, and a new lead." },
    { value: "returning", label: "Players return", summary: "One lead for each person, with many plays." },
  ];
  return (
    <>
      <ChoiceCards
        name="limit"
        label="How often may one person enter?"
        hint="A person is a mailbox: capitals, +tags and Gmail's dots make no new one."
        choices={limits}
      />
      <ShownWhen name="limit" value="returning">
        <FieldRow>
          <TextField name="plays" label="Plays for each person" inputMode="numeric" />
          <SelectField name="per" label="Period" options={optionsOf(PERIODS)} />
        </FieldRow>
        <WaysBack {...props} />
      </ShownWhen>
    </>
  );
}

function WaysBack({ timeZone, canMail }: Props) {
  return (
    <>
      <p className="text-sm text-stone-600">
        The form comes before the game, and only once. Players come back by a personal link, or on a device
        that they ask to remember them.{" "}
        {canMail
          ? "Whoever types a known address is mailed its link."
          : "This server sends no mail, so whoever types a known address can use up its plays."}
      </p>
      <MailOption
        name="reminds"
        label="Offer reminders"
        hint="An unticked box in the form. Those who tick it get a mail when they can play again, unless they have played that day."
        canMail={canMail}
      />
      <ShownWhen name="reminds" value="on">
        <div className="max-w-xs">
          <SelectField name="reminderHour" label={`Send them at (${timeZone})`} options={HOURS} />
        </div>
      </ShownWhen>
    </>
  );
}
