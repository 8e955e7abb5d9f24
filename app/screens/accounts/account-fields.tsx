import { Link } from "@remix-run/react";
import { READY_ART } from "~/domain/basics/files/art";
import { FieldRow, type Option, SelectField, TextField } from "~/ui/fields";
import { AVATAR_COLOR } from "~/ui/picture";
import { PictureField } from "~/ui/upload-fields";

export function PersonFields() {
  return (
    <>
      <FieldRow>
        <TextField name="firstName" label="First name" autoComplete="given-name" />
        <TextField name="lastName" label="Last name" autoComplete="family-name" />
      </FieldRow>
      <TextField name="email" label="E-mail" type="email" autoComplete="email" />
    </>
  );
}

export function ProfileFields({ countries, nameHint }: { countries: Option[]; nameHint?: string }) {
  return (
    <FieldRow>
      <TextField name="company" label="Company" autoComplete="organization" hint={nameHint} />
      <TextField name="contactEmail" label="Contact e-mail" type="email" />
      <TextField name="website" label="Website" inputMode="url" autoComplete="url" optional />
      <TextField name="phone" label="Phone" type="tel" autoComplete="tel" optional />
      <TextField name="address" label="Address" autoComplete="street-address" optional />
      <TextField name="zipCode" label="Zip code" autoComplete="postal-code" optional />
      <TextField name="city" label="City" autoComplete="address-level2" optional />
      <SelectField
        name="country"
        label="Country"
        options={countries}
        placeholder="Choose a country"
        optional
      />
    </FieldRow>
  );
}

export function PrivacyText() {
  return (
    <p className="text-stone-700">
      Your account, your campaigns and their leads are stored on this server. They go elsewhere only by mail,
      and to the services that you connect. We set a cookie to keep you logged in. The people who play your
      games get none, unless you add Google's tag and they agree to it. See the{" "}
      <Link to="/privacy-policy" target="_blank" className="link">
        privacy policy
      </Link>{" "}
      and the{" "}
      <Link to="/terms-and-conditions" target="_blank" className="link">
        terms and conditions
      </Link>
      .
    </p>
  );
}

const AVATARS = [
  { value: "initials", label: "Initials" },
  ...READY_ART.filter(({ value }) => /cat-face|fox|penguin|owl|octopus|butterfly|sunflower/.test(value)),
];

/** `owner` is the name for the initials, once there is one. */
export function AvatarField({ owner = "A B" }: { owner?: string }) {
  return (
    <PictureField
      name="picture"
      label="Picture"
      ready={AVATARS}
      owner={{ name: owner, color: AVATAR_COLOR }}
    />
  );
}

export function YourPasswordField() {
  return (
    <TextField name="currentPassword" label="Your password" type="password" autoComplete="current-password" />
  );
}
