import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { rebrandDraft } from "~/domain/builder/copies/copy-for-client.server";
import { listLeftovers } from "~/domain/builder/copies/leftovers.server";
import { ownerOfCampaignKit } from "~/domain/campaigns/brand/kits.server";
import { LeftoverList } from "~/screens/copies/leftover-list";
import { PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { Picture } from "~/ui/picture";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export const meta = pageTitle("Left from the former client");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return {
    left: listLeftovers(context, actor, campaign.id),
    client: ownerOfCampaignKit(context, campaign).name,
  };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return attemptThenRedirect(
    `/campaigns/${campaign.id}/leftovers`,
    "Brand, imprint and sender replaced",
    () => rebrandDraft(context, actor, campaign.id),
  );
}

export default function Leftovers() {
  const { left, client } = useLoaderData<typeof loader>();
  if (!left) return <Notice>This campaign has had no other client.</Notice>;
  const { named, links, pictures, awaitsRebrand } = left;
  return (
    <>
      {awaitsRebrand && (
        <Card title={`Dress it for ${client}`}>
          <p className="max-w-prose">
            A change of client leaves the campaign as it was. This gives it the brand kit, imprint and sender
            of {client}, and removes its legal PDFs, social profiles, sponsor, allowed sites and branches, and
            the prizes’ shared codes, shop links and downloads. Uploaded codes stay. It cannot be undone.
          </p>
          <PostButton intent="rebrand">Replace brand, imprint and sender</PostButton>
        </Card>
      )}
      {named.length === 0 ? (
        <Notice tone="success">No text has the former client’s name or address in it.</Notice>
      ) : (
        <Card
          title={`${counted(named.length, "text names", "texts name")} the former client`}
          description="Each leaves this list once you have changed it."
          flush
        >
          <LeftoverList rows={named} />
        </Card>
      )}
      {links.length > 0 && (
        <Card title="Other links" description={`Check that they are right for ${client}.`} flush>
          <LeftoverList rows={links} />
        </Card>
      )}
      {pictures.length > 0 && (
        <Card title="Uploaded pictures" description="Check that none shows the former client’s brand.">
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-4">
            {pictures.map(({ label, text, path }) => (
              <li key={path + text}>
                <Link to={path} className="link wrap-anywhere block text-sm">
                  <Picture picture={text} className="mb-1.5 size-24" />
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
