// Which reads would hold up visitors. Below these sizes they take a few hundredths of a second at most.
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { perDatabase } from "~db/connection";

const MANY_CAMPAIGNS = 40;
const VISITS_OF_A_BUSY_DAY = 15_000;

const statements = perDatabase(({ $client }) => ({
  campaigns: $client
    .prepare<[string], string>(`select id from campaigns where company_id = ? limit ${MANY_CAMPAIGNS + 1}`)
    .pluck(),
  busyDay: $client.prepare<[string]>(
    `select 1 from daily_totals
     where campaign_id = ? and dimension = 'visits' and value = '' and count > ${VISITS_OF_A_BUSY_DAY}`,
  ),
}));

/** A single day's hours are counted from its raw rows. */
export const hasBusyDay = ({ db }: Context, campaignId: string): boolean =>
  statements(db).busyDay.get(campaignId) !== undefined;

export const hasManyCampaigns = ({ db }: Context, { companyId }: Pick<Actor, "companyId">): boolean =>
  statements(db).campaigns.all(companyId).length > MANY_CAMPAIGNS;

/** For a report on some or all of a company's campaigns. */
export function hasHeavyReports(context: Context, { companyId }: Pick<Actor, "companyId">): boolean {
  const ids = statements(context.db).campaigns.all(companyId);
  return ids.length > MANY_CAMPAIGNS || ids.some((id) => hasBusyDay(context, id));
}
