import { expect, onTestFinished, test } from "vitest";
import { PROVIDERS, providersIn, takesKeys } from "~/domain/integrations/catalog";
import { saveSender } from "~/domain/mail/senders/manage-senders.server";
import { startStripe } from "../../../../tests/fakes/stripe";
import { connectGoogle } from "../../../../tests/support/connect";
import { connectedWorld } from "../../../../tests/support/integrations";
import { addCampaign } from "../../../../tests/support/seed";
import { startSmtp } from "../../../../tests/support/smtp";
import { checkServices } from "./check-services.server";

const WITH_KEYS = Object.keys(PROVIDERS).filter(takesKeys);

async function serverWithEverything() {
  const [smtp, stripe] = await Promise.all([startSmtp(), startStripe()]);
  onTestFinished(() => Promise.all([smtp.stop(), stripe.stop()]));
  const SMTP_URL = smtp.url.replace("//", `//me:${smtp.password}@`);
  const world = await connectedWorld({ env: { SMTP_URL, ...stripe.env }, publish: false });
  const { context, owner } = world;
  context.db.$client.exec("update companies set granted_plan = 'enterprise'");
  for (const provider of WITH_KEYS) {
    if (PROVIDERS[provider].list) await world.connect(provider);
    else await world.add(provider, {}, owner, addCampaign(context, owner, { publish: false }).id);
  }
  await connectGoogle(context, owner);
  const account = { host: "127.0.0.1", port: smtp.port, username: "me", password: smtp.password };
  await saveSender(context, owner, undefined, { ...account, address: "win@example.com" });
  stripe.endpoints.push(`${context.settings.publicUrl}/stripe/webhook`);
  return {
    ...world,
    smtp,
    stripe,
    async check() {
      const found = { ok: [], failed: [], untried: [] };
      for await (const { about, result, text } of checkServices(context))
        found[result].push(`${about}: ${text}`);
      return found;
    },
  };
}

const naming = (...names) => names.map((name) => expect.stringContaining(name));

test("every account is tried or said to be untried, and nothing is sent or changed", async () => {
  const { check, services, smtp, stripe, dump } = await serverWithEverything();
  const [asked, stored] = [services.requests.length, dump()];
  const { ok, failed, untried } = await check();
  expect([failed, untried]).toEqual([[], naming("STRIPE_WEBHOOK_SECRET", "Slack", "Webhook")]);
  const tried = WITH_KEYS.filter((id) => id !== "slack" && id !== "webhook").map((id) => PROVIDERS[id].name);
  expect(ok).toEqual(
    expect.arrayContaining(
      naming("SMTP_URL", "win@example.com", "price_basic", "price_professional", "Google", ...tried),
    ),
  );
  const writes = services.requests
    .slice(asked)
    .filter(
      ({ method, path, json }) => method !== "GET" && !/token$/.test(path) && !/^query\b/.test(json?.query),
    );
  expect([writes, stripe.calls.filter((call) => !call.startsWith("GET")), smtp.mails.length]).toEqual([
    [],
    [],
    1,
  ]);
  expect(dump()).toBe(stored);
});

test("each account that refuses is named with its cause, and stops no other from being tried", async () => {
  const { context, check, services, smtp, stripe } = await serverWithEverything();
  smtp.password = "changed";
  stripe.endpoints.length = 0;
  context.settings.stripe.prices.basic = ["price_gone"];
  const [first, ...others] = providersIn("email");
  services[first].asList.dropList(services[first].asList.lists[0]);
  for (const provider of others) services[provider].asList.revokeKey();
  const { failed, ok } = await check();
  expect(failed).toEqual(
    naming(
      "the login in SMTP_URL",
      "the password",
      "does not know this id",
      "no enabled endpoint",
      "no longer has",
      ...others.map(() => "(401)"),
    ),
  );
  expect(ok).toEqual(expect.arrayContaining(naming("OneSignal")));
});
