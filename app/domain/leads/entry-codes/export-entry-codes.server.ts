import { and, eq, gt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { inBatches } from "~/domain/basics/sheets/in-batches.server";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { entryCodes } from "~db/schema";
import { getBatch, refuseUnlessWhole } from "./batches.server";
import { asPrinted } from "./code-text";

/** For the printer: each code, and the link for its QR code. Codes buy plays, so it takes the right to edit. */
export function exportEntryCodes(context: Context, actor: Actor, campaignId: string, batchId: number): Sheet {
  const { campaign, batch } = getBatch(context, actor, campaignId, batchId, "edit");
  refuseUnlessWhole(batch);
  recordAction(context, actor, campaign.id, { kind: "entry-codes.exported", name: batch.name });
  const url = campaignUrl(context, campaign);
  const slice = context.db
    .select({ id: entryCodes.id, code: entryCodes.code, printed: entryCodes.printed })
    .from(entryCodes)
    .where(and(eq(entryCodes.batchId, batch.id), gt(entryCodes.id, sql.placeholder("after"))))
    .orderBy(entryCodes.id)
    .limit(sql.placeholder("limit"))
    .prepare();
  return {
    name: `${campaign.slug}-codes-${batch.id}`,
    header: ["Code", "Link"],
    batches: inBatches(
      (after, limit) => slice.all({ after, limit }),
      (row) => [
        asPrinted({ ...row, origin: batch.origin }),
        `${url}?code=${encodeURIComponent(row.code)}&src=qr`,
      ],
    ),
  };
}
