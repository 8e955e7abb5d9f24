// For whom a campaign was made before, as its audit log knows it, and how a text can name them.
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { clientOfCampaign, usualSponsor } from "~/domain/campaigns/sponsor.server";
import { type Actor, isCompanyWide } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import type { Action } from "~/domain/companies/audit/actions";
import { fold } from "~db/fold";
import { auditLog, type Campaign } from "~db/schema";
import { stringsIn } from "./blueprint.server";

type Move = Extract<Action, { kind: "campaign.moved" | "campaign.rebranded" }> & { at: number };

function movesOf({ db }: Context, { id }: Campaign): Move[] {
  const isMove = inArray(auditLog.kind, ["campaign.moved", "campaign.rebranded"]);
  return db
    .select()
    .from(auditLog)
    .where(and(eq(auditLog.campaignId, id), isMove))
    .orderBy(auditLog.id)
    .all()
    .map(({ kind, at, details }) => ({ kind, at, ...(details as object) }) as Move);
}

/** A draft that has changed hands, and was not yet dressed for its new client in one go. */
export const awaitsRebrand = (context: Context, campaign: Campaign): boolean =>
  campaign.state === "draft" && movesOf(context, campaign).at(-1)?.kind === "campaign.moved";

/** When it was last taken from a client, or 0. */
export const leftClientAt = (context: Context, campaign: Campaign): number =>
  movesOf(context, campaign).findLast((move) => move.kind === "campaign.moved" && move.from)?.at ?? 0;

/** Finds the first place where a text names a former client. Undefined if the campaign has had none. */
export function formerClientFinder(context: Context, campaign: Campaign) {
  const former = movesOf(context, campaign).flatMap((move) =>
    move.kind === "campaign.moved" ? (move.from ?? getCompany(context, campaign).name) : move.formerNames,
  );
  if (former.length === 0) return undefined;
  const client = clientOfCampaign(context, campaign);
  const present = stringsIn([usualSponsor(context, campaign, client), client?.domain]);
  return nameFinder(former, present);
}

/** One client does not learn another's name: says whether anything in a value is kept from this member. */
export function formerClientFilter(context: Context, actor: Actor, campaign: Campaign) {
  const find = isCompanyWide(actor) ? undefined : formerClientFinder(context, campaign);
  return (value: unknown): boolean =>
    find !== undefined && stringsIn(value).some((text) => find(text) !== undefined);
}

const LEGAL_FORM = /^(a?g|gmbh|kg|co|ltd|limited|inc|llc|plc|sa|sl|sas|sarl|sagl|srl|spa|bv|nv)$/;
const SHORTEST_WORD = 4;
const START = String.raw`(?<![\p{L}\p{N}])`;

/** Müller is also written Muller and Mueller, so all three are compared as one. */
const plain = (text: string): string => fold(text).replace(/(?<=[aou])e/g, "");
const wordsOf = (text: string): string[] =>
  text.replaceAll(/\b(\p{L})\./gu, "$1").match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * A name counts whole, however its words are joined or cased, and so does each of its longer words
 * where that has a capital. What the present client is called too does not count.
 */
export function nameFinder(names: string[], present: string[]): (text: string) => number | undefined {
  const own = present.flatMap(wordsOf).map(plain);
  const partsOf = (name: string): string[] =>
    wordsOf(name.replace(/^https?:\/\/(www\.)?/, ""))
      .map(plain)
      .filter((word, i) => i === 0 || !LEGAL_FORM.test(word));
  const wholes = names.map(partsOf).filter((parts) => parts.some((word) => !own.includes(word)));
  const patterns = wholes.map(
    (parts) => parts.join(String.raw`[^\p{L}\p{N}]{0,3}`) + (parts.join("").length < 5 ? "s?(?!\\p{L})" : ""),
  );
  const whole = new RegExp(`${START}(${patterns.join("|") || "(?!)"})`, "u");
  // The words of a street, a site or an address say little by themselves.
  const singles = names
    .filter((name) => !/[@\d]|\.\p{Ll}/u.test(name))
    .flatMap(partsOf)
    .filter((word) => word.length >= SHORTEST_WORD && !own.includes(word));
  return (text) => {
    const capitalised = [...text.matchAll(/\p{Lu}[\p{L}\p{M}]*/gu)];
    const single = capitalised.find(([word]) => singles.some((each) => plain(word).startsWith(each)));
    return single?.index ?? whole.exec(plain(text))?.index;
  };
}
