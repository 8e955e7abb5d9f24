import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const FOLDER = fileURLToPath(new URL("../../app/locales", import.meta.url));

export const catalogueFiles = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".po"))
    .map((name) => join(FOLDER, name));

/** The code of `virtual:catalogues`. `fetched` gives the code by which one catalogue's JSON is had. */
export function cataloguesModule(fetched = (json, _language) => JSON.stringify(json)) {
  const entries = catalogueFiles().map((file) => {
    const language = basename(file, ".po");
    return `"${language}": () => ${fetched(JSON.stringify(compile(file)), language)}`;
  });
  return `export default { ${entries.join(", ")} };`;
}

/** English stands in while a translation is being written. `npm test` lets no such gap through. */
function compile(file) {
  const entries = Object.values(formatter().parse(readFileSync(file, "utf8")));
  return Object.fromEntries(
    entries
      .filter(({ obsolete }) => !obsolete)
      .map(({ context, message, translation }) => [context, compileMessageOrThrow(translation || message)]),
  );
}
