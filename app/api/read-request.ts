import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import type { z } from "zod";
import { REQUIRED } from "~/domain/basics/fields";
import { maxBytes, tooLarge, UPLOAD_LIMITS } from "~/domain/basics/files/pictures";
import { Problem, Refused } from "~/domain/basics/problems";
import { BodyTooLarge, chunksOf, readBytes } from "~/platform/read-body";
import { type ReceivedFile, type Spool, sizeOf, wholeFile } from "~/platform/spool";
import type { Call } from "./call";
import { BadInput, pathOf } from "./faults";
import type { LargeFiles } from "./large-files";

const MEGABYTE = 1024 * 1024;

/** Large files in a JSON body do not count, up to this much in all. */
export const MEGABYTES_WITH_FILES = 64;

export const megabytesFor = ({ carries }: Call): number =>
  carries === "zip" ? UPLOAD_LIMITS.campaign.megabytes + 1 : carries ? 16 : 1;

export const isMultipart = ({ carries }: Call): boolean => carries === "sheet" || carries === "zip";

export type Input = Awaited<ReturnType<typeof readInput>>;

export async function readInput(call: Call, request: Request, files: LargeFiles) {
  let file: Promise<ReceivedFile> | undefined;
  const query = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
  return {
    query: call.query && check(call.query, Object.fromEntries(query)),
    body: call.body && check(call.body, await readJson(call, request, files)),
    file: () => (file ??= readFile(call, request, files.spool)),
  };
}

function check(schema: z.ZodType, input: unknown): unknown {
  const error = (issue: { input?: unknown }) => (issue.input === undefined ? REQUIRED : undefined);
  const result = schema.safeParse(input, { error, reportInput: true });
  if (result.success) return result.data;
  throw new BadInput(
    result.error.issues.map(({ path, message, input }) => ({
      field: pathOf(path),
      message: input === undefined ? REQUIRED : message,
    })),
  );
}

async function readJson(call: Call, request: Request, files: LargeFiles): Promise<unknown> {
  // Any site can make a browser post plain text. Only a call without a token could be misused that way.
  if (call.isOpen && !/^application\/json\b/i.test(request.headers.get("content-type") ?? ""))
    throw new Problem("Send JSON, with the header Content-Type: application/json.", 415);
  const bytes = await readBody(call, request, call.carries === "files" ? files : undefined);
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : "It is not in UTF-8";
    throw new Problem(`The body is not valid JSON. ${cause}.`, 400);
  }
}

/** The first file of a form. A zip stays on disk. */
async function readFile(call: Call, { headers, body }: Request, spool: Spool): Promise<ReceivedFile> {
  const kind = call.carries === "zip" ? "campaign" : "sheet";
  let file: ReceivedFile | undefined;
  try {
    const limits = { files: 1, fields: 0 };
    const parser = new Busboy({ headers: { "content-type": headers.get("content-type") ?? "" }, limits });
    parser.on("file", (_, stream, name = "") => {
      const { write, end } = spool.receive(maxBytes(kind));
      // The parser reports a broken file too.
      stream.on("error", () => {});
      stream.on("data", write).on("end", () => {
        file = { name: name.slice(-120), ...end() };
      });
    });
    await pipeline(Readable.from(chunksOf(body, megabytesFor(call) * MEGABYTE)), parser);
  } catch (error) {
    if (error instanceof BodyTooLarge)
      throw new Problem(`The body is larger than ${megabytesFor(call)} MB.`, 413);
    file = undefined;
  }
  if (!file) throw new BadInput([{ field: "file", message: "Send the file as multipart/form-data." }]);
  if (kind === "campaign") return file;
  if (sizeOf(file) > maxBytes(kind)) throw new Refused(tooLarge(file.name, kind));
  return { name: file.name, bytes: wholeFile(file) };
}

function readBody(call: Call, { body }: Request, files?: LargeFiles): Promise<Buffer<ArrayBuffer>> {
  const [most, inAll] = [megabytesFor(call) * MEGABYTE, MEGABYTES_WITH_FILES * MEGABYTE];
  const reading = files ? files.readAround(chunksOf(body, inAll), most) : readBytes(body, most);
  return reading.catch((error) => {
    const withFiles = files ? ` without its files, or than ${MEGABYTES_WITH_FILES} MB with them` : "";
    throw error instanceof BodyTooLarge
      ? new Problem(`The body is larger than ${megabytesFor(call)} MB${withFiles}.`, 413)
      : new Problem("The body did not arrive whole.", 400);
  });
}
