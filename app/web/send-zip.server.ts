import { streamOf } from "~/platform/stream-of";

export function sendZip({
  fileName,
  chunks,
}: {
  fileName: string;
  chunks: AsyncIterable<Uint8Array>;
}): Response {
  return new Response(streamOf(chunks), {
    headers: {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename="${fileName}"`,
    },
  });
}
