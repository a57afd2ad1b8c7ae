// Bundles the packages that are slow to load as they are installed into dist/chunks/packages/, with their licences.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const OUT = "dist/chunks/packages";
const LICENCES = `${OUT}/LICENCES.txt`;

export const BUNDLED_PACKAGES = [
  "@exodus/bytes/encoding-lite.js",
  "cli-progress",
  "csv-parse",
  "csv-parse/sync",
  "csv-stringify/sync",
  "simple-statistics",
  "stream-json/core/parser.js",
  "stream-json/core/assembler.js",
  "stream-chain/defs.js",
  "commander",
  "fastest-levenshtein",
  "seedrandom/lib/tychei.js",
  "shell-quote",
  "jstat",
  "ml-matrix",
  "vega",
  "vega-lite",
  "zod",
];

export const COMMON_JS = {
  format: "cjs",
  dynamicImportInCjs: false,
  entryFileNames: "[name].cjs",
  chunkFileNames: "[name]-[hash].cjs",
};

/** Most of zod is its messages in other languages. */
const englishOnly = {
  name: "english-only",
  load: { filter: { id: /zod.v4.locales.index\.js$/ }, handler: () => "" },
};

export function fileOfPackage(name) {
  return name.replace(/\.js$/, "").replace(/\W+/g, "_");
}

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file === undefined ? "" : readFileSync(`${folder}/${file}`, "utf8")}`;
}

const built = existsSync(LICENCES) ? statSync(LICENCES).mtimeMs : 0;
if (["package.json", "scripts/build/packages.mjs"].some((file) => statSync(file).mtimeMs > built)) {
  const { build } = await import("rolldown");
  rmSync(OUT, { recursive: true, force: true });
  const { output } = await build({
    input: Object.fromEntries(BUNDLED_PACKAGES.map((name) => [fileOfPackage(name), name])),
    platform: "node",
    // In Node, Vega awaits a package to measure text with, and does without it. CommonJS cannot await.
    resolve: { alias: { "vega-canvas": resolve("node_modules/vega-canvas/build/vega-canvas.browser.js") } },
    checks: { pluginTimings: false, mixedExports: false },
    plugins: [englishOnly],
    output: { ...COMMON_JS, dir: OUT, minify: true },
  });
  const folders = output
    .flatMap(({ moduleIds = [] }) => moduleIds)
    .flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  writeFileSync(LICENCES, [...new Set(folders)].sort().map(licenceOf).join("\n\n----\n\n"));
}
