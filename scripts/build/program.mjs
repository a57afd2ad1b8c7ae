// Bundles what Node runs into dist/chunks/: the command line, the library, and the entries of their threads. Loading
// hundreds of modules took most of a short command's time. The entries share their chunks, so a user's file gets the
// same classes as the cardlab that loads it.
import { readdirSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute, resolve } from "node:path";
import { build } from "rolldown";
import { BUNDLED_PACKAGES, COMMON_JS, fileOfPackage } from "./packages.mjs";

export const CHUNKS = "dist/chunks";
/** What is started by its path. */
const ENTRY = /^(cli|index|run\/load\/link|.*(worker|-entry))\.ts$/;
/** Each is one chunk: these files, and all that they import and an earlier chunk lacks. */
const GROUPS = {
  core: ["core/errors", "core/notation", "core/settings", "core/game"],
  options: ["run/package", "run/input/suggest", "run/hash", "run/executors/v8-flags"],
  games: ["bot-entry", "games/index"],
  commands: ["commands/index"],
  jobs: ["run/jobs/job", "run/jobs/game-runner"],
  runs: [
    "commands/simulation/carry-out",
    "run/executors/pool",
    "run/load/resolve-game",
    "run/input/check-options",
    "report/text",
  ],
};

let chunkOf;
function chunkName(id, graph) {
  const add = (name, module) => {
    if (chunkOf.has(module)) return;
    chunkOf.set(module, name);
    for (const imported of graph.getModuleInfo(module)?.importedIds ?? []) add(name, imported);
  };
  if (chunkOf === undefined) {
    chunkOf = new Map();
    for (const [name, roots] of Object.entries(GROUPS))
      for (const root of roots) add(name, resolve("src", `${root}.ts`));
  }
  return chunkOf.get(id);
}

const files = readdirSync("src", { recursive: true }).map((file) => file.replaceAll("\\", "/"));

const JOBS = files
  .filter((file) => file.endsWith(".job.ts"))
  .map((file) => JSON.stringify(`../../${file.replace(/ts$/, "js")}`))
  .map((path) => `${path}: () => import(${path})`);

/** No bundler can follow an import by a name that is worked out. A job's is one of ours, and a URL is the loader's. */
const namedImports = {
  name: "named-imports",
  transform: {
    filter: { code: "@vite-ignore" },
    handler: (code) =>
      code
        .replace("import(/* @vite-ignore */ pathOfJob)", `({ ${JOBS.join(", ")} })[pathOfJob]()`)
        .replace("import(/* @vite-ignore */ url)", "__import(url)"),
  },
};

const packages = {
  name: "packages",
  resolveId: {
    filter: { id: /^[^./\0]/ },
    handler(id) {
      if (isAbsolute(id) || /^(src\/|cardlab\/bot$|@oxc-project\/)/.test(id)) return null;
      const isBundled = !isBuiltin(id) && BUNDLED_PACKAGES.includes(id);
      return { id: isBundled ? `./packages/${fileOfPackage(id)}.cjs` : id, external: true };
    },
  },
};

const nameOf = (entry) => entry.replace(/\.ts$/, "").replaceAll("/", ".");
const { output } = await build({
  input: Object.fromEntries(
    files.filter((file) => ENTRY.test(file)).map((file) => [nameOf(file), `src/${file}`]),
  ),
  platform: "neutral",
  plugins: [namedImports, packages],
  makeAbsoluteExternalsRelative: false,
  transform: { target: "es2023", define: { "import.meta.url": "__filename" } },
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  preserveEntrySignatures: "allow-extension",
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  output: {
    ...COMMON_JS,
    entryFileNames: "[name]-[hash].cjs",
    dir: CHUNKS,
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkName }] },
  },
});
export const entries = output.filter(({ isEntry }) => isEntry);

// A chunk is named by its hash, so the bytecode of one that is still here stays right.
for (const file of readdirSync(CHUNKS))
  if (file !== "packages" && !output.some(({ fileName }) => file.startsWith(fileName)))
    rmSync(`${CHUNKS}/${file}`);
