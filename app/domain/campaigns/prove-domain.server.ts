// A domain that was entered is only claimed. Nothing but this file makes it a client's `domain`.
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { createThrottle } from "~/domain/basics/throttle.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { holderOf } from "~/domain/companies/clients/client-domains.server";
import { lookUpText } from "~/platform/dns";
import { keyedHash } from "~/platform/secrets";
import { transact } from "~db/connection";
import { type Client, clients } from "~db/schema";
import { reviseCampaign } from "./change-campaign.server";
import { campaignsOfClient, DOMAIN_TAKEN, getClient } from "./manage-clients.server";

const lookUps = createThrottle(30, 15);

/** The TXT record that would prove the claim. Its value is of no use to another company. */
export function recordToPublish({ secret }: Context, { companyId, claimedDomain: domain }: Client) {
  if (!domain) return undefined;
  const value = `playfair-${keyedHash(secret, `domain ${companyId} ${domain}`).slice(0, 32)}`;
  return { domain, name: `_playfair.${domain}`, value };
}

/** Returns the domain, which is served from now on. */
export async function proveDomain(context: Context, actor: Actor, id: string): Promise<string> {
  const { db, settings } = context;
  const record = recordToPublish(context, getClient(context, actor, id, "manage-company"));
  authorize(actor, "see-personal-data");
  if (!record) throw new Refused("No domain of this client is waiting for proof.");
  const { domain, name, value } = record;
  await lookUps.count(context, actor.companyId);
  const texts = await lookUpText(settings, name);
  if (!texts) throw new Refused("DNS gave no answer. Try again in a few minutes.");
  if (texts.length === 0)
    throw new Refused(`There is no TXT record at ${name} yet. A new one can take an hour or more to show.`);
  if (!texts.some((text) => text.replace(/["\s]/g, "").toLowerCase() === value))
    throw new Refused(`The TXT record at ${name} has another value. Copy the one shown here.`);

  transact(db, () => {
    const client = getClient(context, actor, id, "manage-company");
    if (client.domain === domain) return;
    if (client.claimedDomain !== domain) throw new Refused("Someone has just changed this client's domain.");
    if (holderOf(context, domain)) throw new Refused(DOMAIN_TAKEN);
    db.update(clients).set({ domain, claimedDomain: null }).where(eq(clients.id, id)).run();
    for (const campaign of campaignsOfClient(context, actor, id)) reviseCampaign(context, campaign.id);
    recordAction(context, actor, null, {
      kind: "client.domain-proved",
      client: { name: client.name, domain },
    });
  });
  return domain;
}
