import {
  type ActionFunctionArgs,
  createRequestHandler,
  type RequestHandler,
  type ServerBuild,
} from "@remix-run/node";
import { matchRoutes } from "@remix-run/react";

/** A route's loader or action. */
export type Handle = (args: ActionFunctionArgs) => unknown;

/** What a route says of itself, in its export `handle`. */
export type Traits = { takesFiles?: boolean };

/** What is put around every loader, and around every action. */
export type Wrappers = Record<"loader" | "action", (handle: Handle, traits: Traits) => Handle>;

type Route = ServerBuild["routes"][string];
type Branch = Pick<Route, "id" | "path"> & ({ index: true } | { children: Branch[] });

/**
 * Each page gets a Remix that knows only it and its parents. Their code loads at its first request,
 * so no one request holds up the visitors while the whole dashboard is compiled.
 */
export function pageHandlers(build: ServerBuild, wrap: Wrappers, mode: string): RequestHandler {
  const tree = branchesOf(Object.values(build.routes));
  const handlers = new Map<string, Promise<RequestHandler>>();

  async function createHandler(ids: string[]): Promise<RequestHandler> {
    const only = <T>(all: Record<string, T>) => Object.entries(all).filter(([id]) => ids.includes(id));
    const routes = await Promise.all(
      only(build.routes).map(async ([id, route]) => [id, await opened(route, wrap)]),
    );
    const assets = { ...build.assets, routes: Object.fromEntries(only(build.assets.routes)) };
    return createRequestHandler({ ...build, assets, routes: Object.fromEntries(routes) }, mode);
  }

  return async (request, context) => {
    const ids = matchRoutes(tree, new URL(request.url).pathname)?.map(({ route }) => route.id) ?? ["root"];
    const handler = handlers.get(ids.join()) ?? createHandler(ids);
    handlers.set(ids.join(), handler);
    return (await handler)(request, context);
  };
}

const branchesOf = (routes: Route[], parent?: string): Branch[] =>
  routes
    .filter(({ parentId }) => parentId === parent)
    .map(({ id, path, index }) => ({
      id,
      path,
      ...(index ? { index } : { children: branchesOf(routes, id) }),
    }));

/** Remix has no middleware, so the route's own exports are wrapped. */
async function opened(route: Route, wrap: Wrappers) {
  // `lazyRoutes` has put a function where the module was.
  const module = await (route.module as unknown as () => Promise<Route["module"]>)();
  const { loader, action } = module;
  const traits: Traits = module.handle ?? {};
  return {
    ...route,
    module: {
      ...module,
      loader: loader && wrap.loader(loader, traits),
      action: action && wrap.action(action, traits),
    },
  };
}
