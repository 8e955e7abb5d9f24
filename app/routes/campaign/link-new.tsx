import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { addLink, linkSchema } from "~/domain/campaigns/links/manage-links.server";
import { campaignOrigin } from "~/domain/companies/clients/client-domains.server";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "edit");
  return { origin: campaignOrigin(context, campaign) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), linkSchema, (form) => {
    addLink(context, actor, campaign.id, form);
    return redirectWithToast(`/campaigns/${campaign.id}/publishing/links`, "Link added");
  });
}

export default function NewLink() {
  const { origin } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Add link" closeTo=".." size="small">
      <Form id="link">
        <TextField
          name="slug"
          label="Last part"
          hint={<span className="wrap-anywhere">It follows {origin}/c/ and is never given out again.</span>}
        />
        <TextField
          name="name"
          label="Name"
          optional
          placeholder="Poster at the station"
          hint="Its visits are counted under this name. Visitors can see it in their address bar."
        />
        <DialogButtons closeTo="..">
          <SubmitButton>Add link</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
