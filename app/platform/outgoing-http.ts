import { once } from "node:events";
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { DAY, SECOND } from "./clock";
import { readText } from "./read-body";
import type { Settings } from "./settings";

const MEGABYTE = 1024 * 1024;

export type Outgoing = {
  url: string;
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  headers?: Record<string, string>;
  body?: string;
  /** Hangs up once the status is known. */
  ignoresReply?: boolean;
  maxReplyMegabytes?: number;
};

export type Reply = { status: number; text: string; retryAfter?: string; headers: IncomingHttpHeaders };

/** No whole reply came. The message ends a sentence about the service, and never holds the URL. */
export class NoReply extends Error {}

/**
 * The one way to call an outside service. It follows no redirect, and checks the very address to
 * which it connects, so that a name cannot resolve to a public one first and a private one later.
 */
export async function sendRequest({ outgoing }: Settings, request: Outgoing): Promise<Reply> {
  const { url, body, method = body === undefined ? "GET" : "POST", maxReplyMegabytes = 1 } = request;
  const { useAgent: agentFor } = await import("request-filtering-agent");
  const target = new URL(url);
  const open = target.protocol === "https:" ? (await import("node:https")).request : httpRequest;
  const signal = AbortSignal.timeout(outgoing.timeout);
  const tooSlow = () => notWithin(outgoing.timeout);
  const call = open(target, {
    method,
    signal,
    agent: agentFor(target.href, { allowIPAddressList: outgoing.allowedAddresses }),
    headers: { "user-agent": "Playfair", ...request.headers },
  });
  // An error after the reply has begun shows as a reply that breaks off.
  call.on("error", () => {}).end(body);
  try {
    const [response]: IncomingMessage[] = await once(call, "response").catch((error) => {
      throw signal.aborted ? tooSlow() : new NoReply(causeOf(error));
    });
    const text =
      !response || request.ignoresReply ? "" : await readText(response, maxReplyMegabytes * MEGABYTE);
    if (text === undefined)
      throw signal.aborted
        ? tooSlow()
        : new NoReply(`sent a reply that broke off or was larger than ${maxReplyMegabytes} MB`);
    const headers = response?.headers ?? {};
    return { status: response?.statusCode ?? 0, text, retryAfter: headers["retry-after"], headers };
  } finally {
    call.destroy();
  }
}

/** A connection for another protocol, to an address that is checked in the same way. The caller closes it. */
export async function openSocket(
  { outgoing }: Settings,
  { host, port }: { host: string; port: number },
): Promise<Socket> {
  const { RequestFilteringHttpAgent } = await import("request-filtering-agent");
  const agent = new RequestFilteringHttpAgent({ allowIPAddressList: outgoing.allowedAddresses });
  const signal = AbortSignal.timeout(outgoing.timeout);
  const socket = agent.createConnection({ host, port }).on("error", () => {}) as Socket;
  await once(socket, "connect", { signal }).catch((error) => {
    socket.destroy();
    throw signal.aborted ? notWithin(outgoing.timeout) : new NoReply(causeOf(error));
  });
  return socket;
}

const notWithin = (timeout: number): NoReply => new NoReply(`did not answer within ${timeout / SECOND} s`);

function causeOf({ code = "", message }: NodeJS.ErrnoException): string {
  if (message.includes("is not allowed"))
    return "has a private address, which the operator of this server has not allowed";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "could not be found by its host name";
  if (code === "ECONNREFUSED") return "refused the connection";
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code)) return "has no valid TLS certificate";
  return `could not be reached${code && ` (${code})`}`;
}

/** A provider's own address, or its stand-in below SERVICES_URL. */
export function serviceUrl({ outgoing }: Settings, url: string): string {
  return outgoing.servicesUrl ? url.replace("https:/", outgoing.servicesUrl) : url;
}

/** The milliseconds that a reply asks us to wait, up to a day. The header is in seconds, or a date. */
export function waitAskedBy({ retryAfter = "" }: Pick<Reply, "retryAfter">, now: number): number | undefined {
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now;
  return wait > 0 ? Math.min(wait, DAY) : undefined;
}

/** Undefined for anything that is not JSON, such as a proxy's error page. */
export function jsonOf({ text }: Reply): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
