import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { Refused } from "~/domain/basics/problems";
import { oneImageAtATime } from "~/platform/images";
import source from "./read-typeface.worker.cjs?raw";

type Reading =
  { isCollection: true } | { isCollection?: false; name: string; isVariable: boolean; letters: string };

const PATIENCE_MS = 15_000;

/**
 * Reads every letter's outline, since browsers drop a damaged typeface without a word. It happens in a
 * thread of its own, whose time and memory are bounded. Returns the face's name and what it can draw.
 */
export async function checkTypeface({ name, bytes }: { name: string; bytes: Buffer }) {
  const reading = await oneImageAtATime(() => read(bytes)).catch((): never => {
    throw new Refused(
      `"${name}" is not a whole WOFF2, WOFF, TTF or OTF typeface. Export it again and retry.`,
    );
  });
  if (reading.isCollection)
    throw new Refused(`"${name}" holds several typefaces. Upload one as its own file.`);
  if (!/[a-z]/i.test(reading.letters))
    throw new Refused(
      `"${name}" has none of the letters A to Z. If the typeface came as several files, upload the one named "latin".`,
    );
  return reading;
}

async function read(bytes: Buffer): Promise<Reading> {
  const worker = new Worker(source, {
    eval: true,
    workerData: { bytes, fontkit: createRequire(import.meta.url).resolve("fontkit") },
    resourceLimits: { maxOldGenerationSizeMb: 96 },
  });
  try {
    const [reading] = await once(worker, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return reading;
  } finally {
    await worker.terminate();
  }
}
