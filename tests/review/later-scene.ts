// What a campaign's screens show only later in its life: an approval, a pending change, a parcel, a waiting draw.
import { clientsReport, setClientReportLink } from "~/domain/analytics/client-report/share-report.server";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { answerProof, setNeedsSignOff, setProofLink } from "~/domain/builder/changes/sign-off.server";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { setBeacon } from "~/domain/prizes/awards/award-settings.server";
import { runDraw } from "~/domain/prizes/draws/run-draw.server";
import { MINUTE } from "~/platform/clock";
import { expect } from "../support/browser";
import { addCampaign, addClient, addOwner, prize } from "../support/seed";
import { enterAndSpin } from "../support/visitor";
import { addressOf, WORD } from "./scene";

/** `pages` are each `[name, path]`. */
export async function setLaterScene({ context, rows, url }) {
  const sql = (statement, ...values) => context.db.$client.prepare(statement).run(...values);
  const owner = addOwner(context, { company: `${WORD} mbH` });
  sql("update companies set granted_plan = 'enterprise' where id = ?", owner.companyId);
  const clientId = addClient(context, owner, `${WORD} Österreich`);
  const prizes = [
    prize({ name: `Modell der ${WORD}`, handover: "post" }),
    prize({ name: "Flusskreuzfahrt", drawType: "draw", drawTime: "after-end", quantity: 1 }),
  ];
  const { id, slug } = addCampaign(context, owner, { name: `Gewinnspiel der ${WORD}`, clientId, prizes });
  const on = [context, owner, id];
  setBeacon(...on, true);
  const won = await enterAndSpin(`${url}/c/${slug}`, addressOf("paket"));
  const win = /href="([^"#]*\/win\/[^"#]*)/.exec(await won.html())[1];

  const [{ id: drawn }] = rows("select id from prizes where campaign_id = ? and draw_type = 'draw'", id);
  sql("update prizes set draw_at = ? where id = ?", context.now() - 2 * MINUTE, drawn);
  sql("update plays set entered_at = 1, finished_at = 2 where campaign_id = ?", id);
  await expect(runDraw(context, drawn)).rejects.toBeInstanceOf(Postponed);

  updateTexts(...on, { startButton: "Los" });
  setProofLink(...on, true);
  const { proofToken, revisionId } = getCampaign(...on, "view");
  answerProof(context, proofToken, { verdict: "approved", comment: "", name: WORD, revision: revisionId });
  setNeedsSignOff(...on, true);
  updateTexts(context, { ...owner, editsPending: true }, id, { startButton: "Leinen los" });
  setClientReportLink(context, owner, clientId, true);

  const [{ first }] = rows("select min(id) as first from revisions where campaign_id = ?", id);
  const tabs = ["status", "winners", "winners/parcels", "sign-off", "history", "proof"];
  return {
    owner,
    pages: [
      ...tabs.map((tab) => [`/campaigns/${tab}`, `/campaigns/${id}/${tab}`]),
      ["/campaigns/restore", `/campaigns/${id}/history/${first}/restore`],
      ...["timeline", "archive"].map((view) => [`/${view}`, `/campaigns?view=${view}`]),
      ["/builder/texts", `/builder/${id}/texts`],
      ["/proof", `/proof/${proofToken}`],
      ["/client-report", `/report/${clientsReport(context, owner, clientId).token}`],
      ["/parcel", win],
      ["/waiting-draw", `/c/${slug}/draws/${drawn}`],
    ],
  };
}
