// The parameters that the fake takes. Each schema is held to the SDK's type, and refuses any other.
import type Stripe from "stripe";
import { z } from "zod";

export class Rejection extends Error {
  constructor(
    readonly status: 400 | 401 | 404 | 500,
    message: string,
    readonly code?: string,
    readonly param?: string,
  ) {
    super(message);
  }
}

export function existing<T>(thing: T | undefined, name: string, id: string | undefined): T {
  if (thing === undefined) throw new Rejection(400, `No such ${name}: '${id}'`, "resource_missing", name);
  return thing;
}

const list = <T extends z.ZodType>(item: T) =>
  z.preprocess((value) => Object.values(value ?? {}), z.array(item).min(1));
const metadata = z.record(z.string().max(40), z.string().max(500)).optional();
const paging = {
  customer: z.string(),
  limit: z.coerce.number().int().min(1).max(100).default(10),
  starting_after: z.string().optional(),
};
const auto = z.enum(["auto", "never"]).optional();

const change = {
  items: list(z.strictObject({ id: z.string().optional(), price: z.string() })),
  proration_behavior: z.enum(["always_invoice", "create_prorations", "none"]).default("create_prorations"),
  billing_cycle_anchor: z.strictObject({ type: z.enum(["now", "unchanged"]) }).optional(),
};

export const PARAMS = {
  customer: z.strictObject({ name: z.string().max(256), email: z.email().max(512), metadata }),
  checkout: z.strictObject({
    mode: z.literal("subscription"),
    customer: z.string(),
    client_reference_id: z.string().max(200).optional(),
    line_items: list(z.strictObject({ price: z.string(), quantity: z.coerce.number().int().min(1) })),
    subscription_data: z.strictObject({ metadata }).optional(),
    billing_address_collection: z.enum(["auto", "required"]).optional(),
    customer_update: z.strictObject({ address: auto, name: auto }).optional(),
    tax_id_collection: z.strictObject({ enabled: z.stringbool() }).optional(),
    success_url: z.url(),
    cancel_url: z.url(),
  }),
  portal: z.strictObject({ customer: z.string(), return_url: z.url() }),
  subscriptions: z.strictObject({
    ...paging,
    status: z.literal("all").optional(),
    expand: list(z.literal("data.latest_invoice")).optional(),
  }),
  update: z.strictObject({
    ...change,
    payment_behavior: z.enum(["allow_incomplete", "pending_if_incomplete"]).default("allow_incomplete"),
  }),
  preview: z.strictObject({ subscription: z.string(), subscription_details: z.strictObject(change) }),
  invoices: z.strictObject(paging),
  endpoints: z.strictObject({ limit: paging.limit }),
  none: z.strictObject({}),
} satisfies {
  customer: z.ZodType<Stripe.CustomerCreateParams>;
  checkout: z.ZodType<Stripe.Checkout.SessionCreateParams>;
  portal: z.ZodType<Stripe.BillingPortal.SessionCreateParams>;
  subscriptions: z.ZodType<Stripe.SubscriptionListParams>;
  update: z.ZodType<Stripe.SubscriptionUpdateParams>;
  preview: z.ZodType<Stripe.InvoiceCreatePreviewParams>;
  invoices: z.ZodType<Stripe.InvoiceListParams>;
  endpoints: z.ZodType<Stripe.WebhookEndpointListParams>;
  none: z.ZodType;
};

export type Params<Name extends keyof typeof PARAMS> = z.output<(typeof PARAMS)[Name]>;

type Nested = { [key: string]: Nested | string };

/** Reads Stripe's form encoding, such as `items[0][price]=price_1`. */
export function readParams<Name extends keyof typeof PARAMS>(name: Name, form: string): Params<Name> {
  const nested: Nested = {};
  for (const [path, value] of new URLSearchParams(form)) {
    const keys = path.replaceAll("]", "").split("[");
    let at = nested;
    for (const key of keys.slice(0, -1)) {
      at[key] ??= {};
      at = at[key] as Nested;
    }
    at[keys.at(-1) ?? ""] = value;
  }
  const { data, error } = PARAMS[name].safeParse(nested);
  const [issue] = error?.issues ?? [];
  if (issue?.code === "unrecognized_keys")
    throw new Rejection(
      400,
      `Received unknown parameter: ${issue.keys[0]}`,
      "parameter_unknown",
      issue.keys[0],
    );
  if (issue) throw new Rejection(400, issue.message, undefined, issue.path.join("."));
  return data as Params<Name>;
}
