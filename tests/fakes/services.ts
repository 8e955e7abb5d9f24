// Every provider, played by one server on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fakeBrevo } from "./brevo";
import { fakeDrand } from "./drand";
import { fakeGoogle, GOOGLE_CLIENT } from "./google";
import { fakeHubSpot } from "./hubspot";
import { fakeKlaviyo } from "./klaviyo";
import { fakeMailchimp } from "./mailchimp";
import { fakeOneSignal } from "./onesignal";
import { fakeShopify } from "./shopify";
import { fakeSlack } from "./slack";
import { fakeEndpoint } from "./webhook-endpoint";
import { fakeWooCommerce } from "./woocommerce";

/** Below SERVICES_URL, a request's path starts with the host that it was meant for. */
export async function startServices(port = 0) {
  const fakes = {
    mailchimp: fakeMailchimp(),
    klaviyo: fakeKlaviyo(),
    brevo: fakeBrevo(),
    hubspot: fakeHubSpot(),
    oneSignal: fakeOneSignal(),
    slack: fakeSlack(),
    shopify: fakeShopify(),
    woocommerce: fakeWooCommerce(),
    google: fakeGoogle(),
    drand: fakeDrand(),
    endpoint: fakeEndpoint(),
  };
  const requests = [];
  const faults = [];
  let cut = null;
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, "http://127.0.0.1");
    const [, host, ...path] = url.pathname.split("/");
    const body = await text(incoming);
    const { method, headers } = incoming;
    const json = /^application\/(vnd\.api\+)?json$/.test(headers["content-type"])
      ? JSON.parse(body)
      : undefined;
    const request = {
      method,
      host,
      path: `/${path.join("/")}`,
      query: url.searchParams,
      headers,
      body,
      json,
    };
    requests.push(request);
    const fault = faults.findIndex(({ at }) => !at || at.test(url.pathname));
    const fake = Object.values(fakes).find(({ hosts }) => hosts.test(host));
    const reply = fault >= 0 ? faults.splice(fault, 1)[0] : (fake?.answer(request) ?? { status: 404 });
    if (reply.hangs) return;
    if (cut?.at === requests.length) return cut.resolve();
    outgoing.writeHead(reply.status ?? 200, reply.headers);
    if (reply.stalls) outgoing.write("{");
    else outgoing.end(typeof reply.body === "object" ? JSON.stringify(reply.body) : reply.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    ...fakes,
    url,
    requests,
    env: { SERVICES_URL: url, ALLOW_PRIVATE_ADDRESSES: "127.0.0.1", ...GOOGLE_CLIENT },
    /** Each replaces one answer: the next, or the next whose path matches `at`. `hangs` gives none. */
    answerNext: (...replies) => faults.push(...replies),
    /** The nth request from now is carried out and never answered. Resolves when that has happened. */
    cutAfter: (n) =>
      new Promise((resolve) => {
        cut = { at: requests.length + n, resolve };
      }),
    stop: () => server.close().closeAllConnections(),
  };
}
