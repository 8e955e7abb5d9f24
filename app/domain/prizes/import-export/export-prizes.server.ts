import { and, eq, gt } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { shownCode } from "~/domain/basics/handover";
import { localMinute } from "~/domain/basics/places/time-zones";
import { inBatches } from "~/domain/basics/sheets/in-batches.server";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { awardState, stateName } from "~/domain/prizes/awards/award-state";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { publicReason, REASONS } from "~/domain/prizes/draws/reasons";
import { branchesOf } from "~/domain/prizes/handover/branches.server";
import { awards, leads, prizes } from "~db/schema";
import { type PrizeColumn, RARE_COLUMNS, USUAL_COLUMNS } from "./prize-columns";

/** In the columns that the import reads, with how many have been won. */
export function exportPrizes(context: Context, actor: Actor, campaignId: string): Sheet {
  const campaign = getCampaign(context, actor, campaignId, "view");
  // A download's link is the prize itself.
  const hidden = can(actor, "edit") ? {} : { downloadUrl: "" };
  const all = currentPrizes(context, campaign.id).map((prize) => ({
    prize,
    form: { ...formOf(prize, campaign), ...hidden },
  }));
  const rare = RARE_COLUMNS.filter((column) => all.some(({ form }) => column.write(form, campaign)));
  const rows = all.map(({ prize, form }) => {
    const cellOf = (column: PrizeColumn) => column.write(form, campaign) ?? "";
    return [...USUAL_COLUMNS.map(cellOf), prize.awarded, ...rare.map(cellOf)];
  });
  return {
    name: `${campaign.slug}-prizes`,
    header: [...USUAL_COLUMNS.map(({ header }) => header), "Won", ...rare.map(({ header }) => header)],
    batches: [rows],
  };
}

/** Every award, whatever has become of it. */
export function exportWinners(context: Context, actor: Actor, campaignId: string): Sheet {
  const { id, slug, timeZone } = getCampaign(context, actor, campaignId, "see-personal-data");
  recordAction(context, actor, id, { kind: "winners.exported" });
  const branches = new Map(branchesOf(context, id).map((branch) => [branch.id, branch.name]));
  const read = (after: number, limit: number) =>
    context.db
      .select({
        id: awards.id,
        award: awards,
        name: leads.name,
        email: leads.email,
        prize: awards.prizeName,
        uniqueId: awards.prizeUniqueId,
        validUntil: prizes.validUntil,
      })
      .from(awards)
      .innerJoin(leads, eq(leads.id, awards.leadId))
      .innerJoin(prizes, eq(prizes.id, awards.prizeId))
      .where(and(eq(awards.campaignId, id), gt(awards.id, after)))
      .orderBy(awards.id)
      .limit(limit)
      .all();
  return {
    name: `${slug}-winners`,
    header: [
      "Name",
      "Email",
      "Prize",
      "Unique ID",
      "Code",
      "Status",
      "Reason",
      `Won (${timeZone})`,
      "Redeemed",
      "Code PIN",
      ...(branches.size > 0 ? ["Branch"] : []),
    ],
    batches: inBatches(read, ({ award, name, email, prize, uniqueId, validUntil }) => [
      ...[name, email, prize, uniqueId, shownCode(award)],
      stateName(awardState(award, { validUntil }, context.now()), award.handover),
      award.reason === null ? "" : REASONS[publicReason(award.reason)],
      { time: localMinute(award.createdAt, timeZone) },
      award.redeemedAt === null ? "" : { time: localMinute(award.redeemedAt, timeZone) },
      award.codePin ?? "",
      ...(branches.size > 0 ? [branches.get(award.branchId ?? "") ?? ""] : []),
    ]),
  };
}
