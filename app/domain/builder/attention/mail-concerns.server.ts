import type { Context } from "~/domain/basics/context";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { isMail, WINNER_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { canMail, senderOf } from "~/domain/basics/sender-of.server";
import { counted } from "~/domain/basics/text/counted";
import { statusOf } from "~/domain/campaigns/status";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import type { Concern } from "./concern";
import type { Trouble } from "./jobs-in-trouble.server";

/** The dashboard asks for every campaign, so these are prepared once. */
const statements = perDatabase(({ $client }) => ({
  untriedMail: $client.prepare<[string, string, number], { count: number }>(
    "select count(*) as count from jobs where state = 'waiting' and kind = ? and destination is null and campaign_id = ? and run_at <= ? and last_error is null",
  ),
  // The sample data's mail would not be sent in any case.
  waitingMail: $client.prepare<string[]>(
    `select 1 from companies where id = ? and not is_sample
      and exists (select 1 from jobs where campaign_id = ? and +kind in (${WINNER_MAIL.map(() => "?")}) and +state = 'waiting')`,
  ),
}));

const MAIL_NAMES: Partial<Record<JobKind, string>> = {
  "winner-mail": "winner e-mail",
  "address-reminder-mail": "address reminder",
  "parcel-mail": "parcel e-mail",
  "confirm-mail": "confirmation e-mail",
};

const untriedMail = ({ db, now }: Context, campaignId: string, kind: JobKind): number =>
  statements(db).untriedMail.get(kind, campaignId, now())?.count ?? 0;

export function failingMail(context: Context, campaign: Campaign, inTrouble: Trouble[]): Concern[] {
  const remedy = (state: string) => ({ label: "Open the delivery log", tab: `emails?state=${state}#log` });
  if (!canMail(context, campaign)) {
    if (!statements(context.db).waitingMail.get(campaign.companyId, campaign.id, ...WINNER_MAIL)) return [];
    const text =
      "Winners get no mail, because there is no sender and this server has no SMTP_URL. Their mail waits.";
    return [{ key: "no-smtp", level: "stopped", text, remedy: remedy("waiting"), isShared: true }];
  }
  const ofSender = failingSender(context, campaign, inTrouble, remedy("waiting"));
  const ofMail = inTrouble.flatMap(({ kind, state, count, day, error }): Concern | [] => {
    if (ofSender && state === "waiting") return [];
    // A confirmation that fails for good is a visitor's typing error, and has cost nobody a prize.
    const name = MAIL_NAMES[kind];
    if (!name || (kind === "confirm-mail" && state === "failed")) return [];
    const fate = state === "failed" ? "could not be sent" : count === 1 ? "is held up" : "are held up";
    // These may wait behind a mail server that takes nothing, or only for their turn.
    const untried = state === "waiting" ? untriedMail(context, campaign.id, kind) : 0;
    const behind = untried > 0 ? `, with ${untried.toLocaleString("en")} more in the queue` : "";
    const text = `${counted(count, name)} ${fate}${behind}. ${error}`;
    return {
      key: `${kind}:${state}:${day}`,
      level: "stopped",
      text,
      remedy: remedy(state),
      isMailed: state === "failed",
    };
  });
  return ofSender ? [ofSender, ...ofMail] : ofMail;
}

/** Shown in each campaign that may still send through it. The owner is mailed only about one whose mail waits. */
function failingSender(
  context: Context,
  campaign: Campaign,
  inTrouble: Trouble[],
  remedy: Concern["remedy"],
): Concern | undefined {
  const sender = senderOf(context, campaign);
  const isWaiting = inTrouble.some(({ kind, state }) => isMail(kind) && state === "waiting");
  if (!sender?.lastError || (!isWaiting && statusOf(campaign, context.now()) === "ended")) return undefined;
  const text = `The sender ${sender.address} is failing, and mail waits until it is mended under Account, Senders. ${sender.lastError}`;
  return {
    key: `sender:${sender.id}:${sender.lastErrorAt}`,
    level: "stopped",
    text,
    remedy,
    isMailed: isWaiting,
    isShared: true,
  };
}
