import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/**
 * The address of whoever made the request. Each trusted proxy appends the address that it saw to
 * X-Forwarded-For, so only that many entries, counted from the right, are beyond forging.
 */
export function clientAddress(
  socket: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const hops = trustedProxies > 0 && forwardedFor ? forwardedFor.split(",") : [];
  const forwarded = withoutPort(hops.slice(-trustedProxies)[0]?.trim() ?? "");
  return (forwarded && isIP(forwarded) ? forwarded : socket).replace(/^::ffff:/, "");
}

function withoutPort(hop: string): string {
  if (!hop.includes(":")) return hop;
  return hop.replace(/^\[(.+)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");
}

export const isLoopback = (address: string): boolean => address.startsWith("127.") || address === "::1";

/** An IPv6 subscriber has a whole /64 to pick addresses from, so it counts as one. */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv4" ? parsed.toString() : parsed.toNormalizedString().split(":", 4).join(":");
}
