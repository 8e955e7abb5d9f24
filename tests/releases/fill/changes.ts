// A client's mailed report, their request and approval, and a change that waits for its time.

import {
  clientsReport,
  setClientReportLink,
  setReportMail,
} from "~/domain/analytics/client-report/share-report.server";
import { schedulePending } from "~/domain/builder/changes/go-live.server";
import { answerProof, setNeedsSignOff, setProofLink } from "~/domain/builder/changes/sign-off.server";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { addCampaign, addClient } from "../../support/seed";

export function addChanges({ context, owner }) {
  const clientId = addClient(context, owner, "Reported to");
  setClientReportLink(context, owner, clientId, true);
  const monthly = { cadence: "monthly", recipients: ["eva@example.com"] };
  setReportMail(context, owner, clientsReport(context, owner, clientId), monthly);

  const { id, revisionId } = addCampaign(context, owner, { name: "Signed off" });
  const on = [context, owner, id];
  setProofLink(...on, true);
  setNeedsSignOff(...on, true);
  const { proofToken } = getCampaign(...on, "view");
  for (const [verdict, comment] of [
    ["changes", "Warmer, please"],
    ["approved", ""],
  ])
    answerProof(context, proofToken, { verdict, comment, name: "Eva Gast", revision: revisionId });
  updateTexts(context, { ...owner, editsPending: true }, id, { startButton: "Have a go" });
  schedulePending(...on, "2099-01-01T09:00");
}
