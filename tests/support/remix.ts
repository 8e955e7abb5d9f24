// What the tests know of Remix's internals. The product's share is in app/remix.
import { createRequire } from "node:module";

/** The query by which Remix's scripts ask for one route's loader or action. */
export const dataQuery = (routeId) => `?_data=${routeId}`;

/** The id of the route that a request of Remix's scripts asks for, or null. */
export const dataRouteOf = (url) => url.searchParams.get("_data");

export const redirectOf = ({ headers }) => headers.get("location") ?? headers.get("x-remix-redirect") ?? "";

export const isRemixPage = (page) => page.evaluate(() => "__remixContext" in window);

/** Reloads the page's data so quickly that each reload cuts the one before short. */
export const reloadDataRepeatedly = (page, times) =>
  page.evaluate(async (times) => {
    for (let i = 0; i < times; i++) {
      window.__remixRouter.revalidate();
      await new Promise((later) => setTimeout(later, 1));
    }
  }, times);

/**
 * The built routes. `scripts` are all that a route's page loads before any editor: the entry, the
 * manifest, itself and its parents.
 */
export async function builtRoutes() {
  const { routes, assets } = createRequire(import.meta.url)("../../build/server/index.js");
  const pathOf = (route) => (route ? `${pathOf(routes[route.parentId])}/${route.path ?? ""}` : "");
  const scriptsOf = (route) =>
    route
      ? [...scriptsOf(assets.routes[route.parentId]), route.module, ...route.imports]
      : [assets.url, assets.entry.module, ...assets.entry.imports];
  const described = Object.values(routes).map(async (route) => ({
    id: route.id,
    pattern:
      (route.path || route.index) &&
      pathOf(route)
        .replace(/\/+/g, "/")
        .replace(/(.)\/$/, "$1"),
    module: await route.module(),
    scripts: [...new Set(scriptsOf(assets.routes[route.id]))],
  }));
  return Promise.all(described);
}
