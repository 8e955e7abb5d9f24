// What a draw's public record holds, and the rules that the draw and its verification share.
import { createHash, type Hash } from "node:crypto";
import { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import { REASONS } from "./reasons";

export const RECORD_FORMAT = "playfair-draw-1";
/** Its own name, so that a verifier which knows no beacon says so, and does not call the order false. */
export const BEACON_FORMAT = "playfair-draw-2";

const hex = (length: number) => z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`));
const count = z.int().nonnegative();
const placing = { rank: count, ticket: hex(32) };

const ticketSchema = z.strictObject({
  ticket: hex(32),
  score: z.number().optional(),
  durationMs: z.number().optional(),
  excluded: z.enum(["staff", "flagged", "disqualified", "unranked"]).optional(),
});

const termsSchema = z.object({
  campaign: z.string(),
  organiser: z.string(),
  prize: z.string(),
  method: z.enum(["draw", "scores", "leftovers"]),
  quantity: count,
  closedAt: z.iso.datetime(),
  seedHash: hex(64),
});

export const recordSchema = termsSchema.extend({
  format: z.literal([RECORD_FORMAT, BEACON_FORMAT]),
  drawnAt: z.iso.datetime(),
  seed: hex(64),
  listHash: hex(64),
  beacon: z
    .strictObject({
      frozenAt: z.iso.datetime(),
      frozenHash: hex(64),
      round: z.int().positive(),
      signature: hex(96),
    })
    .optional(),
  /** Prizes that were won in the game, and so not drawn. */
  wonInstantly: count,
  /** Prizes that nobody holds at present. */
  vacant: count,
  winners: z.array(z.strictObject(placing)),
  passedOver: z.array(z.strictObject({ ...placing, reason: z.enum(idsOf(REASONS)) })),
  /** In rank order. */
  tickets: z.array(ticketSchema),
});

export type DrawRecord = z.infer<typeof recordSchema>;
export type DrawTerms = z.infer<typeof termsSchema>;
export type ListedTicket = z.infer<typeof ticketSchema>;
export type Exclusion = NonNullable<ListedTicket["excluded"]>;

/** What is frozen with the list. `ranked` tickets can win; the `excluded` follow them. */
export type DrawFacts = { terms: DrawTerms; listHash: string; ranked: number; excluded: number };

/**
 * A list that was published before the beacon's `round` existed. Its hash is that of the order which
 * the seed alone gives. `rules` are the prize's at that time, and `signature` the round's, once verified.
 */
export type Frozen = DrawFacts & { rules: unknown[]; at: number; round: number; signature?: string };

/** `lot` is HMAC-SHA256(seed, ticket), in hexadecimal. */
export type Lot = ListedTicket & { lot: string };

const NO_TIME = Number.MAX_SAFE_INTEGER;

/** The excluded come last. Only a draw of best scores has scores and times; the lot decides the rest. */
export const byRank = (a: Lot, b: Lot): number =>
  byStanding(a, b) || Number(a.lot > b.lot) - Number(a.lot < b.lot);

export function byStanding(a: ListedTicket, b: ListedTicket): number {
  return (
    Number(a.excluded !== undefined) - Number(b.excluded !== undefined) ||
    (b.score ?? 0) - (a.score ?? 0) ||
    (a.durationMs ?? NO_TIME) - (b.durationMs ?? NO_TIME)
  );
}

/** The list's hash covers the terms, and then a `ticketLine` for each ticket in rank order. */
export function startListHash(terms: DrawTerms): Hash {
  const { campaign, organiser, prize, method, quantity, closedAt, seedHash } = terms;
  const line = JSON.stringify([campaign, organiser, prize, method, quantity, closedAt, seedHash]);
  return createHash("sha256").update(`${line}\n`);
}

export const ticketLine = ({ ticket, score, durationMs, excluded }: ListedTicket): string =>
  `${[ticket, score, durationMs, excluded].join(",")}\n`;
