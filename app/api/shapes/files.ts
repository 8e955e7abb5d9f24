import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { attachmentUrl, maxBytes, type Picture, pictureUrl, tooLarge } from "~/domain/basics/files/pictures";
import { Problem, Refused } from "~/domain/basics/problems";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { sizeOf } from "~/platform/spool";
import { fileIn } from "../large-files";
import { kind, type Viewpoint } from "./table";

const address = z.string().nullish();

export const sentFile = z
  .union(
    [z.string(), z.object({ id: address, url: address, thumbnail_url: address })],
    "Send an upload's id, the object that the upload returned, or a data URL.",
  )
  .describe("What POST /image or POST /pdf returned, its id or its address, or a data URL.");

export const givenPicture = z
  .object({ id: z.string(), url: z.url().nullable(), thumbnail_url: z.url().nullable() })
  .describe("Initials are drawn as text, and have no address.")
  .meta({ id: "Picture" });

export const optionalPicture = z.union([givenPicture, z.null()]);

export const absolute = ({ settings }: Context, path: string | undefined): string | null =>
  path ? settings.publicUrl + path : null;

export function writePicture(context: Context, id: Picture) {
  if (!id) return null;
  const at = (size: "large.webp" | "small.webp") => absolute(context, pictureUrl(id, size));
  return { id, url: at("large.webp"), thumbnail_url: at("small.webp") };
}

export const writeAttachment = (context: Context, id: string): string =>
  (id && absolute(context, attachmentUrl(id))) ?? "";

/** The operations check that an upload is the actor's to use. No address is ever fetched. */
export async function readFile(
  type: "image" | "pdf",
  sent: z.infer<typeof sentFile>,
  viewpoint: Viewpoint,
): Promise<string> {
  const text = typeof sent === "string" ? sent : sent.id || sent.url || sent.thumbnail_url || "";
  if (text.startsWith("data:")) return storeDataUrl(type, text, viewpoint);
  const [, id, name] = /^https?:\/\/[^/]+\/files\/(\w+)\/([\w.-]+)$/.exec(text) ?? [];
  if (id) return type === "pdf" ? `pdf:${id}/${name}` : `image:${id}`;
  return text.replace(/^https?:\/\/[^/]+\/art\/([\w-]+)\.\w+$/, "art:$1");
}

export function storeDataUrl(
  type: "image" | "pdf" | "font",
  url: string,
  viewpoint: Viewpoint,
  name: string = type,
): Promise<string> {
  const [head] = /^data:[^,]{0,200};base64,/.exec(url) ?? [];
  if (!head) throw new Refused("Send a data URL in base64, such as data:image/png;base64,iVBOR…");
  const file = fileIn(url.slice(head.length));
  if (sizeOf(file) > maxBytes(type)) throw new Problem(tooLarge(name, type), 413);
  return storeUpload(viewpoint.context, viewpoint.actor, { kind: type, name, ...file }, viewpoint.right);
}

const readPicture = (sent: z.infer<typeof sentFile>, viewpoint: Viewpoint) =>
  readFile("image", sent, viewpoint);

export const picture = kind({
  takes: sentFile,
  gives: optionalPicture,
  empty: "",
  read: readPicture,
  write: (id: Picture, { context }) => writePicture(context, id),
});

/** Given as its id alone, where the reply has the picture under another name. */
export const pictureId = kind({ takes: sentFile, gives: z.string(), empty: "", read: readPicture });

export const attachment = kind({
  takes: sentFile,
  gives: z.string(),
  empty: "",
  read: (sent, viewpoint) => readFile("pdf", sent, viewpoint),
  write: (id: string, { context }) => writeAttachment(context, id),
});
