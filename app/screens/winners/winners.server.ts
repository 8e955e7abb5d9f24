import type { Context } from "~/domain/basics/context";
import { pageOf } from "~/domain/basics/paging";
import type { Actor } from "~/domain/companies/access/actor";
import { can } from "~/domain/companies/access/actor";
import { openSuspects } from "~/domain/plays/fair-play/list-suspects.server";
import { showAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { listWinners } from "~/domain/prizes/awards/list-winners.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { listExclusions } from "~/domain/prizes/draws/exclusions.server";
import { listDraws } from "~/domain/prizes/draws/list-draws.server";
import { listBranches } from "~/domain/prizes/handover/branches.server";
import { drawNouns } from "~/screens/draws/draw-nouns";
import { loadAccounts } from "./accounts.server";

export function loadWinners(context: Context, actor: Actor, campaignId: string, params: URLSearchParams) {
  const query = {
    page: Number(params.get("page")),
    search: params.get("search") ?? "",
    waitingOnly: params.get("show") === "waiting",
    parcelsOnly: params.get("show") === "parcels",
  };
  const branches = listBranches(context, actor, campaignId);
  const page = pageOf(Number(params.get("branches")), branches.length, 10);
  return {
    canExport: can(actor, "see-personal-data"),
    query,
    winners: listWinners(context, actor, campaignId, query),
    accounts: loadAccounts(context, actor, campaignId, Number(params.get("prizes"))),
    branches: { page, rows: branches.slice(page.offset, page.offset + page.size) },
    draws: listDraws(context, actor, campaignId),
    nouns: drawNouns(currentPrizes(context, campaignId)),
    hasSuspects: openSuspects(context, campaignId).length > 0,
    exclusions: listExclusions(context, actor, campaignId, Number(params.get("staff"))),
    settings: showAwardSettings(context, actor, campaignId),
  };
}
