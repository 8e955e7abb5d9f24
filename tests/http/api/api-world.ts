import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { apiAt } from "../../support/api";
import { image } from "../../support/files";
import { newWorld } from "../../support/world";

export const PNG = `data:image/png;base64,${(await image().png().toBuffer()).toString("base64")}`;
export const DRAFT = {
  name: "Quiz",
  type: "pop_up",
  template_id: "spotlight",
  game_id: "memory",
  logo: "initials",
};
export const PRIZE = { name: "Coffee", description: "Any size.", value: 5, image: "art:hot-beverage" };

export async function apiWorld(world = newWorld()) {
  const origin = await world.serve();
  const api = await apiAt(origin, createApiKey(world.context, world.owner, "Test"));
  return { ...world, origin, api, here: (url) => origin + new URL(url).pathname };
}
