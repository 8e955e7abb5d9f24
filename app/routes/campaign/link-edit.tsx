import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { getLink, linkNameSchema, nameLink, removeLink } from "~/domain/campaigns/links/manage-links.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { PostButton, SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "edit");
  return getLink(context, campaign, args.params.linkSlug);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { slug } = loader(args);
  const list = `/campaigns/${campaign.id}/publishing/links`;
  const post = await readPost(args.request);
  if (post.fields.get("intent") === "remove")
    return attemptThenRedirect(list, "Link removed", () => removeLink(context, actor, campaign.id, slug));
  return handleForm(post, linkNameSchema, ({ name }) => {
    nameLink(context, actor, campaign.id, { slug, name });
    return redirectWithToast(list, "Link saved");
  });
}

export default function EditLink() {
  const { slug, name } = useLoaderData<typeof loader>();
  return (
    <Dialog title={`/c/${slug}`} closeTo=".." size="small">
      <Form id="link" defaultValue={{ name }}>
        <TextField
          name="name"
          label="Name"
          optional
          hint="Visits so far keep the name that they came under."
        />
        <DialogButtons closeTo="..">
          <SubmitButton>Save</SubmitButton>
        </DialogButtons>
      </Form>
      {useCampaign().campaign.status === "draft" && (
        <div className="flex items-center justify-between gap-4 border-line border-t pt-4">
          <p className="text-sm text-stone-600">A removed link never works, and cannot be taken again.</p>
          <PostButton intent="remove" look="danger" small>
            Remove
          </PostButton>
        </div>
      )}
    </Dialog>
  );
}
