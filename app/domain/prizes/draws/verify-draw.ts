import { isDeepStrictEqual } from "node:util";
import { keyedHash, sha256 } from "~/platform/secrets";
import { mixedSeed, roundFor } from "./beacon";
import { isSignatureOf } from "./beacon-signature";
import {
  BEACON_FORMAT,
  byRank,
  type DrawRecord,
  recordSchema,
  startListHash,
  ticketLine,
} from "./draw-record";

/** Throws if the text is no draw record at all. */
export function readRecord(text: string): DrawRecord {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("This file is not JSON, or is cut short. Download the record from the draw's page.");
  }
  const { data, error } = recordSchema.safeParse(json);
  if (data) return data;
  throw new Error(`This is not a draw record: "${error.issues[0]?.path.join(".")}" is missing or wrong.`);
}

/** Repeats the draw. Returns what does not hold, which is nothing for a true record. */
export function verifyDraw(record: DrawRecord): string[] {
  const { seed, tickets, method, beacon } = record;
  const ranked = rankedBy(beacon ? mixedSeed(seed, beacon.signature) : seed, record);
  const hasScores = tickets.some(({ score, durationMs }) => (score ?? durationMs) !== undefined);

  const checks: [boolean, string][] = [
    [sha256(seed) === record.seedHash, "The seed does not give the seed's hash."],
    [hashOf(record, tickets) === record.listHash, "The terms and tickets do not give the list's hash."],
    [new Set(tickets.map(({ ticket }) => ticket)).size === tickets.length, "A ticket is listed twice."],
    [method === "scores" || !hasScores, "A draw by chance has tickets with scores."],
    [method === "leftovers" || record.wonInstantly === 0, "Prizes of a draw are counted as won instantly."],
    [
      ranked.every(({ ticket }, i) => ticket === tickets[i]?.ticket),
      "The tickets are not in the order that the seed gives.",
    ],
    [followsRanking(record, ranked), "The winners are not the first tickets that were not passed over."],
    [
      (record.format === BEACON_FORMAT) === Boolean(beacon),
      "The format does not say whether a beacon was used.",
    ],
    ...beaconChecks(record),
  ];
  return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}

const rankedBy = (key: string, { tickets }: DrawRecord) =>
  tickets.map((each) => ({ ...each, lot: keyedHash(key, each.ticket) })).sort(byRank);

function hashOf(record: DrawRecord, tickets: DrawRecord["tickets"]): string {
  const hash = startListHash(record);
  for (const ticket of tickets) hash.update(ticketLine(ticket));
  return hash.digest("hex");
}

function beaconChecks(record: DrawRecord): [boolean, string][] {
  if (!record.beacon) return [];
  const { frozenAt, frozenHash, round, signature } = record.beacon;
  return [
    [isSignatureOf(round, signature), `The signature is not the beacon's for round ${round}.`],
    [
      round === roundFor(Date.parse(record.closedAt), Date.parse(frozenAt)),
      "The round is not the one that follows from the draw's date and the time of freezing.",
    ],
    [
      hashOf(record, rankedBy(record.seed, record)) === frozenHash,
      "The tickets are not those that were frozen.",
    ],
  ];
}

function followsRanking(record: DrawRecord, ranked: DrawRecord["tickets"]): boolean {
  const { winners, passedOver, quantity, wonInstantly, vacant } = record;
  const passed = new Map(passedOver.map(({ rank, ticket }) => [rank, ticket]));
  const expected = ranked
    .filter(({ excluded }) => !excluded)
    .slice(0, winners.length + passedOver.length)
    .map(({ ticket }, i) => ({ rank: i + 1, ticket }));
  return (
    winners.length + wonInstantly + vacant === quantity &&
    expected.length === winners.length + passedOver.length &&
    isDeepStrictEqual(
      expected.filter(({ rank, ticket }) => passed.get(rank) !== ticket),
      winners,
    )
  );
}
