import { z } from "zod";
import { BARCODES, type Barcode, HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { isInstant } from "~/domain/basics/offered-prize";
import { can } from "~/domain/companies/access/actor";
import { describePrize } from "~/domain/prizes/catalogue/describe-prize";
import { type currentPrizes, isSoldOut, latestWinners } from "~/domain/prizes/catalogue/list-prizes.server";
import {
  formOf,
  type Game,
  type PrizeForm,
  prizeChoices,
  prizeSchema,
} from "~/domain/prizes/catalogue/prize-schema";
import { CODE_SOURCES, DRAW_TYPES, REQUIREMENTS, VALUE_TYPES } from "~/domain/prizes/catalogue/prize-terms";
import type { Campaign } from "~db/schema";
import { endDate, instant, iso, isUntouched, startDate } from "./dates";
import { attachment, picture } from "./files";
import { digits, flag, number, oneOf, text } from "./kinds";
import { givenAuthor, writeAuthor } from "./member";
import { filled, givenBy, kind, namesOf, takenBy, type Values, type Viewpoint, writeFields } from "./table";

const LABELS = Object.values(VALUE_TYPES);

const valueType = kind({
  takes: z.enum([...LABELS, ...idsOf(VALUE_TYPES), ""], `Send one of ${LABELS.join(", ")}.`),
  gives: z.enum(LABELS),
  parse: (sent) => idsOf(VALUE_TYPES).find((id) => VALUE_TYPES[id] === sent) ?? sent,
  write: (id: keyof typeof VALUE_TYPES) => VALUE_TYPES[id],
});

const barcode = kind({
  takes: z.enum([...idsOf(BARCODES), ""]),
  gives: z.enum(idsOf(BARCODES)).nullable(),
  parse: (sent) => sent || undefined,
  write: (id?: Barcode) => id ?? null,
});

export const PRIZE = {
  name: text("name"),
  description: text("description"),
  image: picture("image"),
  value: number("quantity"),
  unlimited: flag("unlimited"),
  value_type: valueType("valueType"),
  amount: number("amount"),
  url: text("url"),
  unique_id: digits("uniqueId"),
  draw_type: oneOf(idsOf(DRAW_TYPES))("drawType"),
  percentage: text("otherOdds"),
  draw_date: endDate("drawDate"),
  draws_leftovers: flag("drawsLeftovers"),
  requirement: oneOf(idsOf(REQUIREMENTS))("requirement"),
  min_score: number("minScore"),
  result_id: text("resultId"),
  door_id: digits("roundId"),
  available_from: startDate("availableFrom"),
  available_until: endDate("availableUntil"),
  least_plays: number("leastPlays"),
  daily_cap: number("dailyCap"),
  code_source: oneOf(idsOf(CODE_SOURCES))("codeSource"),
  shared_code: text("sharedCode"),
  claim_by: endDate("claimBy"),
  valid_until: endDate("validUntil"),
  delivery: oneOf(idsOf(HANDOVERS))("handover"),
  barcode: barcode("barcode"),
  shop_url: text("shopUrl"),
  download_url: text("downloadUrl"),
  download_file: attachment("downloadFile"),
};

export const PRIZE_NAMES = { ...namesOf(PRIZE), odds: "percentage" };

export const sentPrize = takenBy(PRIZE, ["name", "description", "image"]);

export function newPrizeForm(changes: Values, game: Game, viewpoint: Viewpoint): PrizeForm {
  const { blank } = prizeChoices(game, String(changes.roundId));
  return changedPrizeForm(blank, filled(changes), viewpoint);
}

/** A new draw date on an instant prize means that what is left then is drawn. */
export function changedPrizeForm(
  before: Partial<PrizeForm>,
  changes: Values,
  viewpoint: Viewpoint,
): PrizeForm {
  const form: Values = { ...before, ...changes, drawType: changes.drawType ?? before.drawType };
  if (changes.quantity !== undefined && before.unlimited) form.unlimited = false;
  Object.assign(form, changes.otherOdds ? { odds: "other" } : { otherOdds: before.otherOdds });
  if (form.drawDate !== before.drawDate && isUntouched(form.drawDate, viewpoint))
    form.drawDate = before.drawDate;
  const isRedated = form.drawDate && form.drawDate !== before.drawDate;
  if (isRedated && isInstant(form as PrizeForm) && !form.unlimited) form.drawsLeftovers = true;
  const followsDoor = form.roundId && before.drawTime === "after-door" && form.drawDate === before.drawDate;
  return prizeSchema.parse({
    ...form,
    drawTime: followsDoor ? "after-door" : form.drawDate ? "date" : "after-end",
  });
}

export const givenPrize = z
  .object({
    id: z.string(),
    campaign_id: z.string(),
    ...givenBy(PRIZE),
    winners: z
      .array(z.object({ name: z.string() }))
      .describe("The latest three. The awards list has them all."),
    winners_count: z.int(),
    status: z.enum(["open", "sold_out", "drawn"]),
    status_description: z.string(),
    createdAt: instant,
    created_by_user: givenAuthor,
  })
  .meta({ id: "Prize" });

export function writePrize(
  prize: ReturnType<typeof currentPrizes>[number],
  campaign: Campaign,
  { context, actor }: Viewpoint,
) {
  const seesCodes = can(actor, "edit");
  const form = { ...formOf(prize, campaign), otherOdds: `${prize.oddsWins}/${prize.oddsOf}` };
  return {
    id: prize.id,
    campaign_id: campaign.id,
    ...writeFields(PRIZE, seesCodes ? form : { ...form, sharedCode: "", downloadUrl: "", downloadFile: "" }, {
      context,
      actor,
      zone: campaign.timeZone,
    }),
    winners: can(actor, "see-personal-data") ? latestWinners(context, prize).map((name) => ({ name })) : [],
    winners_count: prize.awarded,
    status: prize.isDrawn ? "drawn" : isSoldOut(context, prize) ? "sold_out" : "open",
    status_description: describePrize({ ...prize, drawAt: prize.drawnFor ?? prize.drawAt }, campaign)
      .sentence,
    createdAt: iso(prize.createdAt),
    created_by_user: writeAuthor(context, prize.createdBy),
  };
}
