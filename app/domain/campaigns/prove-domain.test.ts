import { expect, onTestFinished, test } from "vitest";
import { campaignOrigin, holderOf } from "~/domain/companies/clients/client-domains.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { startDns } from "../../../tests/fakes/dns";
import { proven, recordOf } from "../../../tests/support/domains";
import { addCampaign, addMember, addOwner } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { addClient, updateClient } from "./manage-clients.server";
import { proveDomain } from "./prove-domain.server";

const DOMAIN = "win.bakery.example";
const client = (domain, name = "Bakery") => clientSchema.parse({ name, logo: "initials", domain });

async function claimed() {
  const dns = await startDns();
  onTestFinished(dns.stop);
  const world = newWorld({ env: { PUBLIC_URL: "https://play.example", DNS_SERVER: dns.address } });
  const { context, owner } = world;
  const id = addClient(context, owner, client(DOMAIN));
  const campaign = addCampaign(context, owner, { clientId: id });
  return { ...world, dns, id, origin: () => campaignOrigin(context, campaign) };
}

test("a domain is used only once its record is there, and each refusal says why", async () => {
  const { context, owner, dns, id, origin } = await claimed();
  const { name, value } = recordOf(context, owner, id);
  const prove = (actor = owner) => proveDomain(context, actor, id);
  await expect(prove()).rejects.toThrow(`no TXT record at _playfair.${DOMAIN}`);
  dns.records[name] = ["something else"];
  await expect(prove()).rejects.toThrow("another value");
  dns.records[name].push(`"${value}"`);
  await expect(prove(addMember(context, owner, { type: "deputy", seesPersonalData: false }))).rejects.toThrow(
    "may not",
  );
  dns.isFailing = true;
  await expect(prove()).rejects.toThrow("no answer");
  expect([origin(), holderOf(context, DOMAIN)]).toEqual(["https://play.example", undefined]);
  dns.isFailing = false;
  await prove();
  expect([origin(), holderOf(context, DOMAIN).id]).toEqual([`https://${DOMAIN}`, id]);
});

test("a claim reserves nothing, and one company's record proves nothing for another", async () => {
  const { context, owner, dns, id } = await claimed();
  const rival = addOwner(context);
  const theirs = addClient(context, rival, client(DOMAIN));
  const { name, value } = recordOf(context, owner, id);
  dns.records[name] = [value];
  await expect(proveDomain(context, rival, theirs)).rejects.toThrow("another value");
  await proveDomain(context, owner, id);
  await expect(proven(context, rival, theirs)).rejects.toThrow("already has this domain");
});

test("a domain of 0.1.0 stays through edits, and until its successor is proven", async () => {
  const { context, owner, rows, id, origin } = await claimed();
  rows("update clients set domain = 'old.example', claimed_domain = null returning id");
  updateClient(context, owner, id, client("old.example", "Renamed"));
  expect([origin(), recordOf(context, owner, id)]).toEqual(["https://old.example", undefined]);
  updateClient(context, owner, id, client(DOMAIN));
  expect(origin()).toBe("https://old.example");
  await proven(context, owner, id);
  expect([origin(), holderOf(context, "old.example")]).toEqual([`https://${DOMAIN}`, undefined]);
  updateClient(context, owner, id, client(""));
  expect(origin()).toBe("https://play.example");
});
