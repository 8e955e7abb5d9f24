import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { findSuspects } from "~/domain/plays/fair-play/find-suspects.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { MINUTE } from "~/platform/clock";
import { seededRandom } from "~/platform/random";

const ENTRIES = 24;
/** Set aside for documentation. */
const ADDRESS = "203.0.113.7";

/** A made-up script's entries, so that there is a suspicious group to try. */
export async function addSampleScript(context: Context, { id, slug }: { id: string; slug: string }) {
  let now = context.now() - 5 * MINUTE;
  const random = seededRandom(slug);
  const think = (): void => {
    now += 200;
  };
  for (let i = 1; i <= ENTRIES; i++) {
    const stage = found(liveStage({ ...context, now: () => now }, slug), "campaign");
    const entry = {
      name: "Sample Script",
      email: `script${i}@throwaway.example`,
      terms: true,
      marketing: false,
    } as const;
    await playThrough(stage, await stage.start(undefined, undefined, null, ADDRESS), {
      entry,
      random,
      think,
    });
  }
  await findSuspects(context, id);
}
