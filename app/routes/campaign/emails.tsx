import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { readLogFilter } from "~/domain/basics/jobs/log-query";
import { senderOf } from "~/domain/basics/sender-of.server";
import { counted } from "~/domain/basics/text/counted";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { can } from "~/domain/companies/access/actor";
import { listDeliveryLog, sendWaitingMail } from "~/domain/mail/delivery-log.server";
import { previewWinnerMail, sendTestMail, testRecipients } from "~/domain/mail/sample-mail.server";
import { saveMail } from "~/domain/mail/save-mail.server";
import { mayChangeSenders } from "~/domain/mail/senders/manage-senders.server";
import { teamOf } from "~/domain/mail/team.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { DeliveryLogCard } from "~/screens/mail/delivery-log";
import { LivePreview } from "~/screens/mail/live-preview";
import { MailCards } from "~/screens/mail/mail-cards";
import { NoMailNotice } from "~/screens/mail/no-mail-notice";
import { TestMail } from "~/screens/mail/test-mail";
import { SubmitButton } from "~/ui/button";
import { Form, FormBar } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { type FormReply, handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast, reportThenRedirect, toast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Emails");

const fieldsOf = ({ actor, campaign }: ReturnType<typeof requireCampaign>) => ({
  ...campaign.mail,
  testTo: actor.membershipId,
});

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const query = new URL(args.request.url).searchParams;
  return {
    fields: fieldsOf({ context, actor, campaign }),
    preview: await previewWinnerMail(context, actor, campaign.id),
    untranslated: openTranslations(context, campaign, ["Winner e-mail"]),
    team: can(actor, "edit")
      ? testRecipients(context, actor, campaign.id)
      : teamOf(context, campaign.id, campaign.mail.notifyMembers ?? []).map((named) => ({
          ...named,
          email: "",
        })),
    from: senderOf(context, campaign)?.address ?? (context.sendMail ? context.settings.mailFrom : null),
    maySetSender: mayChangeSenders(actor),
    deliveryLog: can(actor, "see-personal-data")
      ? listDeliveryLog(context, actor, campaign.id, Number(query.get("page")), readLogFilter(query))
      : undefined,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const typed = await readPost(args.request, { context, actor });
  const post = onlyChanges(typed, fieldsOf(requireCampaign(args, "edit")));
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
    const result = {
      initialValue: { ...Object.fromEntries(post.fields), notifyMembers: form.notifyMembers ?? [] },
    };
    return Response.json({
      form: "mail",
      result,
      drawn: post.drawn,
      toast: toast("success", "Test Email successfully sent!"),
    } satisfies FormReply);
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
