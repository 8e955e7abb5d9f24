import type { Context } from "~/domain/basics/context";
import { canMail } from "~/domain/basics/sender-of.server";
import { returningOf } from "~/domain/campaigns/returning";
import { statusOf } from "~/domain/campaigns/status";
import { emit } from "~/domain/events/emit";
import type { Entering } from "~/domain/leads/add-lead.server";
import {
  addLead,
  freeConsentsIn,
  needsConfirming,
  noteEntrant,
  recordConsents,
  takeFromEntryLimit,
  wouldFloodMailbox,
} from "~/domain/leads/add-lead.server";
import {
  checkCode,
  needsOwnCode,
  type OwnCode,
  spendCode,
} from "~/domain/leads/entry-codes/spend-code.server";
import { isCodeRefusal, type TypedCode } from "~/domain/leads/entry-codes/typed-code";
import type { Entry } from "~/domain/leads/entry-form";
import { personHashOf } from "~/domain/leads/find-leads.server";
import { addConsents } from "~/domain/leads/later-consents.server";
import { waitsForFinish } from "~/domain/prizes/awards/award-instantly.server";
import type { Campaign, Lead } from "~db/schema";
import { phaseOf, settle } from "./engine";
import { awardWithinLimits } from "./fair-play/award-within-limits.server";
import { noteEntry } from "./fair-play/schedule-look.server";
import { playsLeft, returningLead } from "./returning/allowance.server";
import { addFurtherPlay, openOwnPageFrom } from "./returning/further-play.server";
import { mailOwnLink } from "./returning/own-link.server";
import type { EntryResult } from "./stage";
import type { StoredPlay } from "./stored-play.server";
import { saveProgress } from "./stored-play.server";
import { mailWayBack } from "./way-back.server";

export type Host = Pick<
  Campaign,
  "id" | "companyId" | "state" | "startsAt" | "endsAt" | "timeZone" | "entrySecret"
>;

/**
 * An entry, from its checks to its prize, in the caller's transaction. A refused one stores no lead,
 * and one that is sent again changes nothing. Mail, integrations and the plan's count hang on its events.
 */
export function enter(context: Context, campaign: Host, play: StoredPlay, entry: Entry): EntryResult {
  const { row, content } = play;
  const entering = { play: row, content, entry, personHash: personHashOf(campaign, entry.email) };

  if (phaseOf(play) !== "form") return "accepted";
  if (statusOf(campaign, context.now()) !== "active") return "closed";
  const code = checkCode(context, play, entry.code);
  if (isCodeRefusal(code)) return code;
  const known = returningLead(context, content, entering.personHash);
  if (known) return enterByAddress(context, campaign, play, entering, known, code);
  if (wouldFloodMailbox(context, entering)) return "unconfirmed";
  if (!takeFromEntryLimit(context, entering)) {
    mailWayBack(context, entering);
    return "repeat";
  }

  const leadId = addLead(context, entering, campaign.timeZone);
  spendCode(context, row, code);
  recordConsents(context, entering, leadId);
  announceLead(context, campaign, entering, leadId);
  if (returningOf(content)) inviteBack(context, play, leadId);
  decideAndDeal(context, play, leadId);
  return "accepted";
}

/** A further play of a lead that has come by its own link, in the caller's transaction. */
export function enterByLink(
  context: Context,
  campaign: Host,
  play: StoredPlay,
  lead: Lead,
  typed?: TypedCode,
): EntryResult {
  if (statusOf(campaign, context.now()) !== "active") return "closed";
  const code = checkCode(context, play, typed);
  if (isCodeRefusal(code)) return code;
  const result = enterAgain(context, campaign, play, lead, code);
  if (result === "accepted") openOwnPageFrom(context, play.row);
  return result;
}

/** Anyone can type an address. So this play shows nothing of earlier ones, not even their name on a leaderboard. */
function enterByAddress(
  context: Context,
  campaign: Host,
  play: StoredPlay,
  entering: Entering,
  lead: Lead,
  code?: OwnCode,
): EntryResult {
  if (!mayPlayWithoutLink(context, play, code)) {
    mailOwnLink(context, lead);
    return "link-mailed";
  }
  const row = { ...play.row, isListed: play.row.isListed && entering.entry.name === lead.name };
  const result = enterAgain(context, campaign, { ...play, row }, lead, code);
  if (result === "accepted") addConsents(context, lead, play.content, freeConsentsIn(entering));
  return result;
}

/** Where no link can be mailed or followed, or where the play is paid for with a code. */
const mayPlayWithoutLink = (context: Context, { row }: StoredPlay, code?: OwnCode): boolean =>
  !canMail(context, row.campaignId) || row.isKiosk || code !== undefined;

function enterAgain(
  context: Context,
  campaign: Host,
  play: StoredPlay,
  lead: Lead,
  code?: OwnCode,
): EntryResult {
  if (playsLeft(context, play.content, lead, play.row.roundId) === 0) return "repeat";
  if (!code && needsOwnCode(context, play.content, lead.personHash)) return "code-not-own";
  addFurtherPlay(context, play.row, lead, campaign.timeZone);
  spendCode(context, play.row, code);
  noteEntrant(context, play.content, lead);
  decideAndDeal(context, play, lead.id);
  return "accepted";
}

function announceLead(context: Context, campaign: Host, entering: Entering, leadId: number): void {
  emit(context, {
    name: "lead.created",
    campaignId: campaign.id,
    companyId: campaign.companyId,
    subject: leadId,
    needsConfirming: needsConfirming(entering),
  });
}

/** The personal link is shown with the result, and mailed. */
function inviteBack(context: Context, { row }: StoredPlay, leadId: number): void {
  openOwnPageFrom(context, row);
  mailOwnLink(context, { id: leadId, campaignId: row.campaignId });
}

/** Decides the prize on the spot unless that waits for the game. Where the form comes first, the board is next. */
function decideAndDeal(context: Context, play: StoredPlay, leadId: number): void {
  const { now, random } = context;
  const { row, content } = play;
  noteEntry(context, row);
  if (!waitsForFinish(content, row))
    awardWithinLimits(context, row, {
      content,
      revisionId: row.revisionId,
      leadId,
      playId: row.id,
      progress: row,
    });
  saveProgress(context, play, settle({ ...play, hasEntered: true }, { now: now(), random }));
}
