// The thread for heavy reads starts when one is asked for, and ends soon after the last.
import { Worker } from "node:worker_threads";
import type { Context } from "~/domain/basics/context";
import { Problem } from "~/domain/basics/problems";

const IDLE_MS = 30_000;
/** Far more than a read needs. Without a cap, V8 lets the heap grow to four times what is in use. */
const HEAP = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 256 };

export type Question = { name: string; args: unknown[] };
export type Answer = { result?: unknown; error?: Error; status?: Problem["status"] };

type Waiting = { resolve(result: unknown): void; reject(error: unknown): void };

export function lazyReader(script: URL): NonNullable<Context["reader"]> {
  /** It answers in the order in which it was asked. */
  let thread: { worker: Worker; waiting: Waiting[] } | undefined;
  let idle: NodeJS.Timeout | undefined;

  function start() {
    const worker = new Worker(script, { resourceLimits: HEAP });
    const own = { worker, waiting: [] as Waiting[] };
    const end = (error?: unknown): void => {
      if (thread === own) thread = undefined;
      for (const { reject } of own.waiting.splice(0)) reject(error);
      void worker.terminate();
    };
    worker.on("message", ({ result, error, status }: Answer) => {
      const asker = own.waiting.shift();
      if (error) asker?.reject(status ? new Problem(error.message, status) : error);
      else asker?.resolve(result);
      if (own.waiting.length > 0) return;
      worker.unref();
      idle = setTimeout(end, IDLE_MS).unref();
    });
    worker.on("error", end);
    return own;
  }

  return (name, args) =>
    new Promise((resolve, reject) => {
      thread ??= start();
      thread.worker.postMessage({ name, args } satisfies Question);
      thread.worker.ref();
      thread.waiting.push({ resolve, reject });
      clearTimeout(idle);
    });
}
