import { Editable } from "~/screens/campaigns/editable";
import { SubmitButton } from "~/ui/button";
import { TextArea } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form } from "~/ui/form";

type Props = { drawId: string; round: number; url: string; action: string };

export function PasteRound({ drawId, round, url, action }: Props) {
  return (
    <Editable>
      <Fold title="Paste the round in" open>
        <Form id={`round:${drawId}`} keepsScroll className="space-y-3">
          <TextArea
            name="reply"
            label="The beacon's reply"
            hint={
              <>
                On any device that is online, open{" "}
                <a href={url} target="_blank" rel="noreferrer" className="underline">
                  round {round}
                </a>{" "}
                and copy all that it shows. Only the beacon's own signature is accepted.
              </>
            }
          />
          <SubmitButton look="secondary">{action}</SubmitButton>
        </Form>
      </Fold>
    </Editable>
  );
}
