import { type Plugin, type Rollup, transformWithEsbuild } from "vite";

/** What loads together, by the files that it begins with. */
const PARTS = {
  cli: /app\/server\/cli\.ts$/,
  backup: /app\/server\/backup-commands\.ts$/,
  reader: /app\/server\/reader-thread\.ts$/,
  serve: /app\/server\/(open-context|serve-command)\.ts$/,
  jobs: /\/job-runner\.server\.ts$/,
  api: /app\/api\/api\.ts$/,
  shell:
    /remix\/server-build$|app\/(root|routes\/app)\.tsx$|\/(page-handlers|admit-post|drawn-for)\.server\.ts$/,
  home: /app\/routes\/dashboard\.tsx$/,
};

/** What loads after one of these has that code already. */
const BEFORE_THE_REST = ["cli", "serve", "shell"];

/** Their index imports all of the library, so only Rollup can tell which parts are used. */
const INDEXED = /node_modules\/(zod|lucide-react|d3-[\w-]+|internmap|classnames|@visx)\//;

/** The second kind are the helpers that Rollup writes for libraries. */
const isLibrary = (id: string): boolean => id.includes("/node_modules/") || id.includes("commonjs");

/**
 * Puts into one file all that the same parts need. Left alone, Rollup would cut the server's start
 * into hundreds, one for each set of routes that share a module.
 */
export function serverChunks(): Rollup.GetManualChunk {
  let reached: [part: string, ids: Set<string>][] | undefined;
  return (id, graph) => {
    reached ??= Object.entries(PARTS).map(([part, first]) => [part, reachedFrom(first, graph)]);
    if (INDEXED.test(id) || graph.getModuleInfo(id)?.isEntry) return undefined;
    const parts = reached.filter(([, ids]) => ids.has(id)).map(([part]) => part);
    const last = parts.findIndex((part) => BEFORE_THE_REST.includes(part));
    const name = (last < 0 ? parts : parts.slice(0, last + 1)).join("-");
    return /^(reader-)?serve$/.test(name) && isLibrary(id) ? `${name}-libraries` : name || undefined;
  };
}

function reachedFrom(first: RegExp, graph: Rollup.ManualChunkMeta): Set<string> {
  const ids = new Set([...graph.getModuleIds()].filter((id) => first.test(id)));
  for (const id of ids) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}

/** They are half of what the server compiles at its start. Our own code stays legible, for the log's stack traces. */
export function minifyLibraries(): Plugin {
  return {
    name: "playfair:minify-libraries",
    apply: (_, { isSsrBuild }) => Boolean(isSsrBuild),
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk" || !file.moduleIds.every(isLibrary)) continue;
        const options = { minify: true, format: "cjs", charset: "ascii" } as const;
        file.code = (await transformWithEsbuild(file.code, file.fileName, options)).code;
      }
    },
  };
}
