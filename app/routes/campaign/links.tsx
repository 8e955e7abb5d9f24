import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { ArrowLeft, Plus } from "lucide-react";
import { chooseSlug, linksOf, slugSchema } from "~/domain/campaigns/links/manage-links.server";
import { LocalLinkNotice, QrDownloads } from "~/screens/campaigns/share-link";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Elsewhere } from "~/screens/search/elsewhere";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Links");

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "view");
  return { slug: campaign.slug, links: linksOf(context, campaign) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), slugSchema, ({ slug }) => {
    chooseSlug(context, actor, campaign.id, slug);
    return redirectWithToast(`/campaigns/${campaign.id}/publishing/links`, "Link saved");
  });
}

export default function Links() {
  const { slug, links } = useLoaderData<typeof loader>();
  const { campaign, canEdit, linksAreLocal } = useCampaign();
  const isDraft = campaign.status === "draft";
  return (
    <div className="max-w-3xl space-y-6">
      <div>
        <ButtonLink to={`/campaigns/${campaign.id}/publishing`} icon={ArrowLeft} small>
          Back to publishing
        </ButtonLink>
      </div>
      {linksAreLocal && <LocalLinkNotice />}
      <Card
        title="Main link"
        description={isDraft ? "You can choose its last part until you publish." : "It never changes."}
      >
        <CopyField label="Link" value={campaign.url} />
        {isDraft && canEdit && (
          <Form id="slug" defaultValue={{ slug }}>
            <TextField name="slug" label="Last part" hint="The present link stays, as a further one." />
            <SubmitButton>Change link</SubmitButton>
          </Form>
        )}
        <Elsewhere settings={{ "How the link looks when it is shared": "general#general-seoTitle" }} />
      </Card>
      <Card
        title="Further links"
        description="One for each channel or poster. A named link and its QR code are sources in the statistics."
        actions={
          canEdit && (
            <ButtonLink to="new" icon={Plus} small preventScrollReset>
              Add link
            </ButtonLink>
          )
        }
      >
        {links.length === 0 && <p className="text-stone-600">There are none yet.</p>}
        {links.map((link) => (
          <div key={link.slug} className="space-y-2 border-line border-t pt-4">
            <CopyField label={link.name || `Unnamed: ${link.slug}`} value={link.url} />
            <div className="flex flex-wrap items-center gap-2">
              <span className="text-sm text-stone-600">QR code</span>
              <QrDownloads query={`?link=${link.slug}`} />
              {canEdit && (
                <ButtonLink
                  to={`${link.slug}/edit`}
                  look="quiet"
                  small
                  preventScrollReset
                  aria-label={`Edit ${link.slug}`}
                  className="ml-auto"
                >
                  Edit
                </ButtonLink>
              )}
            </div>
          </div>
        ))}
      </Card>
      <Outlet />
    </div>
  );
}
