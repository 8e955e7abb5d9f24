import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { sendWaitingMail } from "~/domain/mail/delivery-log.server";
import { sendTestMail } from "~/domain/mail/sample-mail.server";
import { saveMail } from "~/domain/mail/save-mail.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { DeliveryLogCard } from "~/screens/mail/delivery-log";
import { emailsPage, mailFields, testSent } from "~/screens/mail/emails-page.server";
import { LivePreview } from "~/screens/mail/live-preview";
import { MailCards } from "~/screens/mail/mail-cards";
import { NoMailNotice } from "~/screens/mail/no-mail-notice";
import { TestMail } from "~/screens/mail/test-mail";
import { SubmitButton } from "~/ui/button";
import { Form, FormBar } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast, reportThenRedirect } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Emails");

export const loader = (args: LoaderFunctionArgs) =>
  emailsPage(requireCampaign(args, "view"), new URL(args.request.url).searchParams);

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const typed = await readPost(args.request, { context, actor });
  const post = onlyChanges(typed, mailFields(requireCampaign(args, "edit")));
  if (post.fields.get("intent") === "send-waiting") {
    return reportThenRedirect(
      `/campaigns/${campaign.id}/emails${new URL(args.request.url).search}`,
      async () => `${counted(sendWaitingMail(context, actor, campaign.id), "e-mail")} queued for now`,
    );
  }
  return handleForm(post, mailSchema, async (form) => {
    if (post.fields.get("intent") !== "test") {
      saveMail(context, actor, campaign.id, form);
      return redirectWithToast(`/campaigns/${campaign.id}/emails`, "Email preferences successfully saved!");
    }
    await sendTestMail(context, actor, campaign.id, form, post.fields.get("testTo") ?? "");
    return testSent(post, form);
  });
}

export default function Emails() {
  const { fields, preview, team, untranslated, deliveryLog, ...sender } = useLoaderData<typeof loader>();
  const { campaign, canMail, canEdit } = useCampaign();
  return (
    <>
      {!canMail && <NoMailNotice />}
      <TranslationNotice open={untranslated} />
      <Form id="mail" defaultValue={fields} hasUploads>
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <MailCards canMail={canMail} team={team} {...sender} />
          <LivePreview saved={preview} url={`/campaigns/${campaign.id}/emails/preview`} />
        </div>
        {canEdit && (
          <FormBar className="flex-row-reverse">
            <SubmitButton>Save changes</SubmitButton>
            <TestMail canMail={canMail} team={team} />
          </FormBar>
        )}
      </Form>
      {deliveryLog && <DeliveryLogCard deliveryLog={deliveryLog} />}
      <Outlet />
    </>
  );
}
