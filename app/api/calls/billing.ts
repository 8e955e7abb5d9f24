import { z } from "zod";
import { NotFound } from "~/domain/basics/problems";
import { getMember } from "~/domain/companies/accounts/account.server";
import { describePlan } from "~/domain/companies/billing/describe-plan.server";
import { exportInvoices, listInvoices } from "~/domain/companies/billing/invoices.server";
import { PLAN_IDS } from "~/domain/companies/billing/plans";
import { openPortal } from "~/domain/companies/billing/subscribe.server";
import { sendSheet } from "~/web/send-sheet.server";
import { call, withRight } from "../call";
import { instant, iso } from "../shapes/dates";
import { sheetQuery } from "../sheets";

const invoice = z.object({
  id: z.string(),
  product: z.string(),
  date: instant,
  amount: z.number().describe("In whole units of the currency."),
  currency: z.string(),
  status: z.string(),
  pdf: z.string().nullable(),
});

export const billingCalls = [
  call({
    method: "get",
    path: "/account/plan",
    summary: "Read the plan, its usage and the invoices",
    onAnyPlan: true,
    on: withRight("manage-billing"),
    reply: z.object({
      plan: z.enum(PLAN_IDS).nullable().describe("Null where no plan applies."),
      term: z.string(),
      usage: z.array(z.object({ name: z.string(), used: z.int(), limit: z.int().nullable() })),
      billing: z.array(invoice),
    }),
    async answer({ context, actor }) {
      const { plan, term, usage } = describePlan(context, actor);
      const invoices = await listInvoices(context, actor);
      return {
        plan: plan ?? null,
        term,
        usage: usage.map(({ name, used, limit }) => ({ name, used, limit })),
        billing: invoices.map(({ id, product, createdAt, total, currency, status, pdf }) => ({
          id,
          product,
          date: iso(createdAt),
          amount: total,
          currency,
          status,
          pdf,
        })),
      };
    },
  }),
  call({
    method: "get",
    path: "/account/plan/:email/export",
    summary: "Download the invoices. The e-mail address is your own.",
    onAnyPlan: true,
    on: withRight("manage-billing"),
    query: sheetQuery,
    reply: "sheet",
    async answer({ context, actor, params, query }) {
      if (params.email?.toLowerCase() !== getMember(context, actor).email) throw new NotFound("account");
      return sendSheet(await exportInvoices(context, actor), query.format);
    },
  }),
  call({
    method: "post",
    path: "/stripe/update",
    summary: "Get the address of Stripe's page for the card and billing details. The body is not read.",
    onAnyPlan: true,
    on: withRight("manage-billing"),
    reply: z.object({ url: z.url() }),
    answer: async ({ context, actor }) => ({ url: await openPortal(context, actor) }),
  }),
];
