// All that mailing lists have in common, between the deliveries and a service's own calls.

import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { entrantOf } from "~/domain/integrations/event-data.server";
import type { EventType } from "~/domain/integrations/event-types";
import type { MappedField } from "~/domain/integrations/integration-schema";
import type { Listing } from "~/domain/integrations/providers/listing";
import type { Happening } from "~/domain/integrations/providers/provider";
import {
  notSent,
  type Provider,
  type Receipt,
  type Sending,
  sent,
} from "~/domain/integrations/providers/provider";
import { keptAddress } from "~/domain/integrations/sealed-addresses.server";
import { mayBeMailed } from "~/domain/leads/consent.server";
import { contactOf } from "./contact.server";
import { deliveriesAbout } from "./deliveries-about.server";
import type { List, ListField, MailingList, Subscription } from "./mailing-list";
import { isStillWanted } from "./still-wanted.server";

/** With one of these a consent comes to stand. Any other event only repeats it. */
const BRING_CONSENT: EventType[] = ["lead.created", "lead.confirmed", "consent.confirmed"];

/** A consent is no part of the game, so the contact stays. */
const VERDICT_TAGS: Partial<Record<EventType, string>> = {
  "lead.disqualified": "Disqualified",
  "lead.reinstated": "Reinstated",
};

export function listProvider<Key extends string>(listing: Listing, service: MailingList<Key>): Provider<Key> {
  const { name } = listing;
  const noun = listing.target?.label.toLowerCase();
  const hasTags = listing.list?.hasTags;
  const listOf = ({ keys, options }: Sending<Key>): List<Key> => ({ keys, id: options.target?.id ?? "" });

  const receipts: Record<Subscription, Receipt> = {
    subscribed: sent(`The contact is in the ${noun}.`),
    pending: sent(`${name} has asked the contact to confirm, and mails nothing else until then.`),
    left: notSent(`The contact has left the ${noun}, and only a new consent brings them back.`),
    unconfirmed: notSent(
      `The contact has left the ${noun}, and this new consent is not confirmed. Only double opt-in brings them back.`,
    ),
    barred: notSent(`${name} blocks mail to this contact, which can only be undone there.`),
    undeliverable: notSent(`${name} has found that mail to this address does not arrive.`),
  };

  async function addOrUpdate(context: Context, sending: Sending<Key>): Promise<Receipt> {
    const entrant = entrantOf(context, sending.delivery);
    if (!entrant) return notSent("The lead was erased, or the win has ended.");
    if (!mayBeMailed(entrant)) return notSent("The consent was withdrawn.");
    const fields = await withChoices(context, service, listOf(sending), sending.options.fields);
    const { event, integrationId } = sending.delivery;
    const isNew = BRING_CONSENT.includes(event);
    const isUpdate = !isNew && event !== "lead.existing";
    const wasSent =
      isUpdate && deliveriesAbout(context, integrationId, entrant.lead.id).some(({ reply }) => reply);
    const contact = contactOf(
      context,
      entrant,
      { ...sending.options, fields },
      { isNew, wasSent },
      VERDICT_TAGS[event],
    );
    return receipts[await service.addOrUpdate(context, listOf(sending), contact)];
  }

  async function withdraw(context: Context, sending: Sending<Key>): Promise<Receipt> {
    const email =
      keptAddress(context, sending.delivery.id) ?? entrantOf(context, sending.delivery)?.lead.email;
    if (!email) {
      throw new JobError(`The lead was erased before ${name} could be told. Unsubscribe the contact there.`, {
        isPermanent: true,
      });
    }
    return (await inEveryList(context, service, sending, (list) => service.withdraw(context, list, email)))
      ? sent("The contact is unsubscribed.")
      : notSent(`The contact is not in the ${noun}.`);
  }

  async function erase(context: Context, sending: Sending<Key>): Promise<Receipt> {
    const email = keptAddress(context, sending.delivery.id);
    if (!email) {
      throw new JobError(`The address was dropped before ${name} could be told. Delete the contact there.`, {
        isPermanent: true,
      });
    }
    if (isStillWanted(context, sending, email, service.sharesContacts))
      return notSent("The contact stays, because another entry with consent has the same address.");
    return (await inEveryList(context, service, sending, (list) => service.erase(context, list, email)))
      ? sent("The contact is deleted for good.")
      : notSent(`The contact is not in the ${noun}.`);
  }

  return {
    keyField: service.keyField,
    describeKeys: service.describeKeys,
    pause: service.pause,
    async check(context, keys, { options }) {
      await service.checkKey(context, keys, options?.target?.id);
      return `${name} accepts the key.`;
    },
    startingOptions: {
      events: [
        "lead.created",
        "lead.confirmed",
        "lead.finished",
        "consent.confirmed",
        "consent.withdrawn",
        "award.won",
        ...(hasTags ? (["lead.disqualified", "lead.reinstated"] as const) : []),
      ],
      tagsCampaign: hasTags,
      tagsResult: hasTags,
    },
    listTargets: service.listLists,
    listFields: (context, keys, id) => service.listFields(context, { keys, id }),
    wants,
    send(context, sending) {
      const { event } = sending.delivery;
      if (event === "lead.erased") return erase(context, sending);
      return (event === "consent.withdrawn" ? withdraw : addOrUpdate)(context, sending);
    },
  };
}

function wants(context: Context, happening: Happening, integrationId: string): boolean {
  const entrant = entrantOf(context, happening);
  const isVerdict = happening.event in VERDICT_TAGS;
  if (isVerdict && entrant && deliveriesAbout(context, integrationId, entrant.lead.id).length === 0)
    return false;
  if (happening.event !== "consent.withdrawn") return entrant !== undefined && mayBeMailed(entrant);
  // A list has never heard of a consent that was not confirmed.
  return !entrant?.consent?.needsConfirming || entrant.consent.confirmedAt !== null;
}

/** Older mappings have the service's own names for the other types. */
const WITHOUT_CHOICES: ListField["type"][] = ["text", "number", "date", "birthday", "phone"];

/** Choices change at the service, so they are read when they are needed, and never stored. */
async function withChoices<Key extends string>(
  context: Context,
  service: MailingList<Key>,
  list: List<Key>,
  mapped: MappedField[] = [],
): Promise<MappedField[]> {
  if (mapped.every(({ type }) => WITHOUT_CHOICES.includes(type))) return mapped;
  return (await service.listFields(context, list)).flatMap((field) => {
    const source = mapped.find(({ tag }) => tag === field.tag)?.source;
    return source ? [{ ...field, source }] : [];
  });
}

/** Also in those that were chosen before and still exist. True if `tell` is true of any. */
async function inEveryList<Key extends string>(
  context: Context,
  service: MailingList<Key>,
  { keys, options: { target, formerLists = [] } }: Sending<Key>,
  tell: (list: List<Key>) => Promise<boolean>,
): Promise<boolean> {
  const existing = formerLists.length > 0 ? await service.listLists(context, keys) : [];
  const former = existing.filter(({ id }) => formerLists.some((list) => list.id === id));
  let isTold = false;
  for (const { id } of target ? [target, ...former] : former) isTold = (await tell({ keys, id })) || isTold;
  return isTold;
}
