import { once } from "node:events";
import { createServer } from "node:http";

/** Somebody else's site. To the browser, `localhost` is a different site from the product's 127.0.0.1. */
export async function startHostSite() {
  let home = { html: "", headers: {} };
  const copies = {};
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    // No content: the browser stays on the page, as it does while a slow one loads.
    if (pathname === "/slow" || pathname === "/favicon.ico") return response.writeHead(204).end();
    if (pathname in copies)
      return response.writeHead(200, { "content-type": "text/javascript" }).end(copies[pathname]);
    const { html, headers } =
      pathname === "/" || home.isOnEveryPage ? home : { html: "<h1>Shop</h1>", headers: {} };
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(html);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://localhost:${server.address().port}`,
    /** Serves a script from this site, as a cache plug-in does. */
    async copy(src, path) {
      copies[path] = await (await fetch(src)).text();
    },
    show(snippet, { head = "", headers = {}, lang = "en", isOnEveryPage = false } = {}) {
      const body = `<h1>Host</h1><button id="play">Play now</button> <a href="/slow">Offers</a>${"<p>Text</p>".repeat(120)}`;
      home = {
        html: `<!doctype html><html lang="${lang}"><title>Host</title>${head}${body}${snippet}`,
        headers,
        isOnEveryPage,
      };
    },
    stop: () => server.close().closeAllConnections(),
  };
}
