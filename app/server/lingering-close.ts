// A request can be answered before its body has arrived. Closing then would reset the connection and lose
// the answer, and keeping it open would have the sender reuse a line that is cut a moment later.
import type { IncomingMessage, ServerResponse } from "node:http";
import { noteSpent } from "~/platform/spent-bytes";

/** No route refuses a smaller body for its size, and Node reads past one by itself. */
const SMALL_BODY = 32 * 1024;
const LINGER_MS = 30_000;

/** Such an answer says `Connection: close`. What still arrives is dropped, until the sender closes too. */
export function closeAfterEarlyAnswer(request: IncomingMessage, response: ServerResponse): void {
  const { headers } = request;
  if (!headers["transfer-encoding"] && Number(headers["content-length"] ?? 0) <= SMALL_BODY) return;
  const { writeHead } = response;
  response.writeHead = ((...args: Parameters<typeof writeHead>) => {
    if (!request.complete || args[0] === 413) {
      response.shouldKeepAlive = false;
      // Node calls this when the answer has left, and Hono when it has waited long enough for the body.
      request.socket.destroySoon = () => linger(request);
    }
    return writeHead.apply(response, args);
  }) as typeof writeHead;
}

function linger(request: IncomingMessage): void {
  const { socket } = request;
  if (socket.writableEnded || socket.destroyed) return;
  socket.end();
  const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref();
  socket.once("close", () => clearTimeout(timer));
  // A chunk for each turn, so that visitors are served in between.
  request.removeAllListeners("data").on("data", (chunk) => {
    noteSpent(chunk);
    request.pause();
    setImmediate(() => request.resume());
  });
  request.resume();
}
