import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { newRowId } from "~/domain/basics/rows";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import { takeOffList } from "~/domain/leads/winner-listing.server";
import { backToEditor, readEdit } from "~/screens/editor/editor.server";
import { ListedWinners } from "~/screens/editor/listed-winners";
import { SectionFields } from "~/screens/editor/section-fields";
import { requireSection, sectionPage } from "~/screens/editor/section-page.server";
import { PLACES } from "~/sections/contract";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { optionsOf } from "~/ui/fields";
import { Form, FormBar, SaveButtons } from "~/ui/form";
import { ListField } from "~/ui/list-field";
import { Notice } from "~/ui/notice";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

export const handle = { takesFiles: true };

export const loader = (args: LoaderFunctionArgs) => sectionPage(args);

export async function action(args: ActionFunctionArgs) {
  requireSection(args);
  const { context, actor, campaign, post, saved } = await readEdit(args, { hasUploads: true });
  const { kindId, kind, stored, ...at } = requireSection(args);
  const [intent, awardId] = post.fields.get("intent")?.split(" ") ?? [];
  if (intent === "take-off") {
    takeOffList(context, actor, campaign.id, Number(awardId));
    return backToEditor(campaign, `sections/${kindId}/${at.id}`, "Name taken off");
  }
  return handleForm(stored ? onlyChanges(post, stored) : post, sectionSchema(kind), (form) => {
    const id = at.id === "new" ? newRowId(context.random) : at.id;
    saveSection(context, actor, campaign.id, { ...form, id, kind: kindId });
    return saved(`sections/${kindId}/${id}`, stored ? "Section saved" : "Section added");
  });
}

export default function EditSection() {
  const { id, name, fields, items, values, isStored, listed } = useLoaderData<typeof loader>();
  return (
    <div data-shows="start" data-at={`#section-${id}`} className="space-y-5">
      {!isStored && id !== "new" && (
        <Notice tone="warning">This section has been removed. Saving adds it again.</Notice>
      )}
      <Form key={`${name} ${id}`} id="section" defaultValue={values} hasUploads keepsScroll>
        <Card title={name}>
          <SectionFields fields={fields} />
          {items && (
            <ListField name="items" noun={items.noun} min={1} max={items.max}>
              {(row) => <SectionFields fields={items.fields} within={row.name} />}
            </ListField>
          )}
          <ChoiceChips
            name="place"
            label="Place"
            options={optionsOf(PLACES)}
            hint="On a phone and in a pop-up, what is beside the game comes first under it."
          />
        </Card>
        <FormBar className="justify-between">
          <ButtonLink to="../sections" look="quiet">
            All sections
          </ButtonLink>
          <div className="flex flex-wrap gap-3">
            <SaveButtons label={isStored ? "Save changes" : "Add section"} />
          </div>
        </FormBar>
      </Form>
      {listed && <ListedWinners {...listed} />}
    </div>
  );
}
