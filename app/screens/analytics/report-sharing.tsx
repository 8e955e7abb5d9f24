import { ExternalLink, Link2 } from "lucide-react";
import { CADENCES, MAX_RECIPIENTS } from "~/domain/analytics/client-report/cadences";
import type { Sharing } from "~/domain/analytics/client-report/share-report.server";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { ButtonAnchor, PostButton, SubmitButton } from "~/ui/button";
import { Accordion } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { optionsOf, SelectField, TextArea } from "~/ui/fields";
import { Form, useFormReply } from "~/ui/form";
import { Notice } from "~/ui/notice";

/** A report's link, and who is mailed it. */
export function ReportSharing({ linksAreLocal, ...sharing }: Sharing & { linksAreLocal: boolean }) {
  const { link, language, cadence, recipients } = sharing;
  if (!link)
    return (
      <div className="flex justify-end">
        <PostButton intent="open" icon={Link2}>
          Create link
        </PostButton>
      </div>
    );
  return (
    <>
      <CopyField label="Report link" value={link} />
      {linksAreLocal && <LocalLinkNotice />}
      <p className="text-sm text-stone-600">
        Its language is {LANGUAGES[language]}. A client's language is set with its name and logo.
      </p>
      <Form id="report-mail" defaultValue={{ cadence, recipients: recipients.join("\n") }}>
        <ByMail {...sharing} />
      </Form>
      <div className="flex flex-wrap justify-end gap-3">
        <PostButton intent="revoke" look="secondary">
          Revoke link
        </PostButton>
        <ButtonAnchor href={link} target="_blank" look="primary" icon={ExternalLink}>
          Open report
        </ButtonAnchor>
      </div>
    </>
  );
}

function ByMail({ cadence, canMail, failure }: Sharing) {
  const hasReply = Boolean(useFormReply());
  return (
    <Accordion title="Send it by mail" description={CADENCES[cadence]} open={hasReply || Boolean(failure)}>
      {!canMail && <Notice tone="warning">No report is sent until mail is set up.</Notice>}
      {failure && <Notice tone="warning">A report could not be delivered: {failure}</Notice>}
      <SelectField name="cadence" label="When" options={optionsOf(CADENCES)} />
      <TextArea
        name="recipients"
        label="To"
        hint={`Up to ${MAX_RECIPIENTS} addresses. The mail holds the link, and stops when you revoke it.`}
      />
      <SubmitButton>Save</SubmitButton>
    </Accordion>
  );
}
