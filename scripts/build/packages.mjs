// Bundles the packages that are slow to load as they are installed into dist/packages/, with their licences.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

const OUT = "dist/packages";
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
  "jstat",
  "ml-matrix",
  "string-width",
  "vega",
  "vega-lite",
  "zod",
];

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
    // Vega looks for this, to measure text with, and does without it.
    external: ["canvas"],
    checks: { pluginTimings: false },
    output: { dir: OUT, minify: true, chunkFileNames: "shared-[hash].js" },
  });
  const folders = output
    .flatMap(({ moduleIds = [] }) => moduleIds)
    .flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  writeFileSync(LICENCES, [...new Set(folders)].sort().map(licenceOf).join("\n\n----\n\n"));
}
