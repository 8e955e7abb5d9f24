import { MINUTE } from "~/platform/clock";
import type { PageBasis } from "./page-basis";

const ids = new WeakMap<object, number>();
let count = 0;

/** A content and its parts never change, so they are known by their identity. */
export function idOf(part: object): number {
  if (!ids.has(part)) ids.set(part, ++count);
  return ids.get(part) as number;
}

/** For `drawnOnce`, of props with a basis. Its door follows from its content, and dates are whole minutes. */
export function pageKey({ basis, ...props }: { basis: PageBasis }): string {
  const { content, words, door, now, ...rest } = basis;
  return JSON.stringify([idOf(content), idOf(words), door?.id, Math.floor(now / MINUTE), rest, props]);
}
