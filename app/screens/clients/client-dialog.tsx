import { READY_ART } from "~/domain/basics/files/art";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { ImprintFields } from "~/screens/campaigns/legal-fields";
import { SubmitButton } from "~/ui/button";
import { Accordion } from "~/ui/card";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { type Option, optionsOf, SelectField, TextField } from "~/ui/fields";
import { Form, useFormReply } from "~/ui/form";
import { PictureField } from "~/ui/upload-fields";
import { effectOfRenaming, type NamedAfter } from "./effect-of-renaming";

type Props = {
  title: string;
  submit: string;
  fields: { name?: string; logo: string };
  /** Only of a client that exists. */
  namedAfter?: NamedAfter;
  countries: Option[];
  serverName: string;
};

export function ClientDialog({ title, submit, fields, namedAfter, countries, serverName }: Props) {
  return (
    <Dialog title={title} closeTo="..">
      <Form id="client" defaultValue={fields} hasUploads>
        <TextField
          name="name"
          label="Company name"
          autoComplete="off"
          hint={namedAfter && effectOfRenaming(namedAfter)}
        />
        <PictureField
          name="logo"
          label="Logo"
          owner={{ name: fields.name ?? "A B" }}
          ready={[{ value: "initials", label: "Initials" }, ...READY_ART.slice(4, 11)]}
        />
        <SelectField
          name="language"
          mayBeEmpty
          label="Language"
          placeholder="That of their campaigns"
          options={optionsOf(LANGUAGES)}
          hint="For this client's proof books, reports and invitation mails."
        />
        <TextField
          name="domain"
          label="Own domain"
          inputMode="url"
          autoComplete="off"
          placeholder="win.example.com"
          hint={`For this client's links, QR codes and mail, once you have proven it with a DNS record. It must also point at ${serverName}.`}
          optional
        />
        <Imprint countries={countries} />
        <DialogButtons closeTo="..">
          <SubmitButton>{submit}</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

function Imprint({ countries }: { countries: Option[] }) {
  const wrong = Object.keys(useFormReply()?.result.error ?? {});
  return (
    <Accordion
      title="Imprint"
      description="This client's new campaigns start with these details."
      open={wrong.some((name) => name.startsWith("legal"))}
    >
      <ImprintFields countries={countries} />
    </Accordion>
  );
}
