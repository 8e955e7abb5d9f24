import type { Context } from "~/domain/basics/context";
import { REQUIRED } from "~/domain/basics/fields";
import { Refused } from "~/domain/basics/problems";
import type { EventType } from "~/domain/integrations/event-types";
import type { Options, Target } from "~/domain/integrations/integration-schema";
import type { ListField } from "~/domain/integrations/mailing-lists/mailing-list";
import type { Shop } from "~/domain/integrations/shops/shop";
import type { Campaign, Delivery } from "~db/schema";

/** By the names of the listing's key fields. */
export type Keys<Name extends string = string> = Record<Name, string>;

export type Happening = { event: EventType; subject: string };

export type Sending<Key extends string = string> = {
  keys: Keys<Key>;
  options: Options;
  campaign: Campaign;
  delivery: Omit<Delivery, "event"> & Happening;
};

/** `reply` goes into the delivery log, so it names nobody. */
export type Receipt = { isSent: boolean; reply: string };

/** Its calls throw `JobError`, or `Rejected` if the keys are no good. */
export type Provider<Key extends string = string> = {
  /** The field at which a rejection of the keys is shown. */
  keyField: Key;
  /** Refuses keys of the wrong form, before they are sent anywhere. Returns a few words to know them by. */
  describeKeys(context: Context, keys: Keys<Key>): string;
  /** A secret that we make up and the service has to be given. */
  offerSecret?(): string;
  /** Tries the keys, and says what happened. */
  check(context: Context, keys: Keys<Key>, about: { campaign: Campaign; options?: Options }): Promise<string>;
  /** Its check is a message that arrives somewhere. Any other check must change nothing at the service. */
  checksBySending?: boolean;
  startingOptions: Options;
  /** What a member must choose before anything is sent. */
  listTargets?(context: Context, keys: Keys<Key>): Promise<Target[]>;
  /** A mailing list's fields, into which a lead's values can go. */
  listFields?(context: Context, keys: Keys<Key>, listId: string): Promise<ListField[]>;
  /** Asked inside the event's transaction. Without it, every chosen event is wanted. */
  wants?(context: Context, happening: Happening, integrationId: string): boolean;
  send(context: Context, sending: Sending<Key>): Promise<Receipt>;
  backOff?: number[];
  /** Milliseconds to leave between two deliveries. */
  pause?: number;
  /** It makes a prize's codes, and reports orders. */
  shop?: Shop<Keys<Key>>;
};

export const sent = (reply: string): Receipt => ({ isSent: true, reply });
export const notSent = (reply: string): Receipt => ({ isSent: false, reply });

/** Enough to tell two keys apart. */
export const endOfKey = (key: string): string => `Key ending in ${key.slice(-4)}`;

export function requireKey<Key extends string>(
  keys: Keys<Key>,
  field: Key,
  form: RegExp,
  wrong: string,
): void {
  if (!form.test(keys[field])) throw new Refused(keys[field] ? wrong : REQUIRED, field);
}
