import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import type { Call } from "./call";
import { AREAS } from "./calls";
import { KEY_HEADER, takesKey } from "./idempotency";
import { isMultipart, MEGABYTES_WITH_FILES, megabytesFor } from "./read-request";

const failure = z
  .object({
    message: z.literal("error"),
    body: z.string().describe("The cause, in words."),
    errors: z.array(z.object({ field: z.string(), message: z.string() })),
  })
  .meta({ id: "Error" });

const KEY = z.object({
  [KEY_HEADER]: z
    .string()
    .max(255)
    .optional()
    .describe("For a day, a repeat gets the first reply and has no effect."),
});

const json = (schema: z.ZodType) => ({ "application/json": { schema } });
const FILE = { schema: { type: "string", format: "binary" } } as const;

export function describeApi({ settings }: Context): object {
  const hono = new OpenAPIHono();
  hono.openAPIRegistry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  for (const [area, calls] of Object.entries(AREAS)) {
    for (const call of calls) hono.openAPIRegistry.registerPath(describeCall(call, area));
  }
  return hono.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Playfair",
      version: "1",
      description: "Unknown fields are ignored, and replies may gain fields.",
    },
    servers: [{ url: `${settings.publicUrl}/api` }],
  });
}

const DOWNLOADS = {
  sheet: { "text/csv": FILE, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": FILE },
  zip: { "application/zip": FILE },
};

function describeCall(call: Call, area: string): RouteConfig {
  const { method, path, summary, query, reply, beside } = call;
  const params = path.match(/(?<=:)\w+/g) ?? [];
  const content =
    typeof reply === "string"
      ? DOWNLOADS[reply]
      : json(z.object({ message: z.literal("success"), body: reply, ...beside }));
  return {
    method,
    path: path.replace(/:(\w+)/g, "{$1}"),
    operationId: method + path.replace(/\/:\w+/g, "").replace(/[/_](\w)/g, (_, first) => first.toUpperCase()),
    summary,
    tags: [area],
    security: call.isOpen ? [] : [{ bearer: [] }],
    request: {
      params: z.object(Object.fromEntries(params.map((name) => [name, z.string()]))),
      query,
      headers: takesKey(call) ? KEY : undefined,
      body: describeBody(call),
    },
    responses: {
      200: { description: "Done.", content },
      default: {
        description: "Refused: 400, 401, 402, 403, 404, 409, 413, 415, 422 or 429.",
        content: json(failure),
      },
    },
  };
}

function describeBody(call: Call): NonNullable<RouteConfig["request"]>["body"] {
  const description = `At most ${call.carries === "files" ? MEGABYTES_WITH_FILES : megabytesFor(call)} MB.`;
  if (!isMultipart(call)) return call.body && { description, content: json(call.body) };
  const schema = { type: "object" as const, properties: { file: FILE.schema }, required: ["file"] };
  return { description, required: true, content: { "multipart/form-data": { schema } } };
}
