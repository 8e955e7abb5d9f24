import type { Context } from "./context";

/**
 * A read that `isHeavy` runs in a thread of its own while visitors are served. It must be listed in
 * `server/reader-thread.ts`, write nothing, and take and return plain data.
 */
export async function readAside<Args extends unknown[], Result>(
  context: Context,
  isHeavy: boolean,
  read: (context: Context, ...args: Args) => Result,
  ...args: Args
): Promise<Result> {
  return isHeavy && context.reader
    ? ((await context.reader(read.name, args)) as Result)
    : read(context, ...args);
}
