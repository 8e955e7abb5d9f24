// An SVG of a few lines can take hours or gigabytes to draw, and nothing stops that from within.
// So each is drawn by a process of its own. Given as bytes, with no address, it can load no file and no URL.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";

const SVG_LIMITS = { seconds: 10, megabytes: 200 };

const PROGRAM = `
const [library, side, maxBytes] = process.argv.slice(1);
const sharp = require(library);
sharp.cache(false);
sharp.concurrency(1);
setInterval(() => process.memoryUsage.rss() > maxBytes && process.kill(process.pid, "SIGKILL"), 10).unref();
(async () => {
  const png = await sharp(await require("node:stream/consumers").buffer(process.stdin), { limitInputPixels: false })
    .resize(+side, +side, { fit: "inside" })
    .png()
    .toBuffer();
  const { channels } = await sharp(png).stats();
  if (channels[3]?.max !== 0) process.stdout.write(png);
})();`;

/** A PNG whose longer side has `side` pixels, whatever size the drawing claims, or why there is none. */
export function drawSvg(svg: Buffer, side: number): Promise<Buffer | "empty" | "too-complex" | "damaged"> {
  const library = createRequire(import.meta.url).resolve("sharp");
  const args = [
    "--input-type=commonjs",
    "-e",
    PROGRAM,
    library,
    `${side}`,
    `${SVG_LIMITS.megabytes * 2 ** 20}`,
  ];
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      args,
      {
        encoding: "buffer",
        env: { PATH: process.env.PATH, NODE_ENV: "production" },
        timeout: SVG_LIMITS.seconds * 1000,
        killSignal: "SIGKILL",
        maxBuffer: 4 * side * side + 2 ** 20,
      },
      (error, png) =>
        resolve(error ? (error.signal ? "too-complex" : "damaged") : png.length > 0 ? png : "empty"),
    );
    // If it ends before it has read everything, its exit says why.
    child.stdin?.on("error", () => {}).end(svg);
  });
}
