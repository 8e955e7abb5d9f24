import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { maxBytes, type UploadKind } from "~/domain/basics/files/pictures";
import { Problem } from "~/domain/basics/problems";
import { BodyTooLarge, chunksOf, readText } from "~/platform/read-body";
import type { ReceivedFile, Spool } from "~/platform/spool";

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_FIELDS = 2000;
/** File inputs that were left empty count too. */
const MAX_FILES = 200;
/** Far above any one file's limit, so that a file that is too large can be refused by its name. */
const MEGABYTES_WITH_FILES = 64;
/** The text, and the headings of its parts. */
const MEGABYTES_WITHOUT = 2;

/** Such as `name` or `rounds[2].answer`. A huge index or `__proto__` would upset the parser. */
export const FIELD_NAME = /^(?!.*\b(?:constructor|prototype)\b)[a-z]\w*(?:\.[a-z]\w*|\[\d{1,2}\]){0,6}$/i;
/** A file input is named for its kind and for the field that will refer to the stored file. */
const FILE_NAME = /^upload:(image|pdf|font|sheet|campaign):(.+)$/;

export type Parts = {
  fields: [string, string][];
  uploads: (ReceivedFile & { kind: UploadKind; field: string })[];
  spool?: Spool;
};

export const fieldOf = ({ fields }: Parts, name: string): string | undefined =>
  fields.find(([each]) => each === name)?.[1];

/** A form as it arrived, if it is within the limits. Its files wait in `spool`. Without one, it has none. */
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
  const parts: Parts = { fields: [], uploads: [], spool };
  const megabytes = spool ? MEGABYTES_WITH_FILES : MEGABYTES_WITHOUT;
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
      if (!spool || !fileName || !FIELD_NAME.test(field)) return void stream.resume();
      lastFile = fileName.slice(-120);
      const file = { kind: kind as UploadKind, name: lastFile, field };
      const { write, end } = spool.receive(maxBytes(file.kind));
      stream.on("data", write).on("end", () => parts.uploads.push({ ...file, ...end() }));
    });
    parser.on("filesLimit", () => {
      hasTooManyFiles = true;
    });
    await pipeline(Readable.from(chunksOf(body, megabytes * 1024 * 1024)), parser);
  } catch (error) {
    throw error instanceof BodyTooLarge
      ? tooLarge(`is larger than ${megabytes} MB${lastFile && ` with "${lastFile}"`}`)
      : new Problem("The form did not arrive whole. Go back and send it again.", 400);
  }
  if (textBytes > MAX_TEXT_BYTES) throw tooLarge("has more than 1 MB of text");
  if (hasTooManyFiles) throw tooLarge(`has more than ${MAX_FILES} files`);
  return parts;
}

const tooLarge = (how: string): Problem => new Problem(`This form ${how}. Go back and make it smaller.`, 413);
