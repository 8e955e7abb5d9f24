import type { Context } from "~/domain/basics/context";
import {
  type Attachment,
  MASTER,
  maxBytes,
  type Picture,
  tooLarge,
  VARIABLE_FACE,
} from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import { type Actor, authorize, type Right } from "~/domain/companies/access/actor";
import { newToken } from "~/platform/random";
import { hashOf, pathOrBytes, type Received, type ReceivedFile, sizeOf, wholeFile } from "~/platform/spool";
import { files, type StoredFile } from "~db/schema";
import { reencode } from "./reencode.server";

export type Upload = ReceivedFile & { kind: StoredFile["kind"] };

/** Judges a file by its content, never by its name or its declared type. */
export async function storeUpload(
  context: Context,
  actor: Actor,
  upload: Upload,
  right: Right = "edit",
): Promise<Picture | Attachment> {
  authorize(actor, right);
  const { kind, name } = upload;
  if (sizeOf(upload) > maxBytes(kind)) throw new Refused(tooLarge(name, kind));
  if (kind === "pdf") checkPdf(upload);
  const master: Received = kind === "image" ? { bytes: await reencode(upload) } : upload;
  const source = pathOrBytes(master);
  // Loaded on first use, with its worker's source.
  const face =
    kind === "font"
      ? await (await import("./check-typeface.server")).checkTypeface({ name, bytes: wholeFile(upload) })
      : undefined;

  const [id, hash] = [newToken(context.random), hashOf(master)];
  context.db
    .insert(files)
    .values({
      id,
      companyId: actor.companyId,
      uploadedBy: actor.membershipId,
      kind,
      name,
      hash,
      bytes: sizeOf(master),
      letters: face?.letters,
      createdAt: context.now(),
    })
    .run();
  await context.files.write(hash, MASTER[kind], source);
  if (face) {
    const faceName = plainName(face.name) ?? plainName(name) ?? "Typeface";
    return `font:${id}/${faceName}${face.isVariable ? VARIABLE_FACE : ""}`;
  }
  return kind === "image" ? `image:${id}` : `pdf:${id}/${plainName(name) ?? "document"}.pdf`;
}

function checkPdf({ name, bytes }: Upload): void {
  if (!bytes.subarray(0, 1024).includes("%PDF-")) throw new Refused(`"${name}" is not a PDF.`);
}

function plainName(name: string): string | undefined {
  const words = name
    .replace(/\.(pdf|woff2?|[to]tf)$/i, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/\w+/g);
  return words?.join("-").slice(0, 70);
}
