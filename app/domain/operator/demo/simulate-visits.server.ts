import { flushActivity } from "~/domain/analytics/note-activity.server";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { DAY, MINUTE } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { sampleCaller, sampleEntry } from "./sample-visitors";

/** Visits that are played side by side, and so share their commits. */
const WAVE = 1000;

/** Spreads made-up visits from `from` until now. Half press Start, a fifth enter, and some come back. */
export async function simulateVisits(
  context: Context,
  slug: string,
  visits: number,
  from: number,
  nextCode?: () => string,
): Promise<void> {
  const span = context.now() - 10 * MINUTE - from;
  const random = seededRandom(slug);
  const inAMonth = Math.ceil((visits * 30 * DAY) / span);

  /** Busier at some times of the day and of the week, and never out of order. */
  function timeOf(share: number): number {
    const even = span * share;
    const swell = (period: number, depth: number) =>
      ((depth * period) / (2 * Math.PI)) * Math.sin((2 * Math.PI * even) / period);
    return (
      from +
      Math.floor(Math.min(span, even + swell(DAY, 0.55) + swell(7 * DAY, 0.25) + swell(span / 1.5, 0.2)))
    );
  }

  async function visit(number: number): Promise<void> {
    let now = timeOf((number + random(100) / 100) / visits);
    const earlier = Math.max(0, number - 1 - random(random(inAMonth) + 1));
    const caller = sampleCaller(random(100) < 18 ? earlier : number, random);
    const stage = found(liveStage({ ...context, now: () => now }, slug), "campaign");
    stage.note?.("visit", caller);
    if (random(100) >= 48) return;

    now += 2000 + random(20_000);
    const token = await stage.start(undefined, caller);
    if (random(100) >= 43) return;

    now += 15_000 + random(40_000);
    const think = (): void => {
      now += 900 + random(2000);
    };
    const code = nextCode && { text: nextCode(), network: caller.address };
    await playThrough(stage, token, { entry: { ...sampleEntry(number, random), code }, random, think });
    stage.note?.("move", caller);
  }

  // A wave spans a day at most, so that few visitors come back within one.
  const wave = Math.max(1, Math.min(WAVE, Math.floor((visits * DAY) / span)));
  for (let first = 0; first < visits; first += wave) {
    await Promise.all(Array.from({ length: Math.min(wave, visits - first) }, (_, i) => visit(first + i)));
    await flushActivity(context);
  }
  await flushActivity(context);
}
