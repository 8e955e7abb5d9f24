import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { listSenders, mayChangeSenders } from "~/domain/mail/senders/manage-senders.server";
import { SenderTable } from "~/screens/mail/sender-table";
import { Card } from "~/ui/card";
import { pageTitle } from "~/ui/page-heading";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Senders");

export function loader(args: LoaderFunctionArgs) {
  const actor = requireActor(args);
  return { rows: listSenders(args.context, actor), mayChange: mayChangeSenders(actor) };
}

export default function Senders() {
  return (
    <>
      <Card
        title="Senders"
        description="Send your campaigns' mail from your own address, or a client's, through its own SMTP account."
        flush
      >
        <SenderTable {...useLoaderData<typeof loader>()} />
      </Card>
      <Outlet />
    </>
  );
}
