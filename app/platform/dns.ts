import { Resolver } from "node:dns/promises";
import type { Settings } from "./settings";

/** The TXT records at a name, or undefined if DNS gave no answer. It waits about six seconds at most. */
export async function lookUpText({ dnsServer }: Settings, name: string): Promise<string[] | undefined> {
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (dnsServer) resolver.setServers([dnsServer]);
  const deadline = setTimeout(() => resolver.cancel(), 6000);
  try {
    return (await resolver.resolveTxt(name)).map((pieces) => pieces.join(""));
  } catch (error) {
    return ["ENOTFOUND", "ENODATA"].includes((error as NodeJS.ErrnoException).code ?? "") ? [] : undefined;
  } finally {
    clearTimeout(deadline);
  }
}
