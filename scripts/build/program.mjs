// Bundles what Node runs into dist/program/: the command line, the library, and the entries of their threads. Loading
// hundreds of modules took most of a short command's time. The entries share their chunks, so a user's file gets the
// same classes as the cardlab that loads it.
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute, resolve } from "node:path";
import { build } from "rolldown";
import { BUNDLED_PACKAGES, fileOfPackage } from "./packages.mjs";

const OUT = "dist/program";
/** What is started by its path. */
const ENTRY = /^(cli|index|run\/load\/surroundings|.*(worker|-entry|-calls))\.ts$/;
const JOB_IMPORT = /import\(\/\* @vite-ignore \*\/ pathOfJob\)/;
/** Each is one chunk: these files, and all that they import and an earlier chunk lacks. */
const CHUNKS = {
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
    for (const [name, roots] of Object.entries(CHUNKS))
      for (const root of roots) add(name, resolve("src", `${root}.ts`));
  }
  return chunkOf.get(id);
}

const files = readdirSync("src", { recursive: true }).map((file) => file.replaceAll("\\", "/"));
const entries = files.filter((file) => ENTRY.test(file));

/** A job is imported by its name, which no bundler can follow. */
const jobs = {
  name: "jobs",
  transform: {
    filter: { id: /run[\\/]jobs[\\/]job\.ts$/ },
    handler(code) {
      const paths = files
        .filter((file) => file.endsWith(".job.ts"))
        .map((file) => JSON.stringify(`../../${file.replace(/ts$/, "js")}`));
      return code.replace(
        JOB_IMPORT,
        `({ ${paths.map((path) => `${path}: () => import(${path})`)} })[pathOfJob]()`,
      );
    },
  },
};

const packages = {
  name: "packages",
  resolveId: {
    filter: { id: /^[^./\0]/ },
    handler(id) {
      if (isAbsolute(id) || /^(src\/|cardlab\/bot$|@oxc-project\/)/.test(id)) return null;
      const isBundled = !isBuiltin(id) && BUNDLED_PACKAGES.includes(id);
      return { id: isBundled ? `#packages/${fileOfPackage(id)}.js` : id, external: true };
    },
  },
};

const { output } = await build({
  input: Object.fromEntries(entries.map((file) => [file.replace(/\.ts$/, ""), `src/${file}`])),
  platform: "neutral",
  plugins: [jobs, packages],
  transform: { target: "es2023" },
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  preserveEntrySignatures: "allow-extension",
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  output: {
    dir: OUT,
    chunkFileNames: "chunks/[name]-[hash].js",
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkName }] },
  },
});

const written = new Set(output.map(({ fileName }) => fileName));
for (const file of readdirSync(OUT, { recursive: true }).map((name) => name.replaceAll("\\", "/")))
  if (file.endsWith(".js") && !written.has(file)) rmSync(`${OUT}/${file}`);
chmodSync(`${OUT}/cli.js`, 0o755);
