import type { Handover } from "~/domain/basics/handover";
import type { Actor } from "~/domain/companies/access/actor";

/** `subject` is the id of the row that the event is about, unless the event says otherwise. */
type About<Subject> = { campaignId: string; subject: Subject };

/** All that can happen. Events hold ids, and never a person. */
type Details = {
  /** Any change to a campaign, its prizes or its client. */
  "campaign.changed": { campaignId: string; by?: string };
  /** A change that visitors do not see yet. */
  "pending.changed": { campaignId: string };
  /** It has gone to another client, or with null to the company itself. */
  "campaign.moved": { campaignId: string; clientId: string | null; actor: Actor };
  /** The subject of these two is the date, so that a campaign which is extended can end again. */
  "campaign.started": About<number>;
  "campaign.ended": About<number>;
  "lead.created": About<number> & { companyId: string; needsConfirming: boolean };
  "lead.confirmed": About<number>;
  /** Its game has ended after the entry. */
  "lead.finished": About<number>;
  /** A further play of it has ended. The subject is `{lead}:{the play's number}`. */
  "lead.returned": About<string>;
  /** The subject of these two starts like that, and goes on to tell one verdict from the next. */
  "lead.disqualified": About<string>;
  "lead.reinstated": About<string>;
  /** Suspicious entries wait for the team's check. */
  "suspects.found": { campaignId: string };
  /** The subject is `{group}:{verdict}:{how many it has had}`. */
  "suspects.decided": About<string>;
  /** Its address is about to be corrected. */
  "lead.readdressed": About<number>;
  /** These two come just before the lead's data goes, so their listeners are the last who can read it. */
  "lead.erased": About<number>;
  "lead.expired": About<number>;
  "consent.confirmed": About<number>;
  "consent.withdrawn": About<number>;
  /** The subject of these two is `{lead}:{opt-in}`. */
  "opt_in.confirmed": About<string>;
  "opt_in.withdrawn": About<string>;
  /** It is released, and its winner may be told from `mailAt` on. */
  "award.won": About<number> & { handover: Handover; mailAt: number };
  /** At a till or in a shop, or by being sent or downloaded. */
  "award.redeemed": About<number>;
  /** It is revoked or has expired, and its prize is back in stock. */
  "award.ended": About<number>;
  /** It was revoked, and has its prize again. */
  "award.restored": About<number>;
  /** The subject of these two is `{prize}:{number won}`, so that a prize which is topped up is reported again. */
  "prize.low_stock": About<string>;
  "prize.sold_out": About<string> & { prizeId: string; lastAwardId: number };
  /** A prize that is still in stock has no code until its shop makes more, or the shop has failed to. */
  "pool.emptied": About<string>;
  "pool.failed": About<string>;
  "draw.done": About<string>;
  /** It is new, is resumed or has new keys. */
  "integration.started": About<string>;
  /** The service has turned its connection down. */
  "integration.stopped": About<string>;
  /** One of a campaign's jobs has had its last attempt. */
  "job.failed": About<number>;
};

export type EventName = keyof Details;
export type DomainEvent<Name extends EventName = EventName> = { [N in Name]: { name: N } & Details[N] }[Name];
