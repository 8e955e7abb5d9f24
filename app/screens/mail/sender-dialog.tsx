import { Send } from "lucide-react";
import { PostButton, SubmitButton } from "~/ui/button";
import { Accordion } from "~/ui/card";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { FieldRow, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";

type Props = {
  name: string;
  isClient: boolean;
  fields: { address: string; host: string; port: number; username: string };
  /** The address from which mail leaves without this sender. */
  fallback: string | null;
  testTo: string;
};

export function SenderDialog({ name, isClient, fields, fallback, testTo }: Props) {
  return (
    <Dialog title={`Sender of ${name}`} closeTo="..">
      <Form id="sender" defaultValue={fields} keepsScroll>
        <TextField
          name="address"
          label="From address"
          type="email"
          autoComplete="off"
          hint={`For all mail of ${isClient ? "this client's campaigns" : "your own campaigns, and of clients without a sender"}. Each campaign sets the name before it.`}
        />
        <FieldRow>
          <TextField
            name="host"
            label="SMTP host"
            autoComplete="off"
            inputMode="url"
            hint="Such as smtp.example.com."
          />
          <TextField name="port" label="Port" inputMode="numeric" hint="587 for STARTTLS, 465 for TLS." />
        </FieldRow>
        <FieldRow>
          <TextField name="username" label="User name" autoComplete="off" optional />
          <TextField
            name="password"
            label="Password"
            type="password"
            autoComplete="new-password"
            placeholder={fields.username ? "Saved. Leave empty to keep it." : undefined}
            optional
          />
        </FieldRow>
        <p className="text-sm text-stone-600">
          A test mail goes to {testTo}. Nothing is saved unless the mail server takes it.
        </p>
        <DialogButtons closeTo="..">
          <SubmitButton icon={Send}>Send test and save</SubmitButton>
        </DialogButtons>
      </Form>
      {fields.address && (
        <Accordion title="Remove this sender">
          <p>
            {fallback
              ? `Mail will leave from ${fallback} again, also what is waiting.`
              : "This server has no address of its own, so mail will wait until there is another sender."}
          </p>
          <PostButton intent="remove" look="danger">
            Remove sender
          </PostButton>
        </Accordion>
      )}
    </Dialog>
  );
}
