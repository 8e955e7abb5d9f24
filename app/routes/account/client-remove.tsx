import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { describeClient, removeClient } from "~/domain/campaigns/manage-clients.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { requireActor } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  return describeClient(args.context, requireActor(args), args.params.clientId ?? "");
}

export function action(args: ActionFunctionArgs) {
  removeClient(args.context, requireActor(args), args.params.clientId ?? "");
  return redirectWithToast("/account/companies", "Client company removed");
}

export default function RemoveClient() {
  const { name, domain, sender, members, campaigns, namedAfter } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Are you sure?" closeTo=".." size="small">
      <p>
        <b>{name}</b> will be removed from your clients.
      </p>
      <ul className="list-disc space-y-1 pl-5 empty:hidden">
        {campaigns > 0 && <li>You keep its {counted(campaigns, "campaign")} and all leads as your own.</li>}
        {campaigns > 0 && <li>Their report, preview and trade-fair links will stop working.</li>}
        {campaigns > 0 && <li>Their integrations will be removed, but for those that serve all clients.</li>}
        {namedAfter > 0 && (
          <li>
            Your company at once becomes the organiser of {counted(namedAfter, "published campaign")} with no
            legal name in the imprint.
          </li>
        )}
        {members > 0 && <li>{counted(members, "member")} will no longer see any campaign.</li>}
        {sender && <li>Mail will no longer be sent from {sender}.</li>}
        {domain && <li>Links and QR codes on {domain} will stop working.</li>}
      </ul>
      <DialogButtons closeTo="..">
        <PostButton intent="remove" look="danger">
          Remove client
        </PostButton>
      </DialogButtons>
    </Dialog>
  );
}
