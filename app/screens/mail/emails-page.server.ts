import { readLogFilter } from "~/domain/basics/jobs/log-query";
import { senderOf } from "~/domain/basics/sender-of.server";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { can } from "~/domain/companies/access/actor";
import { listDeliveryLog } from "~/domain/mail/delivery-log.server";
import { previewWinnerMail, testRecipients } from "~/domain/mail/sample-mail.server";
import { mayChangeSenders } from "~/domain/mail/senders/manage-senders.server";
import { teamOf } from "~/domain/mail/team.server";
import type { FormReply } from "~/web/form.server";
import type { Post } from "~/web/read-post.server";
import type { requireCampaign } from "~/web/session.server";
import { toast } from "~/web/toast.server";

type Access = ReturnType<typeof requireCampaign>;

export const mailFields = ({ actor, campaign }: Access) => ({
  ...campaign.mail,
  testTo: actor.membershipId,
});

export async function emailsPage({ context, actor, campaign }: Access, query: URLSearchParams) {
  return {
    fields: mailFields({ context, actor, campaign }),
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

/** A test saves nothing, so the form comes back as it was typed. */
export function testSent(post: Post, form: MailSettings): Response {
  const result = {
    initialValue: { ...Object.fromEntries(post.fields), notifyMembers: form.notifyMembers ?? [] },
  };
  return Response.json({
    form: "mail",
    result,
    drawn: post.drawn,
    toast: toast("success", "Test Email successfully sent!"),
  } satisfies FormReply);
}
