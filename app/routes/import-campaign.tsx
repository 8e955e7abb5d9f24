import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { UPLOAD_LIMITS } from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import { importCampaign, importSchema } from "~/domain/builder/campaign-file/import-campaign.server";
import { authorize } from "~/domain/companies/access/actor";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { FieldRow, SelectField, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { PageHeading, pageTitle } from "~/ui/page-heading";
import { UploadFrame } from "~/ui/upload-fields";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Import a campaign");

export function loader(args: LoaderFunctionArgs) {
  const actor = requireActor(args);
  authorize(actor, "create-campaign");
  return { clients: clientOptions(args.context, actor) };
}

export async function action(args: ActionFunctionArgs) {
  const actor = requireActor(args);
  authorize(actor, "create-campaign");
  const post = await readPost(args.request);
  return handleForm(post, importSchema, async (form) => {
    if (!post.campaignFile) throw new Refused("Choose a file first.", "file");
    const { id, notes } = await importCampaign(args.context, actor, post.campaignFile, form);
    return redirectWithToast(`/campaigns/${id}/publishing`, ["Imported as a draft.", ...notes].join(" "));
  });
}

export default function ImportCampaign() {
  const { clients } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-2xl space-y-6">
      <PageHeading
        title="Import a campaign"
        description="A file from this or another Playfair becomes a draft, with its own brand and imprint."
      />
      <Card>
        <Form id="import" defaultValue={{ clientId: clients[0]?.value }} hasUploads savesNothing>
          <UploadFrame
            kind="campaign"
            name="file"
            label="File"
            hint={`The zip from “Export as a file” in a campaign’s More menu, up to ${UPLOAD_LIMITS.campaign.megabytes} MB.`}
          >
            {null}
          </UploadFrame>
          <FieldRow>
            <SelectField name="clientId" label="For" options={clients} />
            <TextField
              name="firstDay"
              type="date"
              label="First day"
              optional
              hint="All dates move with it. Left empty, they stay."
            />
          </FieldRow>
          <SubmitButton>Import as a draft</SubmitButton>
        </Form>
      </Card>
    </div>
  );
}
