import { Link } from "@remix-run/react";
import { LIMIT_HOURS } from "~/domain/campaigns/network-limits";
import { ChoiceCards } from "~/ui/choice-fields";
import { FieldRow, ShownWhen, TextField } from "~/ui/fields";
import { Notice } from "~/ui/notice";

const CHOICES = [
  { value: "limited", label: "Limited", summary: "Past a few wins or tries, you check first." },
  { value: "event", label: "At an event", summary: "A crowd on one Wi-Fi is expected. No limits." },
  { value: "unlimited", label: "Warnings only", summary: "You are told of a burst. Nothing is held." },
];

export function NetworkFields({ hasNoLimits }: { hasNoLimits: boolean }) {
  return (
    <>
      {hasNoLimits && (
        <Notice tone="warning">
          One script could take all the prizes before you are told. Choose Limited to prevent that.
        </Notice>
      )}
      <ChoiceCards
        name="networks"
        label="What may one network win?"
        hint="A network is one internet connection. Everyone can enter, at the same odds. A kiosk is never limited."
        choices={CHOICES}
      />
      <ShownWhen name="networks" value="limited">
        <FieldRow>
          <TextField
            name="networkWins"
            mayBeEmpty
            label={`Wins in ${LIMIT_HOURS} hours`}
            hint="Further wins are held until you release them."
            inputMode="numeric"
          />
          <TextField
            name="rankedTries"
            mayBeEmpty
            label={`Ranked tries in ${LIMIT_HOURS} hours`}
            hint="For a leaderboard or best scores. Each Start counts."
            inputMode="numeric"
          />
        </FieldRow>
        <p className="text-sm text-stone-600">
          A win is also held if it would give one network more than half of the limited instant prizes on
          offer, in all or for that day. Its first is exempt, so a single prize can go to anyone’s first
          entry. Entries from this server’s own address are exempt from the half too.
        </p>
      </ShownWhen>
      <Link to="suspicious" className="link inline-block text-sm">
        See the suspicious entries
      </Link>
    </>
  );
}
