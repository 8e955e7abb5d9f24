import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type Plugin, type Rollup, transformWithEsbuild } from "vite";
import { ART } from "../app/domain/basics/files/art";
import { catalogueFiles, cataloguesModule } from "./words/compile.js";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What the source needs in order to load, in the build and in the tests alike. */
export function sourcePlugins(): Plugin[] {
  return [aliases(), scriptAsText(), stylesAsText(), readyArt(), catalogues()];
}

function aliases(): Plugin {
  const alias = { "~db": inProject("db"), "~": inProject("app") };
  return { name: "playfair:aliases", config: () => ({ resolve: { alias } }) };
}

/** `import code from "./x.ts?script"` gives the file as a minified, self-contained script. */
function scriptAsText(): Plugin {
  return {
    name: "playfair:script",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith("?script")) return;
      const entry = id.slice(0, -"?script".length);
      this.addWatchFile(entry);
      const [bundle] = (await build({
        configFile: false,
        logLevel: "error",
        publicDir: false,
        plugins: [aliases()],
        build: { write: false, target: "es2019", lib: { entry, formats: ["iife"], name: "_" } },
      })) as Rollup.RollupOutput[];
      return `export default ${JSON.stringify(bundle?.output[0].code.trim())}`;
    },
  };
}

/** `import css from "./x.css?styles"` gives the file minified, with nesting flattened. */
function stylesAsText(): Plugin {
  // The module id must not look like CSS, or Vite's own CSS plugins would take it.
  const suffix = ".styles-as-text";
  return {
    name: "playfair:styles",
    enforce: "pre",
    async resolveId(source, importer) {
      if (!source.endsWith(".css?styles")) return;
      const file = await this.resolve(source.slice(0, -"?styles".length), importer);
      return file && `\0${file.id}${suffix}`;
    },
    async load(id) {
      if (!id.endsWith(suffix)) return;
      const file = id.slice(1, -suffix.length);
      this.addWatchFile(file);
      const { code } = await transformWithEsbuild(await readFile(file, "utf8"), file, {
        loader: "css",
        minify: true,
        target: ["chrome100", "safari15", "firefox100"],
      });
      return `export default ${JSON.stringify(code.trim())}`;
    },
  };
}

/** `virtual:art` holds the drawings that `ART` names, cut from a 9 MB icon set. */
function readyArt(): Plugin {
  return {
    name: "playfair:art",
    resolveId: (id) => (id === "virtual:art" ? "\0virtual:art" : undefined),
    load(id) {
      if (id !== "\0virtual:art") return;
      const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");
      const names = Object.keys(ART);
      const bodies = Object.fromEntries(names.map((name) => [name, icons[name].body]));
      return `export default ${JSON.stringify(bodies)}`;
    },
  };
}

/** `virtual:catalogues` holds the compiled `.po` files. A browser gets words as HTML, never as script. */
function catalogues(): Plugin {
  return {
    name: "playfair:catalogues",
    resolveId: (id) => (id === "virtual:catalogues" ? "\0virtual:catalogues" : undefined),
    load(id, options) {
      if (id !== "\0virtual:catalogues") return;
      if (!options?.ssr) this.error("Code for the browser imports the catalogues.");
      for (const file of catalogueFiles()) this.addWatchFile(file);
      const { mode, config } = this.environment;
      if (mode !== "build" || !config.build.ssrEmitAssets) return cataloguesModule();
      // In files of their own, so that a language which nobody reads costs nothing at the start.
      const code = cataloguesModule((source, language) => {
        const fileName = `words-${language}.json`;
        this.emitFile({ type: "asset", fileName, source });
        return `readFileSync(new URL("${fileName}", import.meta.url), "utf8")`;
      });
      return `import { readFileSync } from "node:fs";\n${code}`;
    },
  };
}

/** An icon comes with names, for classes that no style uses, and with random React keys, which do not compress. */
export function bareIcons(): Plugin {
  const unused = /,\s+key: "\w+"|^ {2}(name: .*|size: 24,|aliases: \[[^\]]*\],?)$|^__iconData\.node;$/gm;
  return {
    name: "playfair:icons",
    apply: "build",
    transform: (code, id) =>
      id.includes("/lucide-react/dist/esm/icons/") ? code.replace(unused, "") : undefined,
  };
}

/** Writes .br and .gz beside each script and style sheet for the browser. */
export function precompress(): Plugin {
  return {
    name: "playfair:precompress",
    apply: (_, { isSsrBuild }) => Boolean(isSsrBuild),
    async closeBundle() {
      const folder = inProject("build/client/assets");
      for (const name of await readdir(folder)) {
        if (!/\.(js|css)$/.test(name)) continue;
        const bytes = await readFile(join(folder, name));
        await writeFile(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
        await writeFile(join(folder, `${name}.br`), brotliCompressSync(bytes));
      }
    },
  };
}
