// WebDriver has no call for a page's errors, and WebKit prints no console while it is driven.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer, text } from "node:stream/consumers";

const WATCHER = `{
  const tell = (fault) => navigator.sendBeacon("/fault", location.pathname + ": " + fault);
  addEventListener("error", (event) => tell(event.message));
  addEventListener("unhandledrejection", (event) => tell(event.reason));
  addEventListener("securitypolicyviolation", (event) => tell(event.effectiveDirective + " " + event.blockedURI));
}`;
const HASH = `'sha256-${createHash("sha256").update(WATCHER).digest("base64")}'`;

/**
 * Stands before a server on loopback, and puts a script first in each page, which adds to `faults`.
 * All else passes byte for byte, also the pages that a script fetches.
 */
export async function startWatch(port, faults) {
  const proxy = createServer(async (asked, answer) => {
    if (asked.url === "/fault") {
      faults.push(await text(asked));
      return answer.writeHead(204).end();
    }
    const { method, url: path, headers } = asked;
    const isPage = headers.accept?.startsWith("text/html");
    if (isPage) headers["accept-encoding"] = "identity";
    const onward = request({ host: "127.0.0.1", port, method, path, headers, agent: false });
    asked.pipe(onward);
    const [reply] = await once(onward, "response");
    const { "content-length": _, ...sent } = reply.headers;
    const body = await buffer(reply);
    const policy = sent["content-security-policy"];
    if (isPage && policy) sent["content-security-policy"] = policy.replace("script-src", `$& ${HASH}`);
    answer.writeHead(reply.statusCode, sent);
    answer.end(isPage ? `${body}`.replace("<!doctype html>", `$&<script>${WATCHER}</script>`) : body);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return { port: proxy.address().port, stop: () => proxy.close().closeAllConnections() };
}
