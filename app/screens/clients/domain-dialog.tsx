import type { recordToPublish } from "~/domain/campaigns/prove-domain.server";
import { SubmitButton } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";

type Props = {
  record: NonNullable<ReturnType<typeof recordToPublish>>;
  serverName: string;
  /** Where the client's links lead meanwhile. */
  inUse: string;
  canProve: boolean;
};

export function DomainDialog({ record, serverName, inUse, canProve }: Props) {
  return (
    <Dialog title="Prove the domain" closeTo="..">
      <Form id="proof" savesNothing>
        <p className="wrap-anywhere">
          Ask whoever manages the DNS of <strong>{record.domain}</strong> to add this TXT record. Until you
          have checked it here, this client's links stay on {inUse}.
        </p>
        <CopyField label="Name" value={record.name} />
        <CopyField label="Value" value={record.value} />
        <p className="wrap-anywhere text-sm text-stone-600">
          Links, QR codes and mail use the domain as soon as the record is found. So have a CNAME point it at{" "}
          {serverName} first. The server's operator must have set up certificates.
        </p>
        {!canProve && <Notice>Only someone who may see personal data can check the record.</Notice>}
        <DialogButtons closeTo="..">
          {canProve && <SubmitButton>Check the record</SubmitButton>}
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
