// How a provider appears in the dashboard. It is plain data, because the dashboard's scripts load it.
import type { EventType } from "~/domain/integrations/event-types";

export type Category = "email" | "shop" | "statistics" | "notifications" | "other";

export type Mark = {
  icon: "mail" | "chart" | "bell" | "hash" | "hook" | "store";
  color: "yellow" | "orange" | "rose" | "violet" | "sky" | "green";
};

export type KeyField = {
  /** Its name in the form and in the stored keys, so it never changes. */
  name: string;
  label: string;
  hint: string;
  maxLength: number;
  /** Only a plain key is ever shown again. An address is secret too, but can be read while it is typed. */
  type: "plain" | "password" | "address";
  /** For a key that the provider's `offerSecret` proposes: the label of the field for one's own. */
  labelBesideOffer?: string;
};

/** What a member chooses at the service before anything is sent, such as a list or a segment. */
export type TargetField = { label: string; prompt: string; hint: string; whenNone: string };

export type Listing = {
  name: string;
  category: Category;
  summary: string;
  mark: Mark;
  /** It is sent names and addresses. */
  isPersonal: boolean;
  /** Those that a member can choose from. */
  events: EventType[];
  /** None if the company signs in at the service, and the service has screens of its own. */
  keys: KeyField[];
  target?: TargetField;
  /** It is a mailing list, with fields to map. With `takesAnyField`, the service makes a field when it is first sent. */
  list?: { hasTags: boolean; takesAnyField?: boolean };
};
