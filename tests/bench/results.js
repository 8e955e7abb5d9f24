export const ROUNDS = Number(process.env.ROUNDS ?? 3);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs `round` three times, and gives the median of each number that it returns. */
export async function medians(round) {
  const all = [];
  for (let i = 0; i < ROUNDS; i++) all.push(await round());
  return Object.fromEntries(Object.keys(all[0]).map((name) => [name, median(all.map((each) => each[name]))]));
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const perSecond = (value) => `${Math.round(value).toLocaleString("en")}/s`;

const UNITS = {
  "%": (value) => `${(100 * value).toFixed(1)}%`,
  "×": (value) => `${value.toFixed(2)}×`,
  MiB: (value) => `${value.toFixed(0)} MiB`,
  s: (value) => `${value.toFixed(1)} s`,
};

/** Prints one line. A missed target makes the run fail at its end. */
export function report(name, value, unit, { least, most, detail = "" } = {}) {
  const isMissed = value < least || value > most;
  if (isMissed) process.exitCode = 1;
  const target = least ? `≥ ${UNITS[unit](least)}` : most ? `≤ ${UNITS[unit](most)}` : "";
  const verdict = !target || Number.isNaN(value) ? "" : isMissed ? "MISSED" : "met";
  console.log(
    name.padEnd(46),
    UNITS[unit](value).padStart(8),
    target.padStart(10),
    verdict.padEnd(6),
    detail,
  );
}

export function expectStored(what, stored, acknowledged) {
  if (stored !== acknowledged)
    throw new Error(`${acknowledged} ${what} were acknowledged, and ${stored} stored.`);
}
