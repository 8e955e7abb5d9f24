import type { SQL } from "drizzle-orm";
import { and, eq, inArray, or, sql, sum } from "drizzle-orm";
import { DateTime } from "luxon";
import type { Context } from "~/domain/basics/context";
import { isoDay } from "~/domain/basics/places/days";
import type { Finder } from "~/domain/basics/text/matches.server";
import { inLabels, inText, matches } from "~/domain/basics/text/matches.server";
import { isStanding } from "~/domain/prizes/awards/award-prize.server";
import { codesMeant } from "~/domain/prizes/awards/find-by-code.server";
import { MINUTE } from "~/platform/clock";
import type { Campaign } from "~db/schema";
import { awards, consents, dailyTotals, leads } from "~db/schema";
import { consentStands } from "./consent.server";
import type { LeadColumn } from "./lead-columns.server";
import { groupName } from "./source-groups.server";

/** As in the query string of the leads' table. `show` may be "winners". */
export type LeadFilter = Partial<Record<"q" | "show", string | null>>;

export const hasConsent = sql`exists (select 1 from ${consents} where ${consents.leadId} = ${leads.id} and ${consents.kind} = 'marketing' and ${consentStands})`;

/** The condition on `leads` for a search through all that the table shows. Undefined lets all through. */
export function filterLeads(
  context: Context,
  campaign: Campaign,
  columns: LeadColumn[],
  { q, show }: LeadFilter,
): SQL | undefined {
  const hasWon = (what?: SQL): SQL =>
    inArray(
      leads.id,
      context.db
        .select({ id: awards.leadId })
        .from(awards)
        .where(and(eq(awards.campaignId, campaign.id), isStanding, what)),
    );
  const search = q?.trim();
  const counted = search ? sourcesAndDays(context, campaign.id) : [];
  const sources = Object.fromEntries(counted.map(({ source }) => [source, groupName(source)]));
  const found = matches(search, [
    leads.name,
    leads.email,
    ...columns.map(({ finds }) => finds),
    (word) => (word === "yes" ? hasConsent : word === "no" ? sql`not ${hasConsent}` : undefined),
    (word) => hasWon(or(inText(awards.prizeName)(word), inText(awards.code)(word))),
    inLabels(leads.source, sources),
    enteredAt([...new Set(counted.map(({ day }) => day))], campaign.timeZone),
  ]);
  const meant = search ? codesMeant(context, campaign.id, search) : [];
  const hasCode = meant.length > 0 ? hasWon(inArray(awards.code, meant)) : undefined;
  return and(or(found, hasCode), show === "winners" ? hasWon() : undefined);
}

/** The daily totals spare a large campaign the reading of its rows. */
const totalsOf = (campaignId: string) =>
  and(eq(dailyTotals.campaignId, campaignId), eq(dailyTotals.dimension, "leads"));

export const countLeads = ({ db }: Context, campaignId: string): number =>
  Number(
    db
      .select({ n: sum(dailyTotals.count) })
      .from(dailyTotals)
      .where(totalsOf(campaignId))
      .get()?.n,
  );

function sourcesAndDays({ db }: Context, campaignId: string) {
  return db
    .select({ source: dailyTotals.value, day: dailyTotals.day })
    .from(dailyTotals)
    .where(totalsOf(campaignId))
    .all();
}

const MANY_LEADS = 5000;

/** A search, a filter and every order but the usual one read all of a campaign's leads. */
export const readsManyLeads = (
  context: Context,
  campaignId: string,
  { q, show, sort }: LeadFilter & { sort?: string | null },
): boolean =>
  Boolean(q || show || (sort && sort !== "entered")) && countLeads(context, campaignId) > MANY_LEADS;

/** A date as dd-MM-yyyy or a part of that with a dash, or a time as HH:mm. */
const enteredAt =
  (days: number[], zone: string): Finder =>
  (word) => {
    if (/^\d+(-\d*)+$/.test(word)) {
      const isShown = (day: number): boolean => isoDay(day).split("-").reverse().join("-").includes(word);
      return inArray(leads.day, days.filter(isShown));
    }
    if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(word)) return undefined;
    const minutes = days.map(
      (day) => DateTime.fromISO(`${isoDay(day)}T${word}`, { zone }).toMillis() / MINUTE,
    );
    return sql`${leads.createdAt} / 60000 in ${[0, ...minutes]}`;
  };
