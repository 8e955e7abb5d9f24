import { Hono } from "hono";
import { holderOfLink } from "~/domain/analytics/client-report/report-holder.server";
import { summaryOf } from "~/domain/analytics/client-report/summary.server";
import type { Context } from "~/domain/basics/context";
import { sendPage } from "../send-page";
import { reportPage } from "./page";

/** One campaign's report in English is the dashboard's own, with every tile. */
export const reportRoutes = (context: Context) =>
  new Hono().get("/:token", (c, next) => {
    const holder = holderOfLink(context, c.req.param("token"));
    const asked = c.req.query();
    const isDetailed = holder?.campaignId && holder.language === "en";
    return !holder || isDetailed ? next() : sendPage(c, reportPage(summaryOf(context, holder, asked)));
  });
