import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportInvoices } from "~/domain/companies/billing/invoices.server";
import { orBackToPlans } from "~/screens/billing/checkout.server";
import { sendSheet } from "~/web/send-sheet.server";
import { requireActor } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs) {
  const actor = requireActor(args);
  return orBackToPlans(async () => sendSheet(await exportInvoices(args.context, actor), "csv"));
}
