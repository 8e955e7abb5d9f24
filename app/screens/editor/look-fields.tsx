import { idsOf } from "~/domain/basics/ids-of";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { Card } from "~/ui/card";
import { ChoiceCards, GALLERY } from "~/ui/choice-fields";
import { showcaseUrl, Thumbnail } from "~/ui/frames";
import { PictureField } from "~/ui/upload-fields";

type Props = { gameId: string; kitOwnerId?: string };

export function TemplateField({ gameId, kitOwnerId }: Props) {
  const templates = idsOf(TEMPLATES).map((value) => ({
    value,
    label: TEMPLATES[value].name,
    picture: <Thumbnail src={showcaseUrl(value, gameId, kitOwnerId)} title={TEMPLATES[value].name} />,
  }));
  return (
    <Card title="Template">
      <ChoiceCards name="templateId" label="Template" choices={templates} columns={GALLERY} hideLabel />
    </Card>
  );
}

export function BackgroundField() {
  return (
    <PictureField
      name="background"
      label="Background picture"
      hint="It fills the page in place of any scenery, toned with the page's colour so that text stays readable."
      optional
    />
  );
}
