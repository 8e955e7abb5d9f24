import { Notice } from "~/ui/notice";

export function NoMailNotice() {
  return (
    <Notice tone="warning">
      This campaign cannot send mail yet. Winners see their code on screen, and their e-mail waits in the
      delivery log until a sender is added under Account, or SMTP_URL is set.
    </Notice>
  );
}
