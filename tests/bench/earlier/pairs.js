// Judges costs that were measured in pairs. Both of a pair meet the same speed of the host.
import { median } from "../results.js";

/** How often two equal releases may be called unequal, in each direction. */
const BY_CHANCE = 0.025;

/** The sign test: so many of `count` pairs may disagree with a verdict. Below 0, there are too few for any. */
function dissentAllowed(count) {
  let allowed = -1;
  for (let chance = 0.5 ** count, sum = chance; sum <= BY_CHANCE; sum += chance) {
    allowed++;
    chance *= (count - allowed) / (allowed + 1);
  }
  return allowed;
}

/** Of pairs of costs, the earlier release's first. */
export function judge(pairs) {
  const ratios = pairs.map(([earlier, ours]) => ours / earlier).toSorted((a, b) => a - b);
  const allowed = dissentAllowed(ratios.length);
  const [least, most] = [ratios[Math.max(allowed, 0)], ratios.at(-1 - Math.max(allowed, 0))];
  const verdict = allowed < 0 ? "too few" : least > 1 ? "WORSE" : most < 1 ? "better" : "level";
  return { ratio: median(ratios), least, most, verdict };
}

export class Costs {
  #all = new Map();

  add(name, unit, pair) {
    if (!this.#all.has(name)) this.#all.set(name, { unit, pairs: [] });
    this.#all.get(name).pairs.push(pair);
  }

  /** Prints a line for each. One that is worse makes the run fail at its end. */
  report() {
    for (const [name, { unit, pairs }] of this.#all) {
      const { ratio, least, most, verdict } = judge(pairs);
      if (verdict === "WORSE") process.exitCode = 1;
      const [earlier, ours] = [0, 1].map((side) =>
        Number(median(pairs.map((each) => each[side])).toPrecision(3)),
      );
      console.log(
        name.padEnd(46),
        `${ratio.toFixed(2)}× (${least.toFixed(2)} to ${most.toFixed(2)})`,
        verdict.padEnd(7),
        `${ours} against ${earlier} ${unit}, ${pairs.length} pairs`,
      );
    }
  }
}
