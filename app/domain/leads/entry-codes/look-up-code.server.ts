import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { awards, leads, plays } from "~db/schema";
import { getBatch } from "./batches.server";
import { asPrinted, normalizeCode } from "./code-text";
import { storedCode } from "./stored-code.server";

export const CODE_STATES = ["unused", "used", "withdrawn", "not-ready", "word", "unknown"] as const;

export type CodeStory = {
  state: (typeof CODE_STATES)[number];
  code: string;
  batch?: { id: number; name: string };
  usedAt?: number;
  /** Only for a member who may see personal data, and not once the lead is erased. */
  lead?: { id: number; name: string; email: string };
  isErased?: boolean;
  prizes?: string[];
};

const UNSPENT = { ready: "unused", withdrawn: "withdrawn", filling: "not-ready" } as const;

/** For support staff: what has become of a code, typed as a visitor would. */
export function lookUpCode(context: Context, actor: Actor, campaignId: string, typed: string): CodeStory {
  const { db } = context;
  const { entryRules } = getCampaign(context, actor, campaignId, "view");
  const code = normalizeCode(typed);
  const stored = storedCode(context, campaignId, code);
  if (!stored) {
    const word = entryRules.codes?.word;
    return word && normalizeCode(word) === code
      ? { state: "word", code: word }
      : { state: "unknown", code: typed };
  }
  const { id, name } = getBatch(context, actor, campaignId, stored.batchId, "view").batch;
  const known = { code: asPrinted(stored), batch: { id, name } };
  if (stored.playId === null) return { ...known, state: UNSPENT[stored.state] };

  const entry = db
    .select({ at: plays.enteredAt, lead: leads })
    .from(plays)
    .innerJoin(leads, eq(leads.id, plays.leadId))
    .where(eq(plays.id, stored.playId))
    .get();
  if (!entry) return { ...known, state: "used", isErased: true };
  const { lead } = entry;
  const won = db
    .select({ name: awards.prizeName })
    .from(awards)
    .where(and(eq(awards.leadId, lead.id), eq(awards.playId, stored.playId), takesStock))
    .all();
  const isShown = !lead.erasedAt && can(actor, "see-personal-data");
  return {
    ...known,
    state: "used",
    usedAt: entry.at ?? undefined,
    lead: isShown ? { id: lead.id, name: lead.name, email: lead.email } : undefined,
    isErased: lead.erasedAt !== null,
    prizes: won.map(({ name }) => name),
  };
}
