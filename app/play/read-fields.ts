import { Problem } from "~/domain/basics/problems";
import { readText } from "~/platform/read-body";
import type { Exchange } from "./exchange";

const MAX_BODY_BYTES = 32 * 1024;

export async function readFields(c: Exchange): Promise<Record<string, string>> {
  const body = await readText(c.env.incoming, MAX_BODY_BYTES);
  if (body === undefined) throw new Problem("This form is larger than 32 KB. Go back and shorten it.", 413);
  return Object.fromEntries(new URLSearchParams(body));
}

export const readField = async (c: Exchange, name: string): Promise<string> =>
  (await readFields(c))[name] ?? "";
