import { readdirSync, readFileSync } from "node:fs";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwind from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { lazyRoutes, serverEntries, withoutUnusedRemix } from "./app/remix/vite-plugin";
import remixOptions from "./remix.config.js";
import { oneDrizzle, quickSpreads } from "./tooling/quick-server";
import { minifyLibraries, serverChunks } from "./tooling/server-chunks";
import { bareIcons, precompress, sourcePlugins } from "./tooling/vite-plugins";

/** Each icon and small component would be a file of its own, and on a slow line round trips cost more than bytes. */
const SHARED = [
  /lucide-react|app\/screens\/shell\//,
  /app\/ui\/(badge|before-hydration|button|card|dialog|drawn-for|empty-state|facts|field-label|frames|long-words)\.tsx?/,
  /app\/ui\/(menu|notice|page-heading|picture|post-fields|query|stall|table|tabs|toast|unsaved-guard)\.tsx?/,
  /app\/(domain|screens)\/.*\/(counted|money|percent|status-badge|step-list)\.tsx?/,
];

/** Every page loads the list of all routes' scripts, so longer names would cost each page some 2 KB. */
const SCRIPT_NAME = "assets/[hash:7].js";

/**
 * Together these are well over a thousand files, and reading them one by one would be most of the server's start.
 * A package that exists only as an ES module belongs here too, unless it is loaded by `import()`.
 */
const BUNDLED = [
  /^@(conform-to|csstools|hono|lingui|messageformat|noble|visx)\//,
  /^d3-/,
  /^remix-auth/,
  "hyphenopoly",
  "classnames",
  "internmap",
  "bowser",
  "clsx",
  "drizzle-orm",
  "hono",
  "ipaddr.js",
  "isbot",
  "lru-cache",
  "lucide-react",
  "luxon",
  "moo",
  "negotiator",
  "content-type",
  "tlds",
  "zod",
];

/** The design system imports every package that a browser needs, besides those that Remix names itself. */
function browserPackages(): string[] {
  const files = readdirSync("app/ui", { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const source = files.map((name) => readFileSync(`app/ui/${name}`, "utf8")).join("");
  return [...new Set(source.match(/(?<=^import (?!type )[^;]*from ")[^.~][^"]*/gm))];
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    ...sourcePlugins(),
    tailwind(),
    remix(remixOptions),
    serverEntries({ cli: "app/server/cli.ts", reader: "app/server/reader-thread.ts" }, serverChunks()),
    lazyRoutes(),
    withoutUnusedRemix(),
    bareIcons(),
    quickSpreads(),
    oneDrizzle(),
    minifyLibraries(),
    precompress(),
  ],
  build: {
    target: isSsrBuild ? "node20" : "modules",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: isSsrBuild
      ? { onwarn: (warning, warn) => warning.code === "INVALID_ANNOTATION" || warn(warning) }
      : {
          output: {
            manualChunks: (id) => (SHARED.some((each) => each.test(id)) ? "shared" : undefined),
            entryFileNames: SCRIPT_NAME,
            chunkFileNames: SCRIPT_NAME,
          },
        },
  },
  // One wider letter in a file would make Node keep all of its source in two bytes a letter.
  ...(isSsrBuild && { esbuild: { charset: "ascii" }, define: { "process.env.NODE_ENV": '"production"' } }),
  // Left to discover packages, Vite also comes across the server's, and reloads the page for each find.
  optimizeDeps: { noDiscovery: true, include: command === "serve" ? browserPackages() : [] },
  ssr: { noExternal: command === "build" ? BUNDLED : ["lucide-react"] },
}));
