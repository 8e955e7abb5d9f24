// `npm run bench`, or `npm run bench -- reports start` for some parts. docs/performance.md has the method.
import { cpus } from "node:os";
import { bulk } from "./bulk.js";
import { calendar } from "./calendar.js";
import { AGAINST_EARLIER } from "./earlier/parts.js";
import { entryCodes } from "./entry-codes.js";
import { journeys } from "./journeys.js";
import { mail } from "./mail.js";
import { reports } from "./reports.js";
import { ROUNDS } from "./results.js";
import { slowLine } from "./slow-line.js";
import { stalls } from "./stalls/index.js";
import { start } from "./start.js";
import { throughput } from "./throughput.js";

const PARTS = process.env.EARLIER
  ? AGAINST_EARLIER
  : {
      journeys,
      throughput,
      calendar,
      mail,
      bulk,
      "entry-codes": entryCodes,
      stalls,
      start,
      reports,
      "slow-line": slowLine,
    };

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores (${cpus()[0]?.model}), ${ROUNDS} rounds.`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
