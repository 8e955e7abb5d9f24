import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { clientLinkOf, openClientLink, revokeClientLink } from "~/domain/builder/editor/edit-page.server";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { backToEditor } from "~/screens/editor/editor.server";
import { PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "edit");
  return { link: clientLinkOf(context, campaign), isLocal: context.settings.linksAreLocal };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const revokes = (await readPost(args.request)).fields.get("intent") === "revoke";
  (revokes ? revokeClientLink : openClientLink)(context, actor, campaign.id);
  return backToEditor(campaign, "share", revokes ? "The link no longer works." : "Link created");
}

export default function Share() {
  const { link, isLocal } = useLoaderData<typeof loader>();
  return (
    <Card
      title="Let a client try it"
      description="Whoever has this link can play the campaign as it stands, without a pending change and without logging in. Their plays take no prize and leave no lead."
    >
      {link ? (
        <>
          <CopyField label="Preview link" value={link} />
          {isLocal && <LocalLinkNotice />}
          <PostButton intent="revoke" look="secondary">
            Revoke the link
          </PostButton>
        </>
      ) : (
        <PostButton intent="create">Create a link</PostButton>
      )}
    </Card>
  );
}
