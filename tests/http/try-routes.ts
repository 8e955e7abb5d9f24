// Calls routes in every way that the server answers them, for the permission table.

import { createHash } from "node:crypto";
import { expect } from "vitest";
import { dataQuery, redirectOf } from "../support/remix";
import { general } from "../support/seed";
import { readRoutes } from "../support/served-routes";
import { asFields } from "../support/site";

/** `ids` has a value for each `:name` in a pattern. */
export function urlOf(pattern, ids) {
  const values = { ...ids };
  if (pattern.startsWith("/wizard")) values.prizeId = ids.draftPrizeId;
  if (/\/(doors|calendar)\b/.test(pattern)) values.campaignId = ids.calendarId;
  return pattern.replace(/:(\w+)/g, (_, name) => values[name] ?? "none");
}

export function routeTester(site) {
  const read = {};
  const servedRoutes = () => {
    read.routes ??= readRoutes(site);
    return read.routes;
  };

  /** A person has a session's `cookie`, or an API key as `bearer`. Undefined is a visitor. */
  async function call(method, url, { cookie = "", bearer } = {}, intent = "pause") {
    const headers = bearer ? { authorization: `Bearer ${bearer}` } : { cookie };
    const fields = { ...asFields(general()), intent };
    const body = bearer
      ? new Blob([JSON.stringify(fields)], { type: "application/json" })
      : new URLSearchParams(fields);
    const reply = await fetch(site.url + url, {
      method,
      headers,
      redirect: "manual",
      ...(method !== "GET" && { body }),
    });
    return {
      what: `${method} ${url}`,
      status: reply.status,
      goesTo: redirectOf(reply),
      body: await reply.text(),
    };
  }

  /** Each of its methods, as a page and as the data requests that skip the parents' loaders. */
  function callsOf(pattern, ids, only) {
    const { methods, loaders, action } = servedRoutes().get(pattern);
    const url = urlOf(pattern, ids);
    return [...methods]
      .filter((method) => !only || (only === "reads") === (method === "GET"))
      .flatMap((method) => {
        const routeIds = method === "GET" ? loaders : action ? [action] : [];
        return [url, ...routeIds.map((id) => url + dataQuery(id))].map((each) => [method, each]);
      });
  }

  /** All that is stored, but for the audit rows that an export leaves, and when an API key was last used. */
  function fingerprint() {
    const tables = site.rows("select name from sqlite_master where type = 'table'");
    const rowsOf = ({ name }) =>
      site.rows(`select * from ${name} ${name === "audit_log" ? "where kind not like '%.exported'" : ""}`);
    const hashOf = (table) =>
      createHash("sha256")
        .update(JSON.stringify(rowsOf(table), (name, value) => (name === "last_used_at" ? null : value)))
        .digest("hex");
    return tables.map((table) => `${table.name} ${hashOf(table)}`).join("\n");
  }

  /** Passes every reply to `check`, and expects no change. `only` is "reads" or "writes". */
  async function tryRoutes(patterns, ids, person, check, only) {
    const before = fingerprint();
    for (const pattern of patterns) {
      const replies = callsOf(pattern, ids, only).map(([method, url]) => call(method, url, person));
      for (const reply of await Promise.all(replies)) check(reply);
    }
    expect(fingerprint(), "the database is unchanged").toBe(before);
  }

  return { servedRoutes, call, callsOf, fingerprint, tryRoutes };
}
