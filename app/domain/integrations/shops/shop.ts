// The contract of a shop. Its calls throw `JobError`, or `Rejected` if the keys are no good.
import { createHmac } from "node:crypto";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { sameSecret } from "~/platform/secrets";

/** What each of a prize's codes is good for, once. */
export type Discount = {
  /** Stays the same, and tells this prize's codes from all others in the shop. */
  id: string;
  title: string;
  /** In per cent, or in whole units of the shop's currency. */
  amount: number;
  isPercent: boolean;
  endsAt: number | null;
};

/** `group` is the shop's id for all codes of one value, and `task` for its work on these ones. */
export type Batch = { codes: string[]; group?: string; task?: string };

/** The batch is over once it has `confirmed`. `isGone` says that the shop has deleted its group. */
export type BatchStep = Omit<Batch, "codes"> & { confirmed?: string[]; isGone?: boolean };

/** Amounts are in the currency's smallest unit. Only a `paid` order, or a `test`, has used its codes up. */
export type ShopOrder = {
  state: "paid" | "test" | "cancelled";
  reference: string;
  codes: string[];
  currency: string;
  amount: number;
  refunded: number;
  orderedAt: number;
  changedAt: number;
};

export type ShopRefund = { orderReference: string; reference: string; currency: string; amount: number };

export type Message = { body: Buffer; header(name: string): string | undefined };

/** What a message says that matters to us, which may be nothing. */
export type News = { order?: ShopOrder; refund?: ShopRefund };

export type Shop<Keys = Record<string, string>> = {
  /** The same for all keys to one shop. It is stored with each order. */
  nameOf(keys: Keys): string;
  /** Where winners are sent. `{code}` stands for their code. */
  linkOf(keys: Keys): string;
  readCurrency(context: Context, keys: Keys): Promise<string>;
  mostCodesAtOnce: number;
  /** One step towards making the batch's codes. It is safe to take a step again whose answer was lost. */
  addCodes(context: Context, keys: Keys, discount: Discount, batch: Batch): Promise<BatchStep>;
  /** Gives one part of the codes made so far the discount's end. Resolves to true if there is a further part. */
  moveEnd(
    context: Context,
    keys: Keys,
    discount: Discount,
    at: { groups: string[]; part: number },
  ): Promise<boolean>;
  /** Sees to it that the shop posts its orders to `url`, also if it has given up on that. */
  subscribe(context: Context, keys: Keys, url: string): Promise<void>;
  /** Undefined unless the shop has signed it. Throws a `ZodError` if it cannot be read. */
  readMessage(keys: Keys, message: Message): News | undefined;
  /** One page of the orders that have changed since then. */
  readOrders(
    context: Context,
    keys: Keys,
    since: number,
    page?: string,
  ): Promise<{ orders: ShopOrder[]; next?: string }>;
};

export const isSigned = ({ body, header }: Message, name: string, secret: string): boolean =>
  sameSecret(header(name) ?? "", createHmac("sha256", secret).update(body).digest("base64"));

/** With each number as its text, because ids have 64 bits. Undefined if it is no JSON. */
export function jsonIn({ body }: Message): unknown {
  const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.eE+-]*)/g;
  try {
    return JSON.parse(
      String(body).replace(stringOrNumber, (token, number) => (number ? `"${number}"` : token)),
    );
  } catch {
    return undefined;
  }
}

export const decimal = z
  .string()
  .regex(/^-?\d{1,12}(\.\d+)?$/)
  .transform(Number);

export const currencyCode = z.string().regex(/^[A-Z]{3}$/);

/** To the second, as shops take it. */
export const isoSecond = (instant: number): string => `${new Date(instant).toISOString().slice(0, 19)}Z`;
