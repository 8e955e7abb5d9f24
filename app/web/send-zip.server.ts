import { Readable } from "node:stream";

export function sendZip({
  fileName,
  chunks,
}: {
  fileName: string;
  chunks: AsyncIterable<Uint8Array>;
}): Response {
  return new Response(Readable.toWeb(Readable.from(chunks)) as ReadableStream, {
    headers: {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename="${fileName}"`,
    },
  });
}
