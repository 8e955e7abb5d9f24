import { and, count, desc, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { pageOf } from "~/domain/basics/paging";
import { found } from "~/domain/basics/problems";
import { formerClientFilter } from "~/domain/builder/copies/former-client.server";
import type { Content } from "~/domain/campaigns/content";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { revisionNumber } from "~/domain/campaigns/revisions.server";
import { soldOutIn } from "~/domain/campaigns/sell-outs.server";
import { withSoldOut } from "~/domain/campaigns/translate";
import type { Actor } from "~/domain/companies/access/actor";
import { nameOfMember } from "~/domain/companies/accounts/name-of-member.server";
import { revisions } from "~db/schema";
import { wordChanges } from "./word-changes";

const wasLive = sql`${revisions.origin} is not 'pending'`;

export function revisionOf({ db }: Context, campaignId: string, id: number) {
  const which = and(eq(revisions.id, id || 0), eq(revisions.campaignId, campaignId));
  return found(db.select().from(revisions).where(which).get(), "revision");
}

/** One page of the revisions that have been live, the newest first, each with what it changed. */
export function listHistory(context: Context, actor: Actor, campaignId: string, pageNumber: number) {
  const { db } = context;
  const campaign = getCampaign(context, actor, campaignId, "view");
  const which = and(eq(revisions.campaignId, campaign.id), wasLive);
  const page = pageOf(pageNumber, db.select({ n: count() }).from(revisions).where(which).get()?.n ?? 0, 10);
  const read = db
    .select()
    .from(revisions)
    .where(which)
    .orderBy(desc(revisions.id))
    .limit(page.size + 1)
    .offset(page.offset)
    .all();
  const isWithheld = formerClientFilter(context, actor, campaign);
  const rows = read.slice(0, page.size).map(({ id, content, origin, changedBy, createdAt }, i) => {
    const earlier = read[i + 1];
    const before = earlier && withSoldOut(earlier.content, new Set(soldOutIn(context, earlier.id)));
    const differences = before ? wordChanges(before, content) : [];
    const notes = [
      ...(before ? notesOn(before, content, differences.length > 0) : ["The campaign was made."]),
      ...sellOutNotes(content, soldOutIn(context, id)),
      ...(differences.some(isWithheld)
        ? ["Some texts from before this campaign was yours are left out."]
        : []),
    ];
    return {
      ...{ id, createdAt },
      number: revisionNumber(context, id),
      differences: differences.filter((each) => !isWithheld(each)),
      isLive: id === campaign.revisionId,
      author:
        origin === "member" ? nameOfMember(context, changedBy) : origin === "server" ? "Automatic" : null,
      notes: notes.filter((each) => !isWithheld(each)),
    };
  });
  return { page, rows };
}

const SELL_OUTS_NAMED = 5;

function sellOutNotes({ prizes }: Content, soldOut: string[]): string[] {
  const names = prizes.flatMap(({ id, name }) => (soldOut.includes(id) ? `"${name}"` : []));
  const more = names.length > SELL_OUTS_NAMED ? ` and ${names.length - SELL_OUTS_NAMED} more` : "";
  return names.length > 0 ? [`Then sold out: ${names.slice(0, SELL_OUTS_NAMED).join(", ")}${more}.`] : [];
}

/** What no client is asked to approve. */
function notesOn(before: Content, after: Content, hasDifferences: boolean): string[] {
  const stock = after.prizes.flatMap(({ id, name, isAvailable, awaitsCodes }) =>
    before.prizes.find((prize) => prize.id === id)?.isAvailable === !isAvailable
      ? `"${name}" ${isAvailable ? "can be won" : awaitsCodes ? "waits for its shop's codes" : "can no longer be won"}.`
      : [],
  );
  const notes = [
    ...stock,
    before.domain !== after.domain && `The domain is now ${after.domain ?? "the server's own"}.`,
    before.googleTag !== after.googleTag && `Google's tag is ${after.googleTag ? "on" : "off"}.`,
    before.allowedSites.join() !== after.allowedSites.join() &&
      `Allowed sites: ${after.allowedSites.join(", ") || "all"}.`,
  ].filter((note) => typeof note === "string");
  return notes.length > 0 || hasDifferences ? notes : ["Nothing on the pages has changed."];
}
