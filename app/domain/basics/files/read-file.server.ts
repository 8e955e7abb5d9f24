import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isOutage } from "~/domain/basics/outage.server";
import { loadSharp, oneImageAtATime } from "~/platform/images";
import { files } from "~db/schema";
import { IMAGE_SIZES, type ImageSize, MASTER, type Picture } from "./pictures";
import { readUploadedTypeface } from "./read-typeface.server";

export type FileContent = { bytes: Buffer<ArrayBuffer>; type: string; encoding?: "gzip" };

const FORMATS = { webp: "webp", png: "png", jpg: "jpeg" } as const;

/** Files are shown on public pages, so knowing the random id is all the permission there is. */
export async function readFile(
  context: Context,
  id: string,
  name: string,
  takesGzip = false,
): Promise<FileContent | undefined> {
  const file = context.db.select().from(files).where(eq(files.id, id)).get();
  if (file?.kind === "font") return readUploadedTypeface(context, file.hash, takesGzip);
  if (file?.kind === "pdf") {
    const bytes = await context.files.read(file.hash, MASTER.pdf);
    return bytes && { bytes, type: "application/pdf" };
  }
  if (!file || !Object.hasOwn(IMAGE_SIZES, name)) return undefined;
  const size = name as ImageSize;
  const bytes = (await context.files.read(file.hash, size)) ?? (await resizeOnce(context, file.hash, size));
  return bytes && { bytes, type: `image/${formatOf(size)}` };
}

const artAsPng = new Map<string, Promise<Buffer>>();

export async function readArt(name: string, format: string): Promise<FileContent | undefined> {
  const { default: art } = await import("virtual:art");
  if (!Object.hasOwn(art, name)) return undefined;
  const svg = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="0 0 32 32">${art[name]}</svg>`,
  );
  if (format === "svg") return { bytes: svg, type: "image/svg+xml" };
  if (format !== "png") return undefined;
  const png = artAsPng.get(name) ?? loadSharp().then((sharp) => sharp(svg).png().toBuffer());
  artAsPng.set(name, png);
  return { bytes: Buffer.from(await png), type: "image/png" };
}

export async function readPictureForMail(context: Context, picture: Picture): Promise<Buffer | undefined> {
  const [kind, id = ""] = picture.split(":");
  return (await (kind === "art" ? readArt(id, "png") : readFile(context, id, "mail.png")))?.bytes;
}

const resizing = new Map<string, ReturnType<typeof resize>>();

/** A size is made when it is first asked for, and only once however many ask together. */
function resizeOnce(context: Context, hash: string, size: ImageSize) {
  const key = hash + size;
  const work = resizing.get(key) ?? resize(context, hash, size).finally(() => resizing.delete(key));
  resizing.set(key, work);
  return work;
}

async function resize(
  context: Context,
  hash: string,
  size: ImageSize,
): Promise<Buffer<ArrayBuffer> | undefined> {
  const master = context.files.pathOf(hash, MASTER.image);
  if (!master) return undefined;
  const sharp = await loadSharp();
  const side = IMAGE_SIZES[size];
  const image = sharp(master).resize(side, side, { fit: "inside", withoutEnlargement: true });
  if (formatOf(size) === "jpeg") image.flatten({ background: "#fff" });
  // A higher effort would keep the whole of a large picture's code in memory.
  const options = size === "large.webp" ? { effort: 2 } : {};
  const bytes = Buffer.from(await oneImageAtATime(() => image.toFormat(formatOf(size), options).toBuffer()));
  // On a full disk it is still shown, and made again the next time.
  await context.files.write(hash, size, bytes).catch((error) => {
    if (!isOutage(context, error)) throw error;
  });
  return bytes;
}

const formatOf = (size: ImageSize) => FORMATS[size.split(".")[1] as keyof typeof FORMATS];

/**
 * A picture without a trace of which one it is, and with no more detail than `pixels` across. The
 * detail is gone from the bytes, so nothing in the browser can bring it back.
 */
export async function readDisguised(
  context: Context,
  picture: Picture,
  pixels?: number,
): Promise<FileContent | undefined> {
  const [kind, id = ""] = picture.split(":");
  const source = await (kind === "art" ? readArt(id, "svg") : readFile(context, id, "medium.webp"));
  if (!source) return undefined;
  const sharp = await loadSharp();
  const side = pixels ?? IMAGE_SIZES["medium.webp"];
  const image = sharp(source.bytes, { density: 144 }).resize(side, side, {
    fit: "inside",
    withoutEnlargement: true,
  });
  return { bytes: Buffer.from(await image.webp({ lossless: side <= 64 }).toBuffer()), type: "image/webp" };
}
