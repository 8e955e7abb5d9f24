import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { Eye, Rocket, Trash2 } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { UntranslatedNotice } from "~/screens/editor/translation-notice";
import { ButtonAnchor, PostButton, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { TextField } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form, useFormReply } from "~/ui/form";
import { Notice } from "~/ui/notice";
import type { loadHistory } from "./changes.server";
import { Differences } from "./differences";

type History = SerializeFrom<typeof loadHistory>;
type Props = { pending: NonNullable<History["pending"]>; needsSignOff: boolean };

export function PendingCard({ pending, needsSignOff }: Props) {
  const { revision, author, differences, untranslated, obstacle, due, dueAt } = pending;
  const { campaign, canEdit } = useCampaign();
  const hasError = useFormReply()?.result.error?.dueAt !== undefined;
  const isEmpty = differences.length === 0;
  const preview = (
    <ButtonAnchor href={`/preview/${campaign.id}/pending`} target="_blank" icon={Eye} small>
      Preview it
    </ButtonAnchor>
  );
  return (
    <Card
      title="Pending change"
      description={
        isEmpty
          ? "Nothing differs yet. What is saved in the editor and the game settings collects here."
          : `Visitors do not see it yet. Last saved by ${author}.`
      }
      actions={!isEmpty && preview}
    >
      {!isEmpty && <Differences differences={differences} open={12} />}
      {!isEmpty && <UntranslatedNotice languages={untranslated} />}
      {due && (
        <Notice>
          {due.hasPassed
            ? `It was due on ${due.shown}.`
            : `It is set to go live on ${due.shown}, with all that is saved until then.`}
          {due.hasPassed && needsSignOff && " It goes live as soon as the client approves it."}
        </Notice>
      )}
      {obstacle && !isEmpty && (
        <Notice tone="warning">
          {obstacle}{" "}
          {needsSignOff && (
            <Link to="../sign-off" className="link">
              Open the sign-off
            </Link>
          )}
        </Notice>
      )}
      {canEdit && (
        <div className="flex flex-wrap gap-2">
          {!isEmpty && (
            <PostButton intent={`live:${revision}`} icon={Rocket} disabled={Boolean(obstacle)}>
              Put it live now
            </PostButton>
          )}
          <PostButton intent={`discard:${revision}`} look="secondary" icon={Trash2}>
            {isEmpty ? "Stop keeping changes pending" : "Discard it"}
          </PostButton>
        </div>
      )}
      {canEdit && !isEmpty && (
        <Fold title={due ? "Change the time" : "Put it live at a set time"} open={hasError}>
          <Form key={dueAt} id="due" defaultValue={{ dueAt }} keepsScroll className="max-w-xs space-y-3">
            <input type="hidden" name="revision" value={revision ?? ""} />
            <TextField
              name="dueAt"
              label="Date and time"
              type="datetime-local"
              hint={`In ${campaign.timeZone}.`}
            />
            <SubmitButton look="secondary">Set the time</SubmitButton>
          </Form>
          {due && (
            <PostButton intent="unschedule" look="quiet" small>
              Put it live by hand instead
            </PostButton>
          )}
        </Fold>
      )}
    </Card>
  );
}
