import { buffer } from "node:stream/consumers";
import type { Entry, ZipFile } from "yauzl";
import { maxBytes, UPLOAD_LIMITS } from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import { pathOrBytes, type Received, sizeOf } from "~/platform/spool";
import { MANIFEST, MAX_FILES, MAX_MANIFEST_MEGABYTES, MEGABYTE } from "./format";

const DAMAGED = "It is damaged, or no zip. Export the campaign again.";
const TOO_LARGE = `It holds more than ${UPLOAD_LIMITS.campaign.megabytes} MB.`;

const damaged = (error: unknown): never => {
  throw error instanceof Refused ? error : new Refused(DAMAGED);
};

export type CampaignFile = Awaited<ReturnType<typeof partsOf>>;

export async function withCampaignFile<T>(
  file: Received,
  work: (opened: CampaignFile) => Promise<T>,
): Promise<T> {
  if (sizeOf(file) > maxBytes("campaign")) throw new Refused(TOO_LARGE);
  const { default: yauzl } = await import("yauzl");
  const source = pathOrBytes(file);
  const opening =
    typeof source === "string"
      ? yauzl.openPromise(source, { autoClose: false })
      : yauzl.fromBufferPromise(source);
  const zip = await opening.catch(damaged);
  try {
    return await work(await partsOf(zip));
  } finally {
    zip.close();
  }
}

/** Reads the zip's parts by name, each up to its stated size, to which yauzl holds it. */
async function partsOf(zip: ZipFile) {
  // A Mac that zips a folder again adds a second part for each.
  if (zip.entryCount > 3 * MAX_FILES) throw new Refused(`It has more than ${MAX_FILES} uploads.`);
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  } catch (error) {
    damaged(error);
  }
  const manifest = [...entries.keys()].find((name) => name.split("/").at(-1) === MANIFEST);
  if (!manifest) throw new Refused(`It is not a campaign's file: it has no ${MANIFEST}.`);
  const folder = manifest.slice(0, -MANIFEST.length);
  let left = maxBytes("campaign");

  async function read(name: string): Promise<Buffer> {
    const entry = entries.get(folder + name);
    if (!entry) throw new Refused(`It lacks ${name}.`);
    left -= entry.uncompressedSize;
    if (left < 0) throw new Refused(TOO_LARGE);
    return zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
  }

  if ((entries.get(manifest)?.uncompressedSize ?? 0) > MAX_MANIFEST_MEGABYTES * MEGABYTE)
    throw new Refused(`Its ${MANIFEST} is larger than ${MAX_MANIFEST_MEGABYTES} MB.`);
  const text = new TextDecoder().decode(await read(MANIFEST));
  try {
    return { json: JSON.parse(text) as unknown, read };
  } catch {
    throw new Refused(`Its ${MANIFEST} is not valid JSON.`);
  }
}
