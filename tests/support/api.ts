// A client of the JSON API that checks every reply against the OpenAPI document that the server gives.
import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect } from "vitest";

let contract = null;

/** A field that the document does not name is a fault here, though clients are told to expect new ones. */
const closed = (_, node) =>
  node?.properties && !("additionalProperties" in node) ? { ...node, additionalProperties: false } : node;

async function readContract(origin) {
  const text = await (await fetch(`${origin}/api/openapi.json`)).text();
  const ajv = addFormats(
    new Ajv({ strict: false, allErrors: true, inlineRefs: false, code: { optimize: false } }),
  );
  ajv.addSchema(JSON.parse(text, closed), "api");
  return { ajv, paths: JSON.parse(text).paths };
}

/** The calls that have succeeded, by their operationId. */
export const answered = new Set();

export const documented = () =>
  Object.values(contract.paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );

export async function apiAt(origin, token) {
  contract ??= await readContract(origin);
  const { ajv, paths } = contract;

  /** Gives the envelope with `status` and `headers`, or a download's `text`. */
  async function send(method, url, body) {
    const isRaw = body instanceof FormData || typeof body === "string";
    const reply = await fetch(`${origin}/api${url}`, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!(body instanceof FormData) && { "content-type": "application/json" }),
      },
    });
    const { status, headers } = reply;
    const verb = method.toLowerCase();
    const fits = (path) => new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}(\\?|$)`).test(url);
    const path = Object.keys(paths).find((each) => fits(each) && paths[each][verb]);
    const [type] = headers.get("content-type").split(";");
    const outcome = status === 200 ? "200" : "default";
    if (path) expect(paths[path][verb].responses[outcome].content).toHaveProperty([type]);
    if (status === 200) answered.add(paths[path][verb].operationId);
    if (type === "application/zip") return { status, headers, body: await reply.blob() };
    if (type !== "application/json") return { status, headers, text: await reply.text() };

    const place = path
      ? ["paths", path, verb, "responses", outcome, "content", type, "schema"]
      : ["components", "schemas", "Error"];
    const validate = ajv.getSchema(
      `api#/${place.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/")}`,
    );
    const envelope = await reply.json();
    validate(envelope);
    expect(validate.errors, `${method} ${url}`).toBeNull();
    return { status, headers, ...envelope };
  }

  const succeed = (method) => async (url, body) => {
    const reply = await send(method, url, body);
    expect(reply.status, `${method} ${url}: ${reply.body}`).toBe(200);
    return reply.text ?? reply.body;
  };
  return { send, get: succeed("GET"), post: succeed("POST"), put: succeed("PUT"), delete: succeed("DELETE") };
}
