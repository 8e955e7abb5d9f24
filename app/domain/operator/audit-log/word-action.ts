import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { counted } from "~/domain/basics/text/counted";
import { nameDoors } from "~/domain/campaigns/calendar/doors";
import type { EntryRules } from "~/domain/campaigns/entry-rules";
import { revisionNumber } from "~/domain/campaigns/revisions.server";
import type {
  ActionDetails,
  ActionKind,
  LoggedClient,
  LoggedGroup,
  LoggedPeriod,
} from "~/domain/companies/audit/actions";
import { GROUP_TYPES } from "~/domain/companies/team/group-types";
import type { ProviderId } from "~/domain/integrations/catalog";
import { PROVIDERS } from "~/domain/integrations/catalog";
import { describeChanges, describeTerms } from "~/domain/prizes/catalogue/describe-prize";
import { publicReason, REASONS } from "~/domain/prizes/draws/reasons";
import type { AuditRow } from "~db/schema";

type Reader = Pick<Context, "db">;

const WORDING: { [Kind in ActionKind]: (details: ActionDetails[Kind], context: Reader) => string } = {
  "company.exported": () => "Exported all the company's data",
  "api-key.made": ({ name }) => `Made the API key "${name}"`,
  "api-key.revoked": ({ name }) => `Revoked the API key "${name}"`,
  "two-factor.on": () => "Turned on their two-factor login",
  "two-factor.moved": () => "Moved their two-factor login to another app",
  "two-factor.off": () => "Turned off their two-factor login",
  "two-factor.reset": ({ name }) => `The server's operator reset the two-factor login of ${name}`,
  "two-factor.required": ({ isOn }) =>
    `Made two-factor login ${isOn ? "required" : "optional"} for all members`,
  "recovery-code.used": () => "Used a recovery code",
  "recovery-codes.renewed": () => "Made new recovery codes",
  "member.invited": ({ email, group }) => `Invited ${email} to the group "${group}"`,
  "member.uninvited": ({ email }) => `Withdrew the invitation of ${email}`,
  "member.joined": () => "Joined the team",
  "member.renamed": ({ before, after }) => `Renamed ${before} to ${after}`,
  "member.moved": ({ name, group }) => `Moved ${name} to the group "${group}"`,
  "member.made-owner": ({ name }) => `Handed the account over to ${name}`,
  "member.left": ({ name }) => `Left the team: ${name}`,
  "member.removed": ({ name }) => `Removed ${name} from the team`,
  "group.added": ({ group }) => `Added the group ${wordGroup(group)}`,
  "group.changed": ({ before, after }) => `Changed the group ${wordGroup(before)} into ${wordGroup(after)}`,
  "group.deleted": ({ name }) => `Deleted the group "${name}"`,
  "client.added": ({ client }) => `Added the client ${wordClient(client)}`,
  "client.changed": ({ before, after }) =>
    `Changed the client ${wordClient(before)} into ${wordClient(after)}`,
  "kit.changed": ({ name }) => `Changed the brand kit of "${name}"`,
  "kit.taken": ({ name }) => `Updated the look from the brand kit of "${name}"`,
  "client.domain-proved": ({ client }) => `Proved the domain of the client ${wordClient(client)}`,
  "client.removed": ({ client }) => `Removed the client ${wordClient(client)}`,

  "campaign.copied": ({ original }) => `Copied the campaign from "${original}".`,
  "campaign.rebranded": ({ name }) => `Gave the campaign the brand, imprint and sender of "${name}".`,
  "campaign.exported": () => "Exported the campaign as a file.",
  "campaign.imported": () => "Imported the campaign from a file.",
  "game.replaced": ({ before, after }) => `Changed the game from ${before} to ${after}.`,
  "link.chosen": ({ url }) => `Made ${url} the main link.`,
  "link.added": ({ url }) => `Added the link ${url}.`,
  "link.removed": ({ url }) => `Removed the link ${url}.`,
  "campaign.moved": ({ from, to, endedLinks }) =>
    `Moved the campaign from ${wordHolder(from)} to ${wordHolder(to)}.${endedLinks ? " Its report, preview and trade-fair links ended." : ""}`,
  "campaign.deleted": ({ name, leads }) => `Deleted the campaign "${name}" with ${counted(leads, "lead")}.`,
  "period.changed": ({ before, after }) =>
    `Changed the period from ${wordPeriod(before)} into ${wordPeriod(after)}.`,
  "entry-rules.changed": ({ rules }) => `Set the entry rules: ${wordEntryRules(rules)}`,
  "client-report.shared": ({ client, isOpen }) =>
    `${isOpen ? "Made a" : "Revoked the"} link to the report on all campaigns of ${client}.`,
  "report-mail.set": ({ client, cadence, count }) =>
    cadence === "never"
      ? `Stopped mailing the report for ${client}.`
      : `Had the report for ${client} mailed to ${counted(count, "recipient")}, ${cadence === "end" ? "at the end" : cadence}.`,
  "report-link.made": () => "Made a report link.",
  "doors.changed": ({ changed, removed, keepsMissedOpen }) =>
    [
      changed.length > 0 && `Changed ${nameDoors(changed).toLowerCase()}.`,
      removed.length > 0 && `Removed ${nameDoors(removed).toLowerCase()}.`,
      keepsMissedOpen !== undefined && `Set missed doors to ${keepsMissedOpen ? "stay open" : "close"}.`,
    ]
      .filter(Boolean)
      .join(" "),
  "report-link.revoked": () => "Revoked the report link.",
  "kiosk-link.made": () => "Made a kiosk link.",
  "kiosk-link.revoked": () => "Revoked the kiosk link.",
  "screen-link.made": () => "Made a big-screen link.",
  "screen-link.revoked": () => "Revoked the big-screen link.",
  "entry-codes.generated": ({ count, name }) => `Generated ${counted(count, "entry code")} as "${name}".`,
  "entry-codes.imported": ({ count, name }) => `Imported ${counted(count, "entry code")} as "${name}".`,
  "entry-codes.exported": ({ name }) => `Exported the entry codes of "${name}".`,
  "entry-codes.withdrawn": ({ name }) => `Withdrew the entry codes of "${name}".`,
  "entry-codes.restored": ({ name }) => `Restored the entry codes of "${name}".`,

  "prize.added": ({ prize, ...period }) =>
    `Added the prize "${prize.name}". ${describeTerms(prize, period).sentence}`,
  "prize.changed": ({ before, after, timeZone }) =>
    `Changed the prize "${before.name}": ${describeChanges(before, after, timeZone)}.`,
  "prize.removed": ({ name }) => `Removed the prize "${name}".`,
  "shop.chosen": ({ name, prize }) => `Let "${prize}" take its codes from "${name}".`,
  "shop.left": ({ name, prize }) => `Stopped taking codes for "${prize}" from "${name}".`,
  "orders.imported": ({ count }) => `Imported ${counted(count, "order")}.`,
  "codes.imported": ({ count, prize }) => `Imported ${counted(count, "code")} for "${prize}".`,
  "win-limit.changed": ({ limit }) => `Set the wins for one person to ${limit ?? "any number"}.`,
  "pending.scheduled": ({ dueAt, timeZone }) =>
    dueAt
      ? `Set the pending change to go live on ${formatTime(dueAt, timeZone)}.`
      : "Took the time off the pending change.",
  "pending.published": () => "Put the pending change live.",
  "pending.discarded": () => "Discarded the pending change.",
  "campaign.archived": ({ isOn }) =>
    isOn ? "Archived the campaign." : "Took the campaign out of the archive.",
  "revision.restored": ({ revisionId }, context) =>
    `Restored the texts and look of revision ${revisionNumber(context, revisionId)}.`,
  "proof-link.changed": ({ isOn }) => `${isOn ? "Made" : "Revoked"} the client's link to the proof book.`,
  "sign-off.required": ({ isOn }) => `Turned ${isOn ? "on" : "off"} the need for the client's approval.`,
  "sign-off.given": ({ verdict, revisionId }, context) =>
    `The client ${verdict === "approved" ? "approved" : "asked for changes to"} revision ${revisionNumber(context, revisionId)}.`,
  "pin.changed": () => "Changed the redemption PIN.",
  "approval.changed": ({ isOn }) => `Turned ${isOn ? "on" : "off"} the approval of drawn winners.`,
  "suspects.decided": ({ groupId, entries, verdict, before }) => {
    const group = `group ${groupId} of ${counted(entries, "suspicious entry", "suspicious entries")}`;
    if (verdict !== "none") return `${verdict === "released" ? "Released" : "Disqualified"} ${group}.`;
    return `Undid the ${before === "released" ? "release" : "disqualification"} of ${group}.`;
  },
  "suspect.released": ({ groupId, leadId }) =>
    `Released an entry of lead ${leadId} from suspicious group ${groupId}.`,
  "beacon.changed": ({ isOn }) => `Turned ${isOn ? "on" : "off"} the public beacon for draws.`,
  "beacon.pasted": ({ round }) => `Pasted in round ${round} of the beacon for a draw.`,
  "exclusions.added": ({ count }) => `Excluded staff addresses from the draws: ${count} more.`,
  "exclusion.removed": ({ exclusionId }) => `Let the excluded address ${exclusionId} back into the draws.`,
  "exclusion.erased": ({ exclusionId }) => `Erased the excluded address ${exclusionId}`,
  "award.approved": ({ awardId, prize }) => `Approved award ${awardId} of "${prize}".`,
  "award.revoked": ({ awardId, prize, reason }) =>
    `Revoked award ${awardId} of "${prize}": ${REASONS[publicReason(reason)]}.`,
  "award.redeemed": ({ awardId, prize }) => `Redeemed award ${awardId} of "${prize}".`,
  "award.redeemed-with-pin": ({ awardId, prize, branch }) =>
    `Redeemed award ${awardId} of "${prize}" for shop staff, with the PIN${branch ? ` of "${branch}"` : ""}.`,
  "branches.added": ({ count }) => `Added ${counted(count, "branch", "branches")}, each with a PIN.`,
  "branch.renewed": ({ name }) => `Gave the branch "${name}" a new PIN.`,
  "branch.removed": ({ name }) => `Removed the branch "${name}".`,
  "parcel.sent": ({ awardId, prize }) => `Marked award ${awardId} of "${prize}" as sent.`,
  "parcels.exported": () => "Exported the shipping list.",
  "parcels.imported": ({ count }) => `Marked ${counted(count, "parcel")} as sent, from a file.`,
  "winner.unlisted": ({ awardId, prize }) =>
    `Took the name of the winner of award ${awardId} of "${prize}" off the page.`,
  "winners.exported": () => "Exported the winners.",
  "api-awards.exported": ({ count }) => `Exported ${counted(count, "award")} through the API.`,

  "leads.exported": ({ consentedOnly, isFiltered, optIn }) =>
    `Exported ${consentedOnly ? "the leads with marketing consent" : "all leads"}${isFiltered ? " that a search or filter found" : ""}${optIn ? `, only those with the opt-in "${optIn}"` : ""}.`,
  "opt-in.withdrawn": ({ leadId }) => `Withdrew an opt-in of lead ${leadId}`,
  "api-leads.exported": ({ count }) => `Exported ${counted(count, "lead")} through the API.`,
  "lead.exported": ({ leadId }) => `Exported the data of lead ${leadId}`,
  "lead.erased": ({ leadId }) => `Erased lead ${leadId}`,
  "lead.readdressed": ({ leadId, awardId }) =>
    `Corrected the address of lead ${leadId}, the winner of award ${awardId}`,
  "leads.expired": ({ count }) => `Erased ${counted(count, "lead")} at the end of the retention period`,
  "mail.resent": ({ mailId }) => `Had mail ${mailId} sent again`,

  "integration.added": ({ name, provider }) =>
    `Added the ${PROVIDERS[provider as ProviderId].name} integration "${name}".`,
  "integration.rekeyed": ({ name }) => `Changed the keys of the integration "${name}".`,
  "integration.shared": ({ name, isForAllClients }) =>
    `${isForAllClients ? "Offered" : "Stopped offering"} the connection "${name}" to all clients.`,
  "integration.changed": ({ name, target }) =>
    `Changed what the integration "${name}" sends${target ? ` to "${target}"` : ""}.`,
  "integration.paused": ({ name }) => `Paused the integration "${name}".`,
  "integration.resumed": ({ name }) => `Resumed the integration "${name}".`,
  "integration.sent-leads": ({ name, count }) =>
    `Sent ${counted(count, "existing lead")} to the integration "${name}".`,
  "integration.removed": ({ name }) => `Removed the integration "${name}".`,
  "sender.saved": ({ name, address, host }) => `Set the sender of "${name}" to ${address}, through ${host}.`,
  "sender.removed": ({ name, address }) => `Removed the sender ${address} of "${name}".`,
  "google.signed-in": () => "Signed in at Google Analytics.",
  "google.account-chosen": ({ accountId }) => `Chose the Google Analytics account ${accountId}.`,
  "google.set-up": ({ hasTag }) => `Set up Google Analytics with the tag ${hasTag ? "on" : "off"}.`,
  "google.tag-off": () => "Turned Google's tag off.",
  "google.removed": () => "Removed Google Analytics.",
  "google.disconnected": () => "Disconnected Google Analytics.",
};

/** A row of the audit log as a sentence. */
export function wordAction(
  context: Reader,
  { kind, details, text }: Pick<AuditRow, "kind" | "details" | "text">,
): string {
  return kind ? WORDING[kind](details as never, context) : (text ?? "");
}

const wordHolder = (client?: string): string => (client ? `the client "${client}"` : "the company itself");

const wordClient = ({ name, domain }: LoggedClient): string =>
  domain ? `"${name}" (${domain})` : `"${name}"`;

const wordPeriod = ({ startsAt, endsAt, timeZone }: LoggedPeriod): string =>
  `${formatTime(startsAt, timeZone)} to ${formatTime(endsAt, timeZone)} (${timeZone})`;

function wordGroup(group: LoggedGroup): string {
  const rule = [
    GROUP_TYPES[group.type].name,
    group.readOnly && "read-only",
    !group.seesPersonalData && "no personal data",
  ];
  return `"${group.name}" (${rule.filter(Boolean).join(", ")})`;
}

function wordEntryRules(rules: EntryRules): string {
  const { plays = 1, per, reminderHour = null } = rules.returning ?? {};
  return [
    per
      ? `returning players with ${plays} ${plays === 1 ? "play" : "plays"} ${per === "campaign" ? "in all" : `a ${per}`}`
      : { once: "one entry a person", daily: "one entry a day", unlimited: "unlimited entries" }[rules.limit],
    reminderHour !== null && `reminders at ${reminderHour}:00`,
    rules.codes?.hasList && "entry codes",
    rules.codes?.word && `the code word "${rules.codes.word}"`,
    rules.codes?.hasFreeEntry && "a free way to enter",
    rules.networkLimits &&
      `${counted(rules.networkLimits.wins, "win")} and ${counted(rules.networkLimits.tries, "ranked try", "ranked tries")} a network`,
    rules.isAtEvent && "played at an event",
    rules.refusesDisposable && "no disposable addresses",
    rules.countries.length > 0 && `only from ${rules.countries.join(" ")}`,
    rules.confirmsAddress && "confirmed addresses",
    rules.hasDoubleOptIn && "double opt-in",
    rules.retentionDays && `a ${rules.retentionDays}-day retention period`,
  ]
    .filter(Boolean)
    .join(", ");
}
