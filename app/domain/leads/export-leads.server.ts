import { and, asc, eq, gt, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { localMinute } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { readAside } from "~/domain/basics/read-aside.server";
import { inBatches } from "~/domain/basics/sheets/in-batches.server";
import type { Cell, Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import type { Campaign } from "~db/schema";
import { leads } from "~db/schema";
import { batchesOf } from "./entry-codes/batches.server";
import { codesOfLead } from "./entry-codes/stored-code.server";
import type { LeadFilter } from "./filter-leads.server";
import { filterLeads, readsManyLeads } from "./filter-leads.server";
import { leadColumns, nameDetails, optInsEverAsked } from "./lead-columns.server";
import { UTM_TAGS } from "./origin";
import { readLeads } from "./read-leads.server";
import { groupName } from "./source-groups.server";

const CONFIRMATIONS = { "not-needed": "", pending: "Not yet", confirmed: "Yes", expired: "No" };

export function leadsFound(context: Context, campaign: Campaign, narrowedTo: LeadFilter): number[] {
  const filter = filterLeads(context, campaign, leadColumns(context, campaign), narrowedTo);
  const which = and(eq(leads.campaignId, campaign.id), filter);
  return context.db.select({ id: leads.id }).from(leads).where(which).values().flat() as number[];
}

/** Checks the actor's right at once, and reads the leads only as the file is sent. */
export function exportLeads(
  context: Context,
  actor: Actor,
  campaignId: string,
  consentedOnly = false,
  narrowedTo: LeadFilter = {},
  optInId?: string,
): Sheet {
  const campaign = getCampaign(context, actor, campaignId, "see-personal-data");
  const shown = leadColumns(context, campaign);
  const columns = [
    ...nameDetails(context, campaign),
    ...shown.flatMap((column) => [column, ...(column.details ?? [])]),
  ];
  const filter = filterLeads(context, campaign, shown, narrowedTo);
  const optIn = optInId && optInsEverAsked(context, campaign).find(({ id }) => id === optInId);
  if (optInId && !optIn) throw new Refused("This campaign has no such opt-in.", "opt_in");
  recordAction(context, actor, campaign.id, {
    kind: "leads.exported",
    consentedOnly,
    isFiltered: filter !== undefined,
    ...(optIn && { optIn: optIn.name }),
  });

  const time = (instant: number): Cell => ({ time: localMinute(instant, campaign.timeZone) });
  const ofCampaign = eq(leads.campaignId, campaign.id);
  let found: Set<number> | undefined;
  const isWanted = (lead: ReturnType<typeof read>[number]): boolean =>
    (lead.marketing || !consentedOnly) &&
    (!optInId || Boolean(lead.optIns?.has(optInId))) &&
    (found?.has(lead.id) ?? true);
  const read = (after: number, limit: number) => {
    const which = and(ofCampaign, gt(leads.id, after), isNull(leads.erasedAt));
    return readLeads(context, { which, order: asc(leads.id), limit });
  };

  // The file of an opt-in is handed to a partner, who must not be able to use anyone's prize.
  const unlessForPartner = (cell: string): string[] => (optIn ? [] : [cell]);
  const hasCodes = !optIn && batchesOf(context, campaign.id).length > 0;
  const cellsOf = (lead: ReturnType<typeof read>[number]): Cell[] => [
    lead.name,
    lead.email,
    ...columns.map((column) => (column.cellOf ?? column.of)(lead)),
    lead.awards.map((award) => award.prize).join(" | "),
    ...unlessForPartner(lead.awards.map((award) => award.code).join(" | ")),
    time(lead.createdAt),
    lead.marketing ? "Yes" : "No",
    lead.marketing ? (lead.consentWording ?? "") : "",
    CONFIRMATIONS[lead.confirmation],
    groupName(lead.source),
    ...UTM_TAGS.map((tag) => lead.utm?.[tag] ?? ""),
    ...unlessForPartner(
      lead.awards.some((award) => award.codePin) ? lead.awards.map((award) => award.codePin).join(" | ") : "",
    ),
    ...(hasCodes ? [codesOfLead(context, lead.id).join(" | ")] : []),
  ];

  async function* batches(): AsyncGenerator<Cell[][]> {
    // Searched once, so that no batch has to read far for its rows.
    const isHeavy = readsManyLeads(context, campaign.id, narrowedTo);
    found = filter && new Set(await readAside(context, isHeavy, leadsFound, campaign, narrowedTo));
    yield* inBatches(read, (lead) => (isWanted(lead) ? cellsOf(lead) : undefined));
  }

  return {
    name: `${campaign.slug}-leads`,
    header: [
      "Name",
      "Email",
      ...columns.map((column) => column.header),
      "Prize",
      ...unlessForPartner("Code"),
      `Entered (${campaign.timeZone})`,
      "Marketing consent",
      "Wording of the consent",
      "Address confirmed",
      "Source",
      ...UTM_TAGS,
      ...unlessForPartner("Code PIN"),
      ...(hasCodes ? ["Entry codes"] : []),
    ],
    batches: batches(),
  };
}
