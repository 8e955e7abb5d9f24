import type Stripe from "stripe";
import type { Context } from "~/domain/basics/context";
import { formatDay, localMinute } from "~/domain/basics/places/time-zones";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { formatMoney, toWholeUnits } from "~/domain/basics/text/money";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { SECOND } from "~/platform/clock";
import { linesOf } from "./plan-prices.server";
import { PLANS } from "./plans";
import { withStripe } from "./stripe.server";
import { subscriptionOf } from "./sync-subscription.server";

const MAX_INVOICES = 1000;

const STATUSES: Record<string, string> = {
  paid: "Paid",
  open: "Unpaid",
  uncollectible: "Written off",
  void: "Void",
};

export type InvoiceRow = Awaited<ReturnType<typeof listInvoices>>[number];

/** Newest first, read from Stripe each time. A draft is not yet a bill. */
export async function listInvoices(context: Context, actor: Actor) {
  authorize(actor, "manage-billing");
  const customer = context.settings.stripe && subscriptionOf(context, actor.companyId)?.customerId;
  if (!customer) return [];
  const { timeZone } = getCompany(context, actor);
  const invoices = await withStripe(context, (stripe) =>
    stripe.invoices.list({ customer, limit: 100 }).autoPagingToArray({ limit: MAX_INVOICES }),
  );
  return invoices
    .filter(({ status }) => status !== "draft")
    .map((invoice) => ({
      id: invoice.id,
      number: invoice.number ?? "",
      product: productOf(context, invoice),
      createdAt: invoice.created * SECOND,
      date: formatDay(invoice.created * SECOND, timeZone),
      total: toWholeUnits(invoice.total, invoice.currency.toUpperCase()),
      currency: invoice.currency.toUpperCase(),
      amount: formatMoney(invoice.total, invoice.currency.toUpperCase()),
      status: STATUSES[invoice.status ?? ""] ?? invoice.status ?? "",
      url: invoice.hosted_invoice_url ?? null,
      pdf: invoice.invoice_pdf ?? null,
    }));
}

function productOf(context: Context, invoice: Stripe.Invoice): string {
  const [line] = linesOf(context, invoice);
  return line?.plan ? `${PLANS[line.plan].name} plan` : (line?.description ?? "Other");
}

export async function exportInvoices(context: Context, actor: Actor): Promise<Sheet> {
  const invoices = await listInvoices(context, actor);
  const { timeZone } = getCompany(context, actor);
  const rows = invoices.map(({ number, product, createdAt, total, currency, status, pdf }) => [
    ...[number, product, { time: localMinute(createdAt, timeZone) }],
    ...[total, currency, status, pdf ?? ""],
  ]);
  const header = ["Number", "Product", `Date (${timeZone})`, "Amount", "Currency", "Status", "PDF"];
  return { name: "invoices", header, batches: [rows] };
}
