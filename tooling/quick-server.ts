import type { Plugin } from "vite";

type Node = { type?: string; start: number; properties?: Node[] };

/**
 * In Node 20, an object literal that begins with a spread takes microseconds for each key that it adds,
 * which was a tenth of a visitor's journey. After an empty spread it means the same and is quick.
 * Node 22 has no such fault.
 */
export function quickSpreads(): Plugin {
  return {
    name: "playfair:quick-spreads",
    apply: (_, { isSsrBuild }) => Boolean(isSsrBuild),
    renderChunk(code) {
      const starts = [...leadingSpreads(this.parse(code))].sort((a, b) => a - b);
      return [0, ...starts].map((from, i) => code.slice(from, starts[i])).join("...null, ");
    },
  };
}

function leadingSpreads(node: unknown, starts = new Set<number>()): Set<number> {
  if (typeof node !== "object" || node === null) return starts;
  const { type, properties: [first, second] = [] } = node as Node;
  if (type === "ObjectExpression" && first?.type === "SpreadElement" && second) starts.add(first.start);
  for (const child of Object.values(node)) leadingSpreads(child, starts);
  return starts;
}

/**
 * Drizzle tells its classes by name where `instanceof` says no, in case it was installed twice. That walk
 * is made for each value of each statement, and a bundle holds one copy.
 */
export function oneDrizzle(): Plugin {
  const byName = /if \(!Object\.prototype\.hasOwnProperty\.call\(type, entityKind\)\)/;
  return {
    name: "playfair:one-drizzle",
    apply: (_, { isSsrBuild }) => Boolean(isSsrBuild),
    transform(code, id) {
      if (!id.endsWith("/drizzle-orm/entity.js")) return;
      if (!byName.test(code)) this.error("Drizzle tells its classes in another way.");
      return code.replace(byName, "return false; $&");
    },
  };
}
