import { Link, useLocation } from "@remix-run/react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Notice } from "~/ui/notice";

const REFUSED: Record<string, string> = {
  general: "A change to what visitors see is refused here. Texts and the look can wait in the editor.",
  prizes: "You can raise a prize's number and add codes. Any other change to the offer is refused.",
  doors: "A door's game is kept pending. Any other change to the doors is refused.",
  emails: "You can change who is notified. A change to the winner's e-mail is refused.",
  entries: "You can add entry codes and change the limits on one network. Any other rule is refused.",
  publishing: "You can pause, resume, end it earlier and change the embed. Other dates are refused.",
};

/** Says before anything is typed what this tab can still change in a campaign that needs approval. */
export function ApprovalNotice() {
  const { campaign, canEdit, isHeldToApproval } = useCampaign();
  const [, , , tab = "", ...below] = useLocation().pathname.split("/");
  const isElsewhere = tab === "publishing" ? below.length > 0 : /game|rehearsal/.test(below.at(-1) ?? "");
  if (!canEdit || !isHeldToApproval || !REFUSED[tab] || isElsewhere) return null;
  return (
    <Notice tone="warning">
      <b>This campaign needs its client's approval.</b> {REFUSED[tab]}{" "}
      <Link to={`/campaigns/${campaign.id}/sign-off#sign-off-needsSignOff`} className="link">
        See the rule
      </Link>
    </Notice>
  );
}
