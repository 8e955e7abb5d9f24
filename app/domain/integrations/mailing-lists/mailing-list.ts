// What a mailing-list service has to be able to do. Who is sent, when and with what is decided above it.
import type { Context } from "~/domain/basics/context";
import type { Target } from "~/domain/integrations/integration-schema";
import type { Keys, Provider } from "~/domain/integrations/providers/provider";

export type ListField = {
  /** The service's id for the field. */
  tag: string;
  name: string;
  /** Of a birthday, the service keeps only month and day. */
  type: "text" | "number" | "date" | "birthday" | "phone" | "choice";
  /** All that a field of choices takes: what people read, and what the service is sent. */
  choices?: { label: string; value: string | number }[];
  /** What the service itself keeps in it. */
  holds?: "firstName" | "lastName";
};

/** For a service that takes any field, there is one for each of a lead's values. Its tag starts with this. */
export const ANY_FIELD = "any:";

export type Contact = {
  email: string;
  /** Each fits its field, and none is empty. Dates and birthdays are yyyy-MM-dd. */
  values: (Pick<ListField, "tag" | "name" | "type"> & { value: string | number })[];
  /** None unless the listing says `hasTags`. */
  tags: string[];
  /** It stands, and is confirmed if the campaign asks for that. */
  consent: {
    /** False if an earlier one is sent again. */
    isNew: boolean;
    /** The address's owner has followed a link in our mail. */
    isConfirmed: boolean;
    /** The list has had this lead before, and only its values are news. */
    wasSent: boolean;
    givenAt: number;
    wording: string;
  };
};

/**
 * How a contact stands at the service afterwards. While it is `pending`, the service waits for a confirmation
 * of its own. One who has `left` can come back through us, and one who is `barred` only at the service.
 */
export type Subscription = "subscribed" | "pending" | "left" | "unconfirmed" | "barred" | "undeliverable";

/**
 * Undefined if someone who left at that time may be subscribed again. Anybody can type their address
 * into a form, so it takes a later consent that they confirm, here or because the service asks them.
 */
export function whyNotBack(
  consent: Contact["consent"],
  leftAt: number,
  serviceAsks = false,
): Subscription | undefined {
  if (!(consent.isNew && consent.givenAt >= leftAt)) return "left";
  return consent.isConfirmed || serviceAsks ? undefined : "unconfirmed";
}

/** One list of one account. */
export type List<Key extends string = string> = { keys: Keys<Key>; id: string };

/** Its calls throw `JobError`, or `Rejected` if the keys are no good. Each may be repeated. */
export type MailingList<Key extends string = string> = Pick<
  Provider<Key>,
  "keyField" | "describeKeys" | "pause"
> & {
  /** An account has one contact for all its lists, so an erasure takes it from each. */
  sharesContacts?: boolean;
  /** Changes nothing. With a list's id, it also checks that the list is still there. */
  checkKey(context: Context, keys: Keys<Key>, listId?: string): Promise<void>;
  listLists(context: Context, keys: Keys<Key>): Promise<Target[]>;
  listFields(context: Context, list: List<Key>): Promise<ListField[]>;
  /** It leaves the fields that the contact does not name, and lets someone who has left back in only with a new consent. */
  addOrUpdate(context: Context, list: List<Key>, contact: Contact): Promise<Subscription>;
  /** Unsubscribes. False, with nothing changed, if the list does not have the address. */
  withdraw(context: Context, list: List<Key>, email: string): Promise<boolean>;
  /** Deletes the contact with its data. False, with no trace of the address left, if the service does not have it. */
  erase(context: Context, list: List<Key>, email: string): Promise<boolean>;
};
