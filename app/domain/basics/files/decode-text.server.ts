// The one place where a file's bytes become text. The libraries load at their first use.
import { isAscii } from "node:buffer";

const STEP = 4 * 1024;

/** Judging 10 MB would take seconds, so this part stands for the file: where it first leaves ASCII. */
export function sampleOf(bytes: Buffer): Buffer {
  let at = 0;
  while (at + STEP < bytes.length && isAscii(bytes.subarray(at, at + STEP))) at += STEP;
  return bytes.subarray(at, at + 4 * STEP);
}

/** The likeliest, and then those that come close to it. */
export async function guessEncodings(bytes: Buffer): Promise<string[]> {
  const [{ analyse }, { default: iconv }] = await Promise.all([import("chardet"), import("iconv-lite")]);
  // The sample counts four times, as chardet is sure of UTF-8 from four letters on.
  const guesses = analyse(Buffer.concat(Array(4).fill(sampleOf(bytes))));
  // Asking for an encoding builds its tables, and the Asian ones hold megabytes for good.
  const least = 0.9 * (guesses.find(({ name }) => iconv.encodingExists(name))?.confidence ?? 0);
  return guesses.flatMap(({ name, confidence }) =>
    confidence >= least && iconv.encodingExists(name) ? name : [],
  );
}

/** A large file's text, of which only a slice is in memory at a time. */
export async function* decodeInSlices(bytes: Buffer, encoding: string, size: number): AsyncGenerator<string> {
  const { default: iconv } = await import("iconv-lite");
  const decoder = iconv.getDecoder(encoding as Parameters<typeof iconv.getDecoder>[0]);
  for (let at = 0; at < bytes.length; at += size) yield decoder.write(bytes.subarray(at, at + size));
  yield decoder.end() ?? "";
}

export async function decodeText(bytes: Buffer, encoding?: string): Promise<string> {
  const { default: iconv } = await import("iconv-lite");
  return iconv.decode(bytes, encoding ?? (await guessEncodings(bytes))[0] ?? "");
}
