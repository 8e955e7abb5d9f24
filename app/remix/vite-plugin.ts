import type { Plugin, Rollup } from "vite";

/** Builds the server's own entries beside Remix, which overwrites any input that is set earlier. */
export function serverEntries(entries: Record<string, string>, chunks: Rollup.GetManualChunk): Plugin {
  return {
    name: "playfair:command",
    enforce: "post",
    config(config, { isSsrBuild }) {
      const options = config.build?.rollupOptions;
      if (!isSsrBuild || !options) return;
      options.input = { index: "virtual:remix/server-build", ...entries };
      options.output = {
        // Node starts sooner from CommonJS, since it need not scan the packages for their exports.
        format: "cjs",
        interop: "auto",
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        manualChunks: chunks,
        onlyExplicitManualChunks: true,
        // Node looks on the disk for each import, also of a file that it has loaded.
        hoistTransitiveImports: false,
      };
    },
    generateBundle() {
      if (!this.environment.config.build.ssr) return;
      this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }' });
    },
  };
}

/** In the server's list of routes, puts a function that imports each module where the module was. */
export function lazyRoutes(): Plugin {
  const eager = /import \* as (route\d+) from (".*");/g;
  return {
    name: "playfair:lazy-routes",
    transform(code, id) {
      if (!id.endsWith("virtual:remix/server-build")) return;
      if (code.search(eager) < 0) this.error("Remix imports its routes in another way.");
      return code.replace(eager, "const $1 = () => import($2);");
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
