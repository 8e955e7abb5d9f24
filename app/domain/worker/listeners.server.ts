import { stopReportMail } from "~/domain/analytics/client-report/share-report.server";
import { scheduleSalt } from "~/domain/analytics/visitor-salt.server";
import { cutPending, cutRevision } from "~/domain/builder/cut-revision.server";
import { noteSellOut } from "~/domain/campaigns/sell-outs.server";
import { countTowardsPlan } from "~/domain/companies/billing/add-usage.server";
import type { Listeners } from "~/domain/events/emit";
import { scheduleStartAndEnd } from "~/domain/integrations/campaign-clock.server";
import { passOnCorrection, passOnErasure } from "~/domain/integrations/mailing-lists/erasure.server";
import { leaveConnectionsBehind } from "~/domain/integrations/manage-integration.server";
import { queueDeliveries } from "~/domain/integrations/queue-deliveries.server";
import { followPrizes, refillLowPools } from "~/domain/integrations/shops/pools.server";
import { startShop } from "~/domain/integrations/shops/take-orders.server";
import {
  queueAttentionCheck,
  queueConfirmMail,
  queueSoldOutMail,
  queueWinMail,
} from "~/domain/mail/queue-mail.server";
import { scheduleReminders } from "~/domain/mail/reminders.server";
import { rerouteMail } from "~/domain/mail/senders/reroute-mail.server";
import { awaitAddress } from "~/domain/prizes/handover/await-address.server";
import { schedulePrizes } from "~/domain/prizes/schedule-prizes.server";

/** What follows from each event, in this order and in the event's own transaction. */
export const LISTENERS: Listeners = {
  "campaign.changed": [
    followPrizes,
    schedulePrizes,
    scheduleSalt,
    scheduleStartAndEnd,
    scheduleReminders,
    cutRevision,
    cutPending,
  ],
  "campaign.moved": [leaveConnectionsBehind, rerouteMail, stopReportMail],
  "pending.changed": [cutPending],
  "campaign.started": [queueDeliveries],
  "campaign.ended": [queueDeliveries],
  "lead.created": [queueConfirmMail, queueDeliveries, countTowardsPlan, refillLowPools],
  "lead.confirmed": [queueDeliveries],
  "lead.finished": [queueDeliveries],
  "lead.returned": [queueDeliveries],
  "lead.disqualified": [queueDeliveries],
  "lead.reinstated": [queueDeliveries],
  "suspects.decided": [queueDeliveries],
  "suspects.found": [queueAttentionCheck],
  "lead.readdressed": [passOnCorrection],
  "lead.erased": [queueDeliveries, passOnErasure],
  "lead.expired": [queueDeliveries, passOnErasure],
  "consent.confirmed": [queueDeliveries],
  "consent.withdrawn": [queueDeliveries],
  "opt_in.confirmed": [queueDeliveries],
  "opt_in.withdrawn": [queueDeliveries],
  "award.won": [queueWinMail, awaitAddress, refillLowPools, queueDeliveries],
  "award.redeemed": [queueDeliveries],
  "award.ended": [refillLowPools, schedulePrizes, cutRevision],
  "award.restored": [schedulePrizes, cutRevision],
  "prize.low_stock": [queueDeliveries],
  "prize.sold_out": [queueDeliveries, queueSoldOutMail, noteSellOut],
  "draw.done": [schedulePrizes, cutRevision, queueDeliveries],
  "pool.emptied": [refillLowPools, queueAttentionCheck, cutRevision],
  "pool.failed": [queueAttentionCheck],
  "integration.started": [startShop],
  "integration.stopped": [queueAttentionCheck],
  "job.failed": [queueAttentionCheck],
};
