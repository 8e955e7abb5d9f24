import { getClient } from "~/domain/campaigns/manage-clients.server";
import { proveDomain, recordToPublish } from "~/domain/campaigns/prove-domain.server";
import { startDns } from "../fakes/dns";

export const recordOf = (context, actor, id) =>
  recordToPublish(context, getClient(context, actor, id, "manage-company"));

/** Publishes the record of a client's domain at a fake DNS server, and has it checked. Returns the id. */
export async function proven(context, actor, id) {
  const dns = await startDns();
  const { name, value } = recordOf(context, actor, id);
  dns.records[name] = [value];
  const settings = { ...context.settings, dnsServer: dns.address };
  await proveDomain({ ...context, settings }, actor, id).finally(dns.stop);
  return id;
}
