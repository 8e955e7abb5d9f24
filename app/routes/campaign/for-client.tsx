import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { formatDay } from "~/domain/basics/places/time-zones";
import { clientCopySchema, copyForClient } from "~/domain/builder/copies/copy-for-client.server";
import { nextStart } from "~/domain/builder/copies/move-dates";
import { OWN } from "~/domain/campaigns/list-campaigns.server";
import { withoutCopyMark } from "~/domain/campaigns/working-titles";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { FieldRow, SelectField, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Copy for another client");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "create-campaign");
  const { id, name, clientId, startsAt, endsAt, timeZone } = campaign;
  const clients = clientOptions(context, actor)
    .filter(({ value }) => value !== (clientId ?? ""))
    .map(({ value, label }) => ({ value: value || OWN, label }));
  return {
    clients,
    fields: {
      name: withoutCopyMark(name),
      firstDay: nextStart(campaign, context.now()),
    },
    period: `${formatDay(startsAt, timeZone)} to ${formatDay(endsAt, timeZone)}`,
    closeTo: `/campaigns/${id}/status`,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "create-campaign");
  const schema = clientCopySchema.extend({ clientId: z.string("Choose the client that the copy is for.") });
  return handleForm(await readPost(args.request), schema, (form) => {
    const clientId = form.clientId === OWN ? "" : form.clientId;
    const id = copyForClient(context, actor, campaign.id, { ...form, clientId });
    return redirectWithToast(`/campaigns/${id}/leftovers`, "Campaign copied. The copy is a draft.");
  });
}

export default function CopyForClient() {
  const { clients, fields, period, closeTo } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Copy for another client" closeTo={closeTo}>
      {clients.length === 0 ? (
        <Notice>You have no other client. An administrator adds clients under Account.</Notice>
      ) : (
        <Form id="for-client" defaultValue={fields} savesNothing>
          <SelectField
            name="clientId"
            label="Client"
            placeholder="Choose a client"
            options={clients}
            hint="The copy gets their brand kit, imprint and sender, and asks for consent in their name."
          />
          <FieldRow>
            <TextField name="name" label="Name" hint="Visitors read it, and the link is made from it." />
            <TextField
              name="firstDay"
              type="date"
              label="First day"
              hint={`The end, doors, draws and the prizes’ dates move with it. The original runs from ${period}.`}
            />
          </FieldRow>
          <Notice>
            The present client’s logo, pictures of their kit, PDFs, addresses, sites, branches, codes, shop
            links, downloads and integrations stay behind. Next you see each text that still names them.
          </Notice>
          <DialogButtons closeTo={closeTo}>
            <SubmitButton>Make the copy</SubmitButton>
          </DialogButtons>
        </Form>
      )}
    </Dialog>
  );
}
