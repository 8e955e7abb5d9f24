import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { type FileContent, readArt, readFile } from "~/domain/basics/files/read-file.server";
import { readFamily, SUBSETS } from "~/domain/basics/files/read-typeface.server";
import { found } from "~/domain/basics/problems";
import { familyOf } from "~/domain/campaigns/brand/typefaces";
import { FORMATS } from "~/domain/campaigns/calendar/doors";
import { accepts } from "./send-page";
import { templateThumbnail } from "./templates/thumbnails";

/** Uploads, and the drawings and typefaces that come with Playfair. None of them ever changes. */
export function fileRoutes(context: Context) {
  const routes = new Hono();

  routes.get("/files/:id/:name", async (c) =>
    sendFile(await readFile(context, c.req.param("id"), c.req.param("name"), accepts(c, "gzip"))),
  );

  routes.get("/art/games/:file", (c) => {
    const [, game] = Object.entries(FORMATS).find(([id]) => `${id}.svg` === c.req.param("file")) ?? [];
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">${game?.thumbnail}</svg>`;
    return sendFile(game && { bytes: Buffer.from(svg), type: "image/svg+xml" });
  });
  routes.get("/art/templates/:file", (c) => {
    const svg = templateThumbnail(c.req.param("file").replace(/\.svg$/, ""));
    return sendFile(svg === undefined ? undefined : { bytes: Buffer.from(svg), type: "image/svg+xml" });
  });
  routes.get("/art/:file", async (c) => {
    const [name = "", format = ""] = c.req.param("file").split(".");
    return sendFile(await readArt(name, format));
  });

  routes.get("/fonts/:family/:file", async (c) => {
    const { family, file } = c.req.param();
    const subset = SUBSETS.find((each) => `${each}.woff2` === file);
    return sendFile(subset && familyOf(family) && (await readFamily(family, subset)));
  });

  return routes;
}

function sendFile(file: FileContent | undefined): Response {
  const { bytes, type, encoding } = found(file, "file");
  return new Response(bytes, {
    headers: {
      "content-type": type,
      ...(encoding && { "content-encoding": encoding }),
      ...(/^font\/[to]tf/.test(type) && { vary: "accept-encoding" }),
      "cache-control": "public, max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
      // A PDF is served as it was uploaded. The browser's viewer shows it apart from our pages.
      "content-security-policy": type === "application/pdf" ? "script-src 'none'" : "default-src 'none'",
    },
  });
}
