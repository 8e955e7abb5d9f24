import type { ActionFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { kitFields, saveKit } from "~/domain/campaigns/brand/kits.server";
import { kitSchema } from "~/domain/campaigns/brand/look-schema";
import { withRemedy } from "~/screens/brand/brand-form.server";
import { KitPage } from "~/screens/brand/kit-page";
import { loadKitPage, requireKit } from "~/screens/brand/kit-page.server";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Brand kit");

export const loader = loadKitPage;

export async function action(args: ActionFunctionArgs) {
  const { context, actor, owner, url } = requireKit(args, "manage-company");
  const post = withRemedy(await readPost(args.request, { context, actor }));
  return handleForm(onlyChanges(post, kitFields(owner)), kitSchema, (kit) => {
    saveKit(context, actor, args.params.clientId, kit);
    return redirectWithToast(
      loadKitPage(args).behind.using > 0 ? `${url}/campaigns` : url,
      "Brand kit saved",
    );
  });
}

export default function BrandKit() {
  return (
    <>
      <KitPage {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
