// The built checkout in EARLIER and this one, on the same data.
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { kept, withCopyOf, withVisits } from "../folders.js";
import { ROOT, startPlayfair } from "../servers.js";

/** Lends `work` a folder for each release: the earlier one's sample, and that sample after an upgrade. */
export async function withBoth(visits, work) {
  const root = resolve(process.env.EARLIER);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const sample = await kept(`${visits}-of-${version}`, withVisits(visits, root));
  const upgraded = await kept(`${visits}-from-${version}`, async (dataDir) => {
    cpSync(sample, dataDir, { recursive: true });
    await (await startPlayfair(dataDir)).stop();
  });
  return withCopyOf(sample, (earlier) =>
    withCopyOf(upgraded, (ours) =>
      work([
        { ...earlier, root },
        { ...ours, root: ROOT },
      ]),
    ),
  );
}

export const startOn = ({ dataDir, root }) => startPlayfair(dataDir, {}, root);

/** Does `work` for the two, one straight after the other. Who goes first is left to chance. */
export async function inTurn(both, work) {
  const results = [];
  for (const side of Math.random() < 0.5 ? [0, 1] : [1, 0]) results[side] = await work(both[side]);
  return results;
}
