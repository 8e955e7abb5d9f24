import { ChoiceChips } from "~/ui/choice-fields";
import {
  CheckboxField,
  FieldRow,
  type Option,
  optionsOf,
  SelectField,
  ShownWhen,
  TextField,
} from "~/ui/fields";
import { Notice } from "~/ui/notice";
import { RichTextField } from "~/ui/rich-text-field";
import { AttachmentField, PictureField } from "~/ui/upload-fields";

export function PolicyFields() {
  return (
    <>
      <ChoiceChips
        name="policySource"
        label="Text source"
        options={optionsOf({ text: "Plain text", attachments: "Attachments" })}
      />
      <ShownWhen name="policySource" value="text">
        <Notice>
          The starting texts are no legal advice: check them for your country. The organiser, dates, prizes
          and chances are shown above your terms, and always match the campaign.
        </Notice>
        <RichTextField name="privacyText" label="Privacy policy" />
        <RichTextField name="termsText" label="Terms of use" />
      </ShownWhen>
      <ShownWhen name="policySource" value="attachments">
        <AttachmentField name="privacyAttachment" label="Privacy policy (PDF)" />
        <AttachmentField name="termsAttachment" label="Terms of use (PDF)" />
      </ShownWhen>
    </>
  );
}

export function PolicyBackgroundField() {
  return (
    <PictureField
      name="policyBackground"
      label="Background image"
      hint="Heads the legal pages. PNG, JPEG, WebP or SVG, up to 25 MB."
      optional
    />
  );
}

export function ImprintFields({ countries }: { countries: Option[] }) {
  return (
    <>
      <FieldRow>
        <TextField name="legalCompany" label="Legal name" optional />
        <TextField name="legalEmail" label="E-mail" type="email" optional />
        <TextField name="legalAddress" label="Address" optional />
        <TextField name="legalZipCode" label="Zip code" optional />
        <TextField name="legalCity" label="City" optional />
        <SelectField
          name="legalCountry"
          label="Country"
          options={countries}
          placeholder="Choose a country"
          optional
        />
        <TextField name="legalPhone" label="Phone" type="tel" optional />
        <TextField name="legalWebsite" label="Website" inputMode="url" optional />
      </FieldRow>
      <CheckboxField name="showInConnectSection" label="Show the contact details beside the social links" />
    </>
  );
}
