import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import {
  applyCustomTemplate,
  removeCustomTemplate,
  saveCustomTemplate,
} from "~/domain/builder/editor/custom-templates.server";
import { lookOf, updateLook } from "~/domain/builder/editor/edit-page.server";
import { resetToKit } from "~/domain/campaigns/brand/kits.server";
import { lookSchema } from "~/domain/campaigns/brand/look-schema";
import { customTemplateSchema } from "~/domain/campaigns/editor-schema";
import { BrandCards } from "~/screens/brand/brand-cards";
import { withRemedy } from "~/screens/brand/brand-form.server";
import { CustomTemplates } from "~/screens/editor/custom-templates";
import { backToEditor, readEdit, requireEdited } from "~/screens/editor/editor.server";
import { KitNotice } from "~/screens/editor/kit-notice";
import { describeLook } from "~/screens/editor/look.server";
import { BackgroundField, TemplateField } from "~/screens/editor/look-fields";
import { Form, SaveBar } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  return describeLook(context, actor, campaign);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, post, saved } = await readEdit(args, { hasUploads: true });
  const [intent, id = ""] = post.fields.get("intent")?.split(" ") ?? [];
  if (intent === "kit") {
    resetToKit(context, actor, campaign.id);
    return saved("look", "Brand kit applied");
  }
  if (intent === "apply") {
    applyCustomTemplate(context, actor, campaign.id, id);
    return saved("look", "Template applied");
  }
  if (intent === "remove") {
    removeCustomTemplate(context, actor, id);
    return backToEditor(campaign, "look", "Template removed");
  }
  if (post.fields.get("form") === "custom") {
    return handleForm(post, customTemplateSchema, ({ name }) => {
      saveCustomTemplate(context, actor, campaign.id, name);
      return backToEditor(campaign, "look", "Template saved");
    });
  }
  return handleForm(onlyChanges(withRemedy(post), lookOf(campaign)), lookSchema, (form) => {
    updateLook(context, actor, campaign.id, form);
    return saved("look");
  });
}

export default function Look() {
  const { look, gameId, sponsor, typefaces, kit, kitOwnerId, custom, customLock } =
    useLoaderData<typeof loader>();
  const extra = { name: "background", field: <BackgroundField /> };
  return (
    <>
      <KitNotice key={kit.differs.join()} {...kit} />
      {/* Applying a custom template or the kit changes the fields from outside the form. */}
      <Form key={JSON.stringify(look)} id="look" defaultValue={look} hasUploads keepsScroll>
        <TemplateField gameId={gameId} kitOwnerId={kitOwnerId} />
        <BrandCards sponsor={sponsor} fields={look} typefaces={typefaces} extra={extra} />
        <SaveBar />
      </Form>
      {custom && <CustomTemplates templates={custom} lock={customLock} />}
    </>
  );
}
