import { createHash, randomInt } from "node:crypto";

/** A uniform whole number from 0 up to, but not including, `below` (less than 2^48). */
export type Random = (below: number) => number;

export const secureRandom: Random = (below) => randomInt(below);

/** Repeats itself for the same seed. For tests and sample data. */
export function seededRandom(seed: string | number): Random {
  let calls = 0;
  return (below) => {
    const digest = createHash("sha256").update(`${seed}:${calls++}`).digest();
    return Math.floor((digest.readUIntBE(0, 6) / 2 ** 48) * below);
  };
}

// No i, l, o or u: the rest cannot be mistaken for each other when read aloud or from paper.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** Five random bits for each character. */
export function randomText(random: Random, length: number): string {
  const text = Buffer.allocUnsafe(length);
  for (let i = 0; i < length; i++) text[i] = ALPHABET.charCodeAt(random(ALPHABET.length));
  return text.toString("latin1");
}

export const newId = (random: Random): string => randomText(random, 16);

/** 130 bits, for anything that opens a door by being known. */
export const newToken = (random: Random): string => randomText(random, 26);

export function randomHex(random: Random, bytes: number): string {
  const value = Buffer.allocUnsafe(bytes);
  for (let i = 0; i < bytes; i++) value[i] = random(256);
  return value.toString("hex");
}
