import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { optionalAttachment, picture } from "~/domain/basics/files/file-fields";
import { BARCODES, HANDOVERS, showsCode } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { hasDrawDate, isInstant, isRanked } from "~/domain/basics/offered-prize";
import { toInstant, toLocalTime } from "~/domain/basics/places/time-zones";
import { isAmbiguousAmount } from "~/domain/basics/sheets/read-cells";
import { roundOf } from "~/domain/campaigns/calendar/rounds";
import { BARCODE_NEEDS, fitsBarcode } from "~/domain/prizes/handover/barcode-rules";
import { rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";
import { readOdds, writeOdds } from "./odds";
import { endOfDoor } from "./prize-period";
import { CODE_SOURCES, DRAW_TYPES, REQUIREMENTS, USUAL_ODDS, VALUE_TYPES } from "./prize-terms";

export const MAX_PRIZES = 1000;
const MAX_MOMENTS = 10_000;

const AN_AMOUNT = "Enter an amount above 0, such as 10 or 4.50.";
const CHOOSE = "You must select one of the options!";

const whyNoAmount = (typed: string): string =>
  isAmbiguousAmount(typed)
    ? `${typed} could be thousands or decimals. Write it as ${typed.replace(/\D/g, "")}, or with two decimals.`
    : AN_AMOUNT;

const fields = z.object({
  name: field.requiredLine(80),
  description: field.requiredText(500),
  image: picture,
  quantity: field.wholeNumber(1, 10_000_000).optional(),
  unlimited: field.checkbox,
  valueType: z.enum(idsOf(VALUE_TYPES), CHOOSE).default("percent"),
  amount: z
    .number({ error: ({ input }) => whyNoAmount(String(input)) })
    .positive(AN_AMOUNT)
    .max(100_000_000, AN_AMOUNT)
    .optional(),
  url: field.optionalUrl,
  uniqueId: field.optionalLine(60),
  drawType: z.enum(idsOf(DRAW_TYPES), CHOOSE),
  odds: z.enum([...USUAL_ODDS, "other"], CHOOSE).default("10"),
  otherOdds: field.optionalLine(30),
  drawsLeftovers: field.checkbox,
  drawTime: z.enum(["after-end", "after-door", "date"], CHOOSE).default("after-end"),
  drawDate: field.localTime.optional(),
  requirement: z.enum(idsOf(REQUIREMENTS), CHOOSE).default("none"),
  minScore: field.wholeNumber(0, 10_000_000).optional(),
  resultId: field.optionalLine(40),
  roundId: field.optionalLine(40),
  availableFrom: field.localTime.optional(),
  availableUntil: field.localTime.optional(),
  leastPlays: field.wholeNumber(1, 1000).optional(),
  dailyCap: field.wholeNumber(1, 10_000_000).optional(),
  codeSource: z.enum(idsOf(CODE_SOURCES), CHOOSE).default("generated"),
  sharedCode: field.optionalLine(100),
  claimBy: field.localTime.optional(),
  validUntil: field.localTime.optional(),
  handover: z.enum(idsOf(HANDOVERS), CHOOSE).default("till"),
  barcode: z.enum(idsOf(BARCODES), CHOOSE).optional(),
  shopUrl: field.optionalUrl,
  downloadUrl: field.optionalUrl,
  downloadFile: optionalAttachment,
});

export type PrizeForm = z.infer<typeof fields>;

const drawsLeftovers = (form: PrizeForm): boolean => form.drawsLeftovers && isInstant(form);
const isDrawn = (form: PrizeForm, when: PrizeForm["drawTime"]): boolean =>
  form.drawTime === when && hasDrawDate({ ...form, drawsLeftovers: drawsLeftovers(form) });

/** What the fields must be to each other, as pairs of a field and what is wrong with it. */
function conflictsIn(form: PrizeForm): [keyof PrizeForm, string | false][] {
  const needsNumber = form.drawType === "moments" || isRanked(form) || drawsLeftovers(form);
  const needsOdds = form.drawType === "odds" && form.odds === "other";
  return [
    ["quantity", !form.unlimited && form.quantity === undefined && field.REQUIRED],
    ["quantity", form.unlimited && needsNumber && "This way to win needs a number of prizes."],
    [
      "quantity",
      form.drawType === "moments" &&
        (form.quantity ?? 0) > MAX_MOMENTS &&
        "A prize can have at most 10,000 winning moments.",
    ],
    [
      "otherOdds",
      needsOdds && !readOdds(String(form.otherOdds ?? "")) && "Enter a chance such as 1 in 25, 3/10 or 2.5%.",
    ],
    ["drawDate", isDrawn(form, "date") && !form.drawDate && field.REQUIRED],
    ["roundId", isDrawn(form, "after-door") && !form.roundId && "Choose the door, or another draw date."],
    [
      "leastPlays",
      form.drawType === "draw" &&
        Boolean(form.roundId && form.leastPlays) &&
        "A door's own draw takes everyone who opens that door. Leave this empty.",
    ],
    ["minScore", form.requirement === "score" && form.minScore === undefined && field.REQUIRED],
    ["resultId", form.requirement === "result" && !form.resultId && field.REQUIRED],
    ["sharedCode", codeSourceOf(form) === "shared" && !form.sharedCode && field.REQUIRED],
    ["amount", form.valueType === "percent" && (form.amount ?? 0) > 100 && "A discount is at most 100%."],
    ["barcode", handoverOf(form) === "till" && barcodeConflict(form)],
    ["shopUrl", form.handover === "online" && !form.shopUrl && field.REQUIRED],
    ["downloadUrl", form.handover === "download" && downloadConflict(form)],
  ];
}

/** A wizard's draft may be older than this field. */
const handoverOf = (form: PrizeForm) => form.handover ?? "till";

const codeSourceOf = (form: PrizeForm) => (showsCode(handoverOf(form)) ? form.codeSource : "generated");

function barcodeConflict({ barcode, codeSource = "generated", sharedCode }: PrizeForm): string | false {
  if (barcode === "ean13" && codeSource === "generated")
    return "Generated codes have letters. For EAN-13, take the codes from a file, or one for all.";
  if (!barcode || codeSource !== "shared" || !sharedCode || fitsBarcode(barcode, sharedCode)) return false;
  return `The code for all winners does not fit. ${BARCODE_NEEDS[barcode]}`;
}

function downloadConflict({ downloadUrl, downloadFile }: PrizeForm): string | false {
  if (downloadUrl && downloadFile) return "Give a link or a file, not both.";
  return !downloadUrl && !downloadFile && "Enter a link, or upload a file.";
}

export const prizeSchema = fields.superRefine(
  (form, { addIssue }) => {
    for (const [name, message] of conflictsIn(form))
      if (message) addIssue({ code: "custom", path: [name], message });
  },
  // Also while other fields are wrong, so that one post shows every error.
  { when: () => true },
);

export const prizeRulesSchema = z.object({
  hasNoPrize: field.checkbox,
  maxWinsPerPerson: field.wholeNumber(1, 1000).optional(),
});

export type PrizeRules = z.infer<typeof prizeRulesSchema>;
export type PrizeTerms = ReturnType<typeof termsOf>;

export const PRIZE_DATES = ["drawDate", "availableFrom", "availableUntil", "claimBy", "validUntil"] as const;
export type PrizeDate = (typeof PRIZE_DATES)[number];

type Placed = Pick<Campaign, "timeZone" | "calendar">;

/** The columns for a prize as it was typed. Fields that its way to win does not use are dropped. */
export function termsOf(form: PrizeForm, campaign: Placed) {
  const instantOf = (name: PrizeDate): number | null =>
    form[name] ? toInstant(form[name], campaign.timeZone, name) : null;
  const roundId = form.roundId || null;
  const afterDoor = isDrawn(form, "after-door") ? endOfDoor(campaign, roundId) : null;
  const { name, description, image, url, uniqueId, valueType, drawType, requirement } = form;
  const [handover, codeSource] = [handoverOf(form), codeSourceOf(form)];
  return {
    ...{ name, description, image, url, uniqueId, valueType, drawType, requirement, codeSource },
    ...(readOdds(form.odds === "other" ? form.otherOdds : form.odds) ?? { oddsWins: 1, oddsOf: 10 }),
    amount: form.amount ?? null,
    quantity: form.unlimited ? null : (form.quantity ?? null),
    drawsLeftovers: drawsLeftovers(form),
    drawAt: isDrawn(form, "date") ? instantOf("drawDate") : afterDoor,
    roundId,
    availableFrom: instantOf("availableFrom"),
    availableUntil: instantOf("availableUntil"),
    leastPlays: drawType === "draw" ? (form.leastPlays ?? null) : null,
    minScore: requirement === "score" ? (form.minScore ?? null) : null,
    resultId: requirement === "result" ? form.resultId : null,
    dailyCap: isRanked(form) ? null : (form.dailyCap ?? null),
    sharedCode: codeSource === "shared" ? form.sharedCode : "",
    claimBy: instantOf("claimBy"),
    validUntil: handover === "post" ? null : instantOf("validUntil"),
    handover,
    // These stay with another way, for those who won while it was this one.
    barcode: form.barcode ?? null,
    shopUrl: form.shopUrl ?? "",
    downloadUrl: form.downloadUrl ?? "",
    downloadFile: form.downloadFile ?? "",
  };
}

/** The form that gives this prize. */
export function formOf(prize: PrizeTerms, campaign: Placed): PrizeForm {
  const { timeZone } = campaign;
  const isAfterDoor = prize.drawAt === endOfDoor(campaign, prize.roundId);
  const local = (instant: number | null) => (instant === null ? undefined : toLocalTime(instant, timeZone));
  const usual = USUAL_ODDS.find((odds) => prize.oddsWins === 1 && Number(odds) === prize.oddsOf);
  const {
    name,
    description,
    image,
    url,
    uniqueId,
    valueType,
    drawType,
    requirement,
    codeSource,
    sharedCode,
  } = prize;
  return {
    ...{ name, description, image, url, uniqueId, valueType, drawType, requirement, codeSource, sharedCode },
    amount: prize.amount ?? undefined,
    quantity: prize.quantity ?? undefined,
    unlimited: prize.quantity === null,
    odds: usual ?? "other",
    otherOdds: usual ? "" : writeOdds(prize),
    drawsLeftovers: prize.drawsLeftovers,
    drawTime: prize.drawAt === null ? "after-end" : isAfterDoor ? "after-door" : "date",
    roundId: prize.roundId ?? "",
    availableFrom: local(prize.availableFrom),
    availableUntil: local(prize.availableUntil),
    leastPlays: prize.leastPlays ?? undefined,
    drawDate: local(prize.drawAt),
    minScore: prize.minScore ?? undefined,
    resultId: prize.resultId ?? "",
    dailyCap: prize.dailyCap ?? undefined,
    claimBy: local(prize.claimBy),
    validUntil: local(prize.validUntil),
    handover: prize.handover,
    barcode: prize.barcode ?? undefined,
    shopUrl: prize.shopUrl,
    downloadUrl: prize.downloadUrl,
    downloadFile: prize.downloadFile,
  };
}

export type Game = Pick<Campaign, "gameId" | "gameSettings" | "calendar">;

/** What a prize can ask for in this game or behind this door, and what a new one starts with. */
export function prizeChoices(game: Game, roundId: string | null = null) {
  const door = roundOf(game, roundId);
  const { gameId, gameSettings } = door ?? game;
  const rules = rulesOf(gameId);
  const blank: Partial<PrizeForm> = {
    image: "art:wrapped-gift",
    valueType: "percent",
    drawType: rules.revealsOutcome ? "odds" : "draw",
    odds: "10",
    drawTime: door ? "after-door" : "after-end",
    roundId: door?.id,
    requirement: "none",
    codeSource: "generated",
    handover: "till",
  };
  const { hasScore, revealsOutcome, isJustForm } = rules;
  const results = (!isJustForm && rules.results?.(gameSettings)) || [];
  return { blank, hasScore, revealsOutcome, hasFinish: !revealsOutcome && !isJustForm, results };
}
