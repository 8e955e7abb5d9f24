import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { getMember } from "~/domain/companies/accounts/account.server";
import {
  fallbackAddress,
  getSenderHolder,
  removeSender,
  saveSender,
} from "~/domain/mail/senders/manage-senders.server";
import { senderSchema } from "~/domain/mail/senders/sender-schema";
import { SenderDialog } from "~/screens/mail/sender-dialog";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast, reportThenRedirect } from "~/web/toast.server";

const LIST = "/account/senders";

export function loader(args: LoaderFunctionArgs) {
  const { context, params } = args;
  const actor = requireActor(args);
  const { name, sender } = getSenderHolder(context, actor, params.clientId, "change");
  const { address = "", host = "", port = 587, username = "" } = sender ?? {};
  return {
    name,
    isClient: params.clientId !== undefined,
    fields: { address, host, port, username },
    fallback: fallbackAddress(context, actor, params.clientId),
    testTo: getMember(context, actor).email,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { fields } = loader(args);
  const on = [args.context, requireActor(args), args.params.clientId] as const;
  const post = await readPost(args.request);
  if (post.fields.get("intent") === "remove") {
    return reportThenRedirect(LIST, async () => {
      removeSender(...on);
      return "Sender removed";
    });
  }
  return handleForm(onlyChanges(post, fields), senderSchema, async (form) =>
    redirectWithToast(LIST, `Sender saved. A test mail is on its way to ${await saveSender(...on, form)}.`),
  );
}

export default function Sender() {
  return <SenderDialog {...useLoaderData<typeof loader>()} />;
}
