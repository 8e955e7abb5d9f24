import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { maxBytes, type UploadKind } from "~/domain/basics/files/pictures";
import { Problem } from "~/domain/basics/problems";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { BodyTooLarge, chunksOf, readText } from "~/platform/read-body";
import type { Received, Spool } from "~/platform/spool";

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_FIELDS = 2000;
/** File inputs that were left empty count too. */
const MAX_FILES = 200;
/** Far above any one file's limit, so that a file that is too large can be refused by its name. */
const MAX_MULTIPART_BYTES = 64 * 1024 * 1024;

/** Such as `name` or `rounds[2].answer`. A huge index or `__proto__` would upset the parser. */
export const FIELD_NAME = /^(?!.*\b(?:constructor|prototype)\b)[a-z]\w*(?:\.[a-z]\w*|\[\d{1,2}\]){0,6}$/i;
/** A file input is named for its kind and for the field that will refer to the stored file. */
const FILE_NAME = /^upload:(image|pdf|font|sheet|campaign):(.+)$/;

export type Parts = {
  fields: [string, string][];
  uploads: (SheetFile & Received & { kind: UploadKind; field: string })[];
};

export const fieldOf = ({ fields }: Parts, name: string): string | undefined =>
  fields.find(([each]) => each === name)?.[1];

/** A form as it arrived, if it is within the limits. Nothing is stored yet, but large images wait in `spool`. */
export async function readParts(request: Request, spool?: Spool): Promise<Parts> {
  const parts = await readBody(request, spool);
  if (parts.fields.length > MAX_FIELDS) throw tooLarge("has more than 2,000 fields");
  return parts;
}

async function readBody({ headers, body }: Request, spool?: Spool): Promise<Parts> {
  const type = headers.get("content-type") ?? "";
  if (!body) return { fields: [], uploads: [] };
  if (/^multipart\/form-data/i.test(type)) return readMultipart(body, type, spool);
  if (type && !/^application\/x-www-form-urlencoded/i.test(type))
    throw new Problem("Only forms can be sent here.", 415);
  const text = await readText(body, MAX_TEXT_BYTES);
  if (text === undefined) throw tooLarge("has more than 1 MB of text");
  return { fields: [...new URLSearchParams(text)], uploads: [] };
}

async function readMultipart(body: ReadableStream<Uint8Array>, type: string, spool?: Spool): Promise<Parts> {
  const parts: Parts = { fields: [], uploads: [] };
  let textBytes = 0;
  let lastFile = "";
  let hasTooManyFiles = false;

  try {
    const limits = { fields: MAX_FIELDS + 1, files: MAX_FILES, fieldSize: MAX_TEXT_BYTES + 1 };
    const parser = new Busboy({ headers: { "content-type": type }, limits });
    parser.on("field", (name, value) => {
      textBytes += Buffer.byteLength(value);
      if (textBytes <= MAX_TEXT_BYTES) parts.fields.push([name, value]);
    });
    parser.on("file", (inputName, stream, fileName) => {
      const [, kind, field = ""] = FILE_NAME.exec(inputName) ?? [];
      // The parser reports a broken file too, and that is where it is handled.
      stream.on("error", () => {});
      if (!fileName || !FIELD_NAME.test(field)) return void stream.resume();
      lastFile = fileName.slice(-120);
      collect(stream, { kind: kind as UploadKind, name: lastFile, field }, parts, spool);
    });
    parser.on("filesLimit", () => {
      hasTooManyFiles = true;
    });
    await pipeline(Readable.from(chunksOf(body, { maxBytes: MAX_MULTIPART_BYTES })), parser);
  } catch (error) {
    throw error instanceof BodyTooLarge
      ? tooLarge(`is larger than 64 MB${lastFile && ` with "${lastFile}"`}`)
      : new Problem("The form did not arrive whole. Go back and send it again.", 400);
  }
  if (textBytes > MAX_TEXT_BYTES) throw tooLarge("has more than 1 MB of text");
  if (hasTooManyFiles) throw tooLarge(`has more than ${MAX_FILES} files`);
  return parts;
}

/** Keeps just enough of an oversized file to show that it is one, and lets the rest pass. */
function collect(
  stream: Readable,
  file: Omit<Parts["uploads"][number], "bytes">,
  parts: Parts,
  spool?: Spool,
): void {
  if (spool && file.kind === "image") {
    const { write, end } = spool.receive(maxBytes(file.kind));
    stream.on("data", write).on("end", () => parts.uploads.push({ ...file, ...end() }));
    return;
  }
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    if (size <= maxBytes(file.kind)) chunks.push(chunk);
    size += chunk.length;
  });
  stream.on("end", () => parts.uploads.push({ ...file, bytes: Buffer.concat(chunks) }));
}

const tooLarge = (how: string): Problem => new Problem(`This form ${how}. Go back and make it smaller.`, 413);
