// The settings of requests to outside services.
import { isIP } from "node:net";
import { z } from "zod";

function isAddressOrRange(text: string): boolean {
  const [, address = "", bits = "0"] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function isServerAddress(text: string): boolean {
  const [, address = text, port = "53"] = /^([\d.]+):(\d{1,5})$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(port) >= 1 && Number(port) <= 65_535;
}

const TIMEOUT = "must be a whole number from 100 to 60000";

export const outgoingVariables = {
  ALLOW_PRIVATE_ADDRESSES: z
    .string()
    .transform((list) => list.trim().split(/[\s,]+/))
    .refine(
      (list) => list.every(isAddressOrRange),
      "must list IP addresses or ranges, such as 10.0.0.5,192.168.1.0/24",
    )
    .default([]),
  OUTGOING_TIMEOUT_MS: z.coerce
    .number(TIMEOUT)
    .int(TIMEOUT)
    .min(100, TIMEOUT)
    .max(60_000, TIMEOUT)
    .default(15_000),
  SERVICES_URL: z.url({ protocol: /^https?$/, error: "must look like http://127.0.0.1:4000" }).optional(),
  DNS_SERVER: z.string().refine(isServerAddress, "must look like 10.0.0.2 or 10.0.0.2:5353").optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
};

export function readOutgoing(env: z.output<z.ZodObject<typeof outgoingVariables>>) {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = env;
  if (!clientId !== !clientSecret)
    throw new Error("GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together.");
  return {
    outgoing: {
      allowedAddresses: env.ALLOW_PRIVATE_ADDRESSES,
      timeout: env.OUTGOING_TIMEOUT_MS,
      servicesUrl: env.SERVICES_URL && new URL(env.SERVICES_URL).origin,
    },
    /** Asked for the proof of a client's domain, in place of the system's. */
    dnsServer: env.DNS_SERVER,
    google: clientId && clientSecret ? { clientId, clientSecret } : undefined,
  };
}
