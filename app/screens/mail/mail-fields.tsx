import { useField } from "@conform-to/react";
import { CheckboxGroup } from "~/ui/checkbox-group";
import { FieldRow, ShownWhen, TextField } from "~/ui/fields";
import { RichTextField } from "~/ui/rich-text-field";
import { PictureField } from "~/ui/upload-fields";
import { InsertPlaceholder } from "./insert-placeholder";
import { MailOption } from "./mail-option";

export type Member = { id: string; name: string };

export function SenderFields({ canMail, team = [] }: { canMail: boolean; team?: Member[] }) {
  const [named] = useField<string[]>("notifyMembers");
  const hasChoice = team.length > 1 || team.some(({ id }) => [named.initialValue].flat().includes(id));
  return (
    <>
      <FieldRow>
        <TextField name="senderName" label="Sender name" />
        <TextField name="replyTo" label="Reply to" type="email" optional />
      </FieldRow>
      <MailOption
        name="notifyTeam"
        label="Notify the team of each winner"
        hint={
          hasChoice
            ? "The e-mail names the prize, but not the winner."
            : "The account's owner gets an e-mail."
        }
        canMail={canMail}
      />
      {hasChoice && (
        <ShownWhen name="notifyTeam" value="on">
          <CheckboxGroup
            name="notifyMembers"
            label="Who is notified"
            hint="Members who can open this campaign. With nobody ticked, the account's owner."
            options={team.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </ShownWhen>
      )}
      <MailOption
        name="notifySponsor"
        label="Notify the sponsor of each winner"
        hint="They learn which prize was won, but not by whom."
        canMail={canMail}
      />
      <ShownWhen name="notifySponsor" value="on">
        <FieldRow>
          <TextField name="sponsorName" label="Sponsor's name" />
          <TextField name="sponsorEmail" label="Sponsor's e-mail" type="email" />
        </FieldRow>
      </ShownWhen>
    </>
  );
}

export function WinnerMailFields() {
  return (
    <>
      <InsertPlaceholder>
        <TextField name="subject" label="Subject" />
        <TextField name="introduction" label="Introduction" hint="The e-mail's headline." optional />
        <RichTextField
          name="body"
          label="Body"
          height={300}
          hint="The prize, the winner's code and a link to it always follow your text."
        />
      </InsertPlaceholder>
      <PictureField
        name="mailBackground"
        label="Background"
        hint="Around the mail. PNG, JPEG, WebP or SVG, up to 25 MB."
        optional
      />
      <PictureField
        name="prizeImage"
        label="Prize image"
        hint="In place of each prize's own picture. PNG, JPEG, WebP or SVG, up to 25 MB."
        optional
      />
    </>
  );
}
