import type { Plugin } from "vite";

/** Builds the server's own entries beside Remix, which overwrites any input that is set earlier. */
export function serverEntries(entries: Record<string, string>): Plugin {
  return {
    name: "playfair:command",
    enforce: "post",
    config(config, { isSsrBuild }) {
      const options = config.build?.rollupOptions;
      if (!isSsrBuild || !options) return;
      options.input = { index: "virtual:remix/server-build", ...entries };
      options.output = { format: "esm", entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" };
    },
  };
}

/** What Remix asks at run time, by file, and the answer that it would always get in our browsers. */
const SETTLED: Record<string, [question: RegExp, answer: string][]> = {
  "browser.js": [[/window\.__remixContext\.future\.v3_singleFetch/g, "false"]],
  "fog-of-war.js": [[/future\.v3_lazyRouteDiscovery === true && !isSpaMode/g, "false"]],
  "routes.js": [[/isDeferredResponse\(result\)/g, "false"]],
  "components.js": [
    [/(?<=let activeDeferreds = ).*(?=;)/g, "undefined"],
    [/(?<=let routeModulesScript = )!isStatic/g, "true"],
    [/!isStatic && typeof __remixContext === "object" && __remixContext\.a/g, "false"],
    [/future\.v3_singleFetch/g, "false"],
  ],
};

/**
 * Lets the bundler drop what no browser of ours runs: single fetch and route discovery, which
 * `remix.config.js` turns off, `defer`, which no loader uses, and the scripts that only the server writes.
 */
export function withoutUnusedRemix(): Plugin {
  return {
    name: "playfair:unused-remix",
    apply: (_, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    transform(code, id) {
      const settled = SETTLED[id.split("/@remix-run/react/dist/esm/")[1] ?? ""];
      return settled?.reduce((left, [question, answer]) => {
        if (left.search(question) < 0) this.error(`Remix no longer asks ${question.source}.`);
        return left.replace(question, answer);
      }, code);
    },
  };
}
