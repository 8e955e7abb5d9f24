import { Hono } from "hono";
import { holderOfLink } from "~/domain/analytics/client-report/report-holder.server";
import { summaryOf } from "~/domain/analytics/client-report/summary.server";
import { hasHeavyReports } from "~/domain/analytics/heavy-reads.server";
import type { Context } from "~/domain/basics/context";
import { readAside } from "~/domain/basics/read-aside.server";
import { sendPage } from "../send-page";
import { reportPage } from "./page";

/** One campaign's report in English is the dashboard's own, with every tile. */
export const reportRoutes = (context: Context) =>
  new Hono().get("/:token", async (c, next) => {
    const holder = holderOfLink(context, c.req.param("token"));
    const asked = c.req.query();
    const isDetailed = holder?.campaignId && holder.language === "en";
    if (!holder || isDetailed) return next();
    const summary = await readAside(context, hasHeavyReports(context, holder), summaryOf, holder, asked);
    return sendPage(c, reportPage(summary));
  });
