// Where on a site the embedded game shows. Each key becomes a data attribute of the script tag.
import { plainText } from "~/domain/basics/text/typed-text";

export const DEVICES = { all: "All", touch: "Phones and tablets", mouse: "Computers" };

export type Reach = { paths?: string; devices?: "touch" | "mouse"; tab?: "on" };

export const REACH_DEFAULTS = { paths: "", devices: "all", tab: "" };

const MAX_PATHS = 20;
const WRONG_PATHS = `Enter up to ${MAX_PATHS} paths such as /products/* or !/checkout*, without ? or #.`;

/** As the browser gives it in `location.pathname`. A whole address, as it is copied from there, is taken too. */
function readPath(typed: string): string | undefined {
  const [, not, path] = /^(!?)(?:https?:\/\/[^/]+)?(\/[^?#]{0,200})$/i.exec(typed) ?? [];
  return path && not + new URL(`https://example.com${path}`).pathname;
}

/** What is as usual is left out, so that the tag stays short. */
export function readReach(query: URLSearchParams): { reach: Reach; problem?: string } {
  const paths = plainText(query.get("paths") ?? "")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readPath);
  if (paths.length > MAX_PATHS || paths.includes(undefined)) return { reach: {}, problem: WRONG_PATHS };
  const devices = query.get("devices");
  return {
    reach: {
      ...(paths.length > 0 && { paths: paths.join(" ") }),
      ...((devices === "touch" || devices === "mouse") && { devices }),
      ...(query.get("tab") === "on" && { tab: "on" }),
    },
  };
}

/** As a regular expression's source. `*` stands for anything, `!` excludes, and a last slash does not count. */
export function pathsPattern(paths = ""): string | undefined {
  const patterns = paths.match(/\S+/g)?.slice(0, MAX_PATHS);
  if (!patterns) return undefined;
  const sourcesOf = (isExcluded: boolean): string =>
    patterns
      .filter((pattern) => pattern.startsWith("!") === isExcluded)
      .map((pattern) =>
        pattern
          .replace(/^!|\/$/g, "")
          .replace(/[^\w*]/g, "\\$&")
          .replace(/\*+/g, ".*"),
      )
      .map((source) => `${source}/?$`)
      .join("|");
  return `^(?!${sourcesOf(true) || "(?!)"})(?:${sourcesOf(false)})`;
}
