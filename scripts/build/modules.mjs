// Compiles each source file to one module of dist/, for `export` to pick from and for scripts.
// Like the program, it has imported constants written in as their values. V8 loads
// and checks an imported name at every use, so this plays about a tenth more games a second. Rolldown does it
// because it keeps `const`: esbuild's bundles declare everything with `var`, which is slower than no bundling.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

const FOLDERS = ["src", "strategies", "scripts"];
const SOURCE = /(?<!\.d)\.tsx?$/;
const OUTPUT = /\.(js|d\.ts)$/;
/** assembly.mjs looks after these folders, in dist/ too. */
const ASSEMBLY = /\/assembly\//;

function filesOf(folder) {
  return readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
}

const sources = FOLDERS.flatMap(filesOf).filter((file) => SOURCE.test(file) && !ASSEMBLY.test(file));
const input = Object.fromEntries(sources.map((file) => [file.replace(SOURCE, ""), file]));
/** Our own entry, and the compiler's helpers, which are not installed with cardlab. */
const BUILT_IN = /^(\.|cardlab\/bot$|@oxc-project\/runtime)/;
const isPackage = (id) => !isAbsolute(id) && !BUILT_IN.test(id);

await build({
  input,
  platform: "neutral",
  external: (id, importer) =>
    importer !== undefined && (isPackage(id) || id.endsWith("assembly/compiled.js")),
  transform: { target: "es2023" },
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: { dir: "dist", preserveModules: true, preserveModulesRoot: "." },
});

for (const file of FOLDERS.flatMap((folder) => filesOf(`dist/${folder}`))) {
  const source = file.slice("dist/".length);
  const isCurrent = existsSync(source) || (OUTPUT.test(source) && source.replace(OUTPUT, "") in input);
  if (!isCurrent) rmSync(file, { recursive: true, force: true });
}
