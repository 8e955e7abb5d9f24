import type { Random } from "~/platform/random";

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(random(order.length + 1), 0, item);
  return order;
}
