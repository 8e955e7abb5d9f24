import { useState } from "react";
import { ColorField } from "~/ui/color-field";
import { FieldRow } from "~/ui/fields";
import { PictureField } from "~/ui/upload-fields";

export function ColorFields({ onPrimary }: { onPrimary?(color: string): void }) {
  return (
    <FieldRow>
      <ColorField name="primaryColor" label="Primary colour" onColor={onPrimary} />
      <ColorField
        name="secondaryColor"
        label="Secondary colour"
        hint="If the two are the same, a matching shade is used."
      />
    </FieldRow>
  );
}

type LogoProps = { sponsor: string; color?: string; logo?: string };

export function BrandFields({ color, ...props }: LogoProps) {
  const [picked, setPicked] = useState<string>();
  return (
    <>
      <ColorFields onPrimary={setPicked} />
      <LogoField {...props} color={picked || color} />
    </>
  );
}

export function LogoField({ sponsor, color, logo }: LogoProps) {
  const art = logo?.startsWith("art:") ? [{ value: logo, label: "The client's logo" }] : [];
  return (
    <PictureField
      name="logo"
      label="Logo"
      hint="SVG or full-colour PNG looks best. JPEG and WebP work too, up to 25 MB."
      ready={[...art, { value: "initials", label: "Use our initials" }]}
      owner={{ name: sponsor, color }}
    />
  );
}

export function ShareImageField() {
  return (
    <PictureField
      name="seoImage"
      label="Share image"
      hint="Shown where the link is shared. 1200 × 630 pixels suits most sites. Up to 25 MB."
      optional
    />
  );
}
