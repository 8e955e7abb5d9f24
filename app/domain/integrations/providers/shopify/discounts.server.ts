// One discount holds all of a prize's codes of one value. Further codes are added by a job at Shopify.
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import type { Keys } from "~/domain/integrations/providers/provider";
import { type BatchStep, type Discount, isoSecond, type Shop } from "~/domain/integrations/shops/shop";
import { DAY } from "~/platform/clock";
import { askShopify, type Key, refusal, userErrors } from "./api.server";

export const MOST_CODES = 250;

const node = z.object({ id: z.string() }).nullable();
const ERRORS = "userErrors { field message code }";

const isMissing = (errors: z.infer<typeof userErrors>): boolean =>
  errors.some(({ field }) => ["id", "discountId"].includes(field?.at(-1) ?? ""));

export const addCodes: Shop<Keys<Key>>["addCodes"] = (context, keys, discount, { codes, group, task }) => {
  if (!group) return makeDiscount(context, keys, discount, codes[0] ?? "");
  return task ? readJob(context, keys, task) : startJob(context, keys, group, codes);
};

/** Its first code tells whether it was made already, in a call whose answer was lost. */
async function makeDiscount(
  context: Context,
  keys: Keys<Key>,
  discount: Discount,
  code: string,
): Promise<BatchStep> {
  const { made } = await askShopify(
    context,
    keys,
    "query ($code: String!) { made: codeDiscountNodeByCode(code: $code) { id } }",
    { code },
    z.object({ made: node }),
  );
  if (made) return { group: made.id, confirmed: [code] };
  const { title, amount, isPercent, endsAt } = discount;
  const value = isPercent
    ? { percentage: Number((amount / 100).toFixed(6)) }
    : { discountAmount: { amount: amount.toFixed(2), appliesOnEachItem: false } };
  const input = {
    title,
    code,
    // A code is good from the moment in which it is won, whatever the shop's clock says.
    startsAt: isoSecond(context.now() - DAY),
    endsAt: endsAt && isoSecond(endsAt),
    context: { all: "ALL" },
    usageLimit: 1,
    customerGets: { items: { all: true }, value },
  };
  const { result } = await askShopify(
    context,
    keys,
    `mutation ($input: DiscountCodeBasicInput!) {
      result: discountCodeBasicCreate(basicCodeDiscount: $input) { codeDiscountNode { id } ${ERRORS} } }`,
    { input },
    z.object({ result: z.object({ codeDiscountNode: node, userErrors }) }),
  );
  if (!result.codeDiscountNode) throw refusal("the discount", result.userErrors);
  return { group: result.codeDiscountNode.id, confirmed: [code] };
}

async function startJob(context: Context, keys: Keys<Key>, id: string, codes: string[]): Promise<BatchStep> {
  const { result } = await askShopify(
    context,
    keys,
    `mutation ($id: ID!, $codes: [DiscountRedeemCodeInput!]!) {
      result: discountRedeemCodeBulkAdd(discountId: $id, codes: $codes) { bulkCreation { id } ${ERRORS} } }`,
    { id, codes: codes.map((code) => ({ code })) },
    z.object({ result: z.object({ bulkCreation: node, userErrors }) }),
  );
  if (result.bulkCreation) return { task: result.bulkCreation.id };
  if (isMissing(result.userErrors)) return { isGone: true };
  throw refusal("the codes", result.userErrors);
}

async function readJob(context: Context, keys: Keys<Key>, id: string): Promise<BatchStep> {
  const added = z.object({ code: z.string(), errors: z.array(z.object({ code: z.string().nullable() })) });
  const { job } = await askShopify(
    context,
    keys,
    `query ($id: ID!) { job: discountRedeemCodeBulkCreation(id: $id) {
      done codes(first: ${MOST_CODES}) { nodes { code errors { code } } } } }`,
    { id },
    z.object({ job: z.object({ done: z.boolean(), codes: z.object({ nodes: z.array(added) }) }).nullable() }),
  );
  if (job?.done === false) return {};
  // Nobody else has a random code of this length, so one that is taken is ours from an earlier try.
  const made = job?.codes.nodes.filter(({ errors }) => errors.every(({ code }) => code === "TAKEN"));
  return { confirmed: made?.map(({ code }) => code.toUpperCase()) ?? [] };
}

export const moveEnd: Shop<Keys<Key>>["moveEnd"] = async (context, keys, { endsAt }, { groups, part }) => {
  if (!groups[part]) return false;
  const { result } = await askShopify(
    context,
    keys,
    `mutation ($id: ID!, $input: DiscountCodeBasicInput!) {
      result: discountCodeBasicUpdate(id: $id, basicCodeDiscount: $input) { ${ERRORS} } }`,
    { id: groups[part], input: { endsAt: endsAt && isoSecond(endsAt) } },
    z.object({ result: z.object({ userErrors }) }),
  );
  if (result.userErrors.length > 0 && !isMissing(result.userErrors))
    throw refusal("the new end date", result.userErrors);
  return part + 1 < groups.length;
};
