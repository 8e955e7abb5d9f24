import { BARCODES, HANDOVERS, type Handover } from "~/domain/basics/handover";
import { formatTime } from "~/domain/basics/places/time-zones";
import { counted } from "~/domain/basics/text/counted";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import type { LoggedPrize } from "~/domain/companies/audit/actions";
import { asksToQualify } from "~/games/rules";
import type { Campaign } from "~db/schema";
import type { GameAndPeriod } from "./check-prize";
import { type Game, type PrizeTerms, prizeChoices } from "./prize-schema";
import { CODE_SOURCES, DRAW_TYPES, formatOdds, formatValue, valueBesideName } from "./prize-terms";

export type PrizeDescription = ReturnType<typeof describePrize>;

type NamedTerms = LoggedPrize & { needsRightAnswer?: boolean };

const DELIVERED: Partial<Record<Handover, string>> = {
  online: "Redeemed online.",
  post: "Sent by post.",
  download: "A download.",
};

export function describePrize(prize: PrizeTerms & { id: string }, campaign: GameAndPeriod) {
  return { id: prize.id, ...describeTerms(withResultName(prize, campaign), campaign) };
}

/** With all that it takes to word the terms without the game. */
export function withResultName(terms: PrizeTerms, game: Game): NamedTerms {
  const prize = game.calendar ? { ...terms, door: doorNumber(game.calendar, terms.roundId) } : terms;
  if (asksToQualify(game)) return { ...prize, needsRightAnswer: true };
  if (prize.requirement !== "result") return prize;
  return {
    ...prize,
    resultName: prizeChoices(game, prize.roundId).results.find(({ id }) => id === prize.resultId)?.name,
  };
}

/** Who wins this prize and when, in the dashboard's plain words. */
export function describeTerms(prize: NamedTerms, campaign: Pick<Campaign, "endsAt" | "timeZone">) {
  const { name, description, image, quantity } = prize;
  const number = quantity?.toLocaleString("en");
  const limit =
    quantity === null ? "" : quantity === 1 ? ", until it is won" : `, until all ${number} are won`;
  const when =
    prize.drawAt === null
      ? `after the campaign ends (${formatTime(campaign.endsAt, campaign.timeZone)})`
      : `on ${formatTime(prize.drawAt, campaign.timeZone)}`;
  const [how = "", sentence = ""] = {
    odds: [
      `Instant win, ${formatOdds(prize)}`,
      `Each entry has a chance of ${formatOdds(prize)} to win it on the spot${limit}.`,
    ],
    moments: [
      "Winning moments",
      `The first entry after ${quantity === 1 ? "a secret moment" : `each of ${number} secret moments`} wins it on the spot.`,
    ],
    draw: [
      `Draw ${when}`,
      `${quantity === 1 ? "One winner is" : `${number} winners are`} drawn among ${prize.door || prize.leastPlays || prize.availableFrom || prize.availableUntil ? "the" : "all"} entries ${when}.`,
    ],
    scores: [
      `Best scores ${when}`,
      `${quantity === 1 ? "The best score wins" : `The ${number} best scores win`} ${when}.`,
    ],
    everyone: [
      "Everyone who wins nothing else",
      `Everyone who wins no instant prize gets it on the spot${limit}.`,
    ],
  }[prize.drawType];
  const conditions = [
    ...limitsOf(prize, campaign.timeZone),
    requirementOf(prize),
    prize.dailyCap !== null && `At most ${prize.dailyCap.toLocaleString("en")} a day.`,
    prize.drawsLeftovers && `What is left is drawn ${when}.`,
    DELIVERED[prize.handover ?? "till"],
  ].filter((condition) => typeof condition === "string");
  return {
    name,
    description,
    image,
    quantity,
    value: valueBesideName(prize),
    how,
    conditions,
    sentence: [sentence, ...conditions].join(" "),
  };
}

function limitsOf(
  { door, drawType, leastPlays, availableFrom, availableUntil }: NamedTerms,
  timeZone: string,
) {
  const dates = [
    availableFrom && `from ${formatTime(availableFrom, timeZone)}`,
    availableUntil && `until ${formatTime(availableUntil, timeZone)}`,
  ].filter(Boolean);
  const least = leastPlays && counted(leastPlays, door === undefined ? "play" : "door");
  return [
    Boolean(door) && `Only behind door ${door}.`,
    dates.length > 0 && `Only for entries ${dates.join(" ")}.`,
    least
      ? `One ticket for each person with at least ${least}.`
      : door === 0 && drawType === "draw" && "One ticket for each door opened.",
  ];
}

function requirementOf({
  requirement,
  minScore,
  resultName = "?",
  needsRightAnswer,
}: NamedTerms): string | undefined {
  if (needsRightAnswer) return "Only with the right answer to the question.";
  if (requirement === "finish") return "Only for those who finish the game.";
  if (requirement === "score") return `Only with a score of ${minScore?.toLocaleString("en")} or more.`;
  if (requirement === "result") return `Only with the result "${resultName}".`;
}

/** For the audit log: each term that differs, from what to what. */
export function describeChanges(before: NamedTerms, after: NamedTerms, timeZone: string): string {
  const date = (instant?: number | null) => (instant ? formatTime(instant, timeZone) : undefined);
  const termsIn = (prize: NamedTerms) => ({
    name: `"${prize.name}"`,
    description: `"${prize.description}"`,
    link: prize.url,
    value: formatValue(prize),
    number: prize.quantity ?? "unlimited",
    "way to win": DRAW_TYPES[prize.drawType].name,
    chance: prize.drawType === "odds" ? formatOdds(prize) : undefined,
    [after.drawType === "scores" ? "closing date" : "draw date"]: date(prize.drawAt),
    "draw of what is left": prize.drawsLeftovers ? "yes" : "no",
    requirement: requirementOf(prize)?.slice(0, -1),
    door: prize.door,
    "first date": date(prize.availableFrom),
    "last date": date(prize.availableUntil),
    "least number of plays": prize.leastPlays,
    "daily cap": prize.dailyCap,
    codes: `${CODE_SOURCES[prize.codeSource]} ${prize.sharedCode}`.trim(),
    "claim-by date": date(prize.claimBy),
    "last valid date": date(prize.validUntil),
    delivery: HANDOVERS[prize.handover ?? "till"],
    barcode: prize.barcode && BARCODES[prize.barcode],
    "shop's link": prize.shopUrl,
  });
  const was: Record<string, unknown> = termsIn(before);
  const changes = Object.entries(termsIn(after))
    .filter(([term, value]) => value !== was[term])
    .map(([term, value]) => `${term} from ${was[term] || "none"} to ${value || "none"}`);
  const isOtherDownload =
    before.downloadUrl !== after.downloadUrl || before.downloadFile !== after.downloadFile;
  const others = [before.image !== after.image && "another image", isOtherDownload && "another download"];
  return [...changes, ...others.filter(Boolean)].join("; ");
}
