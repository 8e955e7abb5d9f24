import type { SerializeFrom } from "@remix-run/node";
import { BookOpen } from "lucide-react";
import { Editable } from "~/screens/campaigns/editable";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonAnchor, PostButton, SubmitButton } from "~/ui/button";
import { Card, Section } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { CheckboxField } from "~/ui/fields";
import { Form } from "~/ui/form";
import type { loadSignOff } from "./changes.server";
import { Differences } from "./differences";

const VERDICTS = {
  approved: <Badge tone="good">Approved</Badge>,
  changes: <Badge tone="bad">Changes asked for</Badge>,
};

export function SignOffCards(signOff: SerializeFrom<typeof loadSignOff>) {
  const { link, needsSignOff, hasPending, verdict, wasApproved, comparisons, answers } = signOff;
  const { campaign, canEdit, linksAreLocal } = useCampaign();
  const book = (
    <ButtonAnchor href={`/campaigns/${campaign.id}/proof`} target="_blank" icon={BookOpen} small>
      Open the proof book
    </ButtonAnchor>
  );
  return (
    <>
      <Card
        title="Client sign-off"
        description={`The proof book shows the screens, the mail, the prizes and the terms of this campaign${hasPending ? " with its pending change" : ""}, in every language.`}
        actions={book}
      >
        <p>
          {verdict ? (
            VERDICTS[verdict]
          ) : (
            <Badge tone="waiting">{wasApproved ? "Changed since the approval" : "Not approved"}</Badge>
          )}
        </p>
        {comparisons.map(({ verdict, name, differences }) => (
          <section key={verdict} className="space-y-3">
            <h3 className="wrap-anywhere font-bold text-stone-900">
              {verdict === "approved"
                ? `What differs from what ${name} approved`
                : `What has changed since ${name} asked for changes`}
            </h3>
            <Differences differences={differences} open={12} />
          </section>
        ))}
        {link && <CopyField label="Link for the client" value={link} />}
        {link && linksAreLocal && <LocalLinkNotice />}
        {canEdit && (
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <PostButton intent={link ? "revoke" : "open"} look={link ? "secondary" : "primary"}>
              {link ? "Revoke the link" : "Create a link for the client"}
            </PostButton>
            <p className="min-w-52 flex-1 text-sm text-stone-600">
              Whoever has it can play, approve or ask for changes without logging in. They also see right
              answers and later doors.
            </p>
          </div>
        )}
      </Card>
      {answers.length > 0 && (
        <Card title="The client's answers" flush>
          <ol>
            {answers.map(({ id, verdict, name, comment, revision, at }) => (
              <li key={id} className="wrap-anywhere space-y-2 border-line border-t px-5 py-4 sm:px-6">
                <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
                  <b className="text-stone-900">{name}</b>
                  {VERDICTS[verdict]}
                  <span className="text-sm text-stone-600">
                    {at} · Revision {revision}
                  </span>
                </p>
                {comment && <p className="whitespace-pre-line">{comment}</p>}
              </li>
            ))}
          </ol>
        </Card>
      )}
      <Editable>
        <Section
          title="Required approval"
          description="For the launch, and for later changes to what visitors are shown or promised."
        >
          <Form id="sign-off" defaultValue={{ needsSignOff }} keepsScroll>
            <CheckboxField
              name="needsSignOff"
              label="Go live only with the client's approval"
              hint="Once it is published, the editor and the game settings keep every save pending. You can still pause, resume, end it earlier, raise a prize's number, add codes and change the limits on one network. Any other change, such as to prizes, dates or rules, is refused until you untick this, which is logged. The client then sees it as a difference."
            />
            <SubmitButton look="secondary">Save</SubmitButton>
          </Form>
        </Section>
      </Editable>
    </>
  );
}
