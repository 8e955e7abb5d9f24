import { Plus } from "lucide-react";
import type { linksOf } from "~/domain/campaigns/links/manage-links.server";
import { Elsewhere } from "~/screens/search/elsewhere";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { QrDownloads } from "./share-link";
import { useCampaign } from "./use-campaign";

export function MainLinkCard({ slug }: { slug: string }) {
  const { campaign, canEdit } = useCampaign();
  const isDraft = campaign.status === "draft";
  return (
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
  );
}

export function FurtherLinksCard({ links }: { links: ReturnType<typeof linksOf> }) {
  const { canEdit } = useCampaign();
  return (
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
  );
}
