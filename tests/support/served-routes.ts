import { Hono } from "hono";
import { createApp } from "~/server/app";
import { createReviewApp } from "~/server/review-app";
import { builtRoutes } from "./remix";

const remixRoutes = await builtRoutes();

/** What the server really serves, by pattern: its methods, and the Remix routes that answer there. */
export function readRoutes(site) {
  const served = new Map();
  const at = (pattern) =>
    served.get(pattern) ?? served.set(pattern, { methods: new Set(), loaders: [] }).get(pattern);
  for (const route of remixRoutes.filter(({ pattern }) => pattern)) {
    const entry = at(route.pattern);
    entry.methods.add("GET");
    if (route.module.action) entry.methods.add("POST");
    if (route.module.loader && route.module.default) entry.loaders.push(route.id);
    if (route.module.action) entry.action = route.id;
  }
  const apps = [createApp(site.context, {}, site.dataDir), createReviewApp(site.context, new Hono())];
  for (const { method, path } of apps.flatMap((app) => app.routes)) {
    if (method !== "ALL") at(path).methods.add(method);
  }
  return served;
}
