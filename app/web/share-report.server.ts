import type { ReportHolder } from "~/domain/analytics/client-report/report-holder.server";
import { reportMailSchema } from "~/domain/analytics/client-report/report-mail-schema";
import { setReportMail } from "~/domain/analytics/client-report/share-report.server";
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { handleForm } from "./form.server";
import { readPost } from "./read-post.server";
import { attemptThenRedirect, redirectWithToast } from "./toast.server";

type Dialog = { path: string; holder: () => ReportHolder; setLink: (isOpen: boolean) => void };

/** Answers the forms of a campaign's or a client's report dialog. */
export async function shareReport(context: Context, actor: Actor, request: Request, dialog: Dialog) {
  const post = await readPost(request);
  if (post.fields.has("cadence"))
    return handleForm(post, reportMailSchema, (form) => {
      setReportMail(context, actor, dialog.holder(), form);
      const done = form.cadence === "never" ? "The report is not mailed." : "The report's mail is saved.";
      return redirectWithToast(dialog.path, done);
    });
  const isOpen = post.fields.get("intent") !== "revoke";
  const done = isOpen ? "The report link is ready." : "The link no longer works.";
  return attemptThenRedirect(dialog.path, done, () => dialog.setLink(isOpen));
}
