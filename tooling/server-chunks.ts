import type { Rollup } from "vite";

/** What loads together, by the files that it begins with. */
const MOMENTS = {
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

/** The moments after one of these have its code already. */
const BEFORE_THE_REST = ["cli", "serve", "shell"];

/** Their index imports all of the library, so only Rollup can tell which parts are used. */
const INDEXED = /node_modules\/(zod|lucide-react|d3-[\w-]+|internmap|classnames|@visx)\//;

/**
 * Puts into one file all that the same moments need. Left alone, Rollup would cut the server's start
 * into hundreds, one for each set of routes that share a module.
 */
export function serverChunks(): Rollup.GetManualChunk {
  let reached: [moment: string, ids: Set<string>][] | undefined;
  return (id, graph) => {
    reached ??= Object.entries(MOMENTS).map(([moment, first]) => [moment, reachedFrom(first, graph)]);
    if (INDEXED.test(id) || graph.getModuleInfo(id)?.isEntry) return undefined;
    const moments = reached.filter(([, ids]) => ids.has(id)).map(([moment]) => moment);
    const last = moments.findIndex((moment) => BEFORE_THE_REST.includes(moment));
    return (last < 0 ? moments : moments.slice(0, last + 1)).join("-") || undefined;
  };
}

function reachedFrom(first: RegExp, graph: Rollup.ManualChunkMeta): Set<string> {
  const ids = new Set([...graph.getModuleIds()].filter((id) => first.test(id)));
  for (const id of ids) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}
