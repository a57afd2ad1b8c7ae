// Bundles a module. The code is split into chunks by the parts that use it, and each chunk becomes a function that
// runs on first use. So importing the module does no work, and any bundler can drop what an app never calls.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Plugin, transform } from "esbuild";
import { InputError } from "../core/errors.js";
import { packagePath, VERSION } from "../run/package.js";
import { MADE, madeModules, USERS_STRATEGY } from "./entries.js";
import { type ExportPlan, type Part, partsOf } from "./plan.js";

const text = JSON.stringify;
const OUTPUT = { target: "es2022", minify: true, logLevel: "silent" } as const;

/** A chunk's exports are copied out of their getters, which would slow every call between chunks. */
const LAZY = `function lazy(needs, run) {
  let exports;
  const require = (name) => {
    if (!Object.hasOwn(needs, name)) throw new Error(\`a browser cannot require \${name}\`);
    return needs[name]();
  };
  return () => {
    if (exports !== undefined) return exports;
    const module = { exports: {} };
    run(module, require);
    return (exports = { ...module.exports });
  };
}`;

function linker(modules: Record<string, string>): Plugin {
  return {
    name: "cardlab",
    setup(bundler) {
      bundler.onResolve({ filter: /^cardlab(\/bot)?$/ }, () => ({
        path: packagePath("dist/src/bot-entry.js"),
        sideEffects: false,
      }));
      bundler.onResolve({ filter: new RegExp(`^${MADE}`) }, ({ path }) => ({ path, namespace: "made" }));
      bundler.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
        contents: modules[path],
        // A user's bundle holds all that it may have, apart from cardlab.
        resolveDir: path === USERS_STRATEGY ? undefined : packagePath("dist/src"),
      }));
    },
  };
}

/** `partOf` is code for the object that has a part's calls. */
function exportsOf(parts: readonly Part[], partOf: (file: string) => string): string[] {
  return parts.flatMap(({ file, calls }) =>
    Object.keys(calls).map(
      (name) => `export function ${name}(...given) { return ${partOf(file)}.${name}(...given); }`,
    ),
  );
}

function isDynamic({ kind }: { kind: string }): boolean {
  return kind === "dynamic-import";
}

/** Undefined if a chunk cannot be a function, because a user's file has a top-level `await` or an `import()`. */
async function inChunks(parts: readonly Part[], options: BuildOptions): Promise<string[] | undefined> {
  const entryPoints = parts.map(({ file }) => ({ in: `${MADE}part-${file}`, out: file }));
  const split = { entryPoints, splitting: true, outdir: "parts", metafile: true, write: false } as const;
  const { outputFiles, metafile } = await build({ ...options, ...split });
  if (Object.keys(metafile.outputs).some((path) => metafile.outputs[path].imports.some(isDynamic)))
    return undefined;
  const nameOf = (path: string): string => `${basename(path, ".js").replaceAll("-", "_")}Code`;
  const lines = new Map<string, string>();
  const add = async (path: string): Promise<void> => {
    if (lines.has(path)) return;
    const chunks = metafile.outputs[path].imports
      .filter(({ external }) => !external)
      .map((each) => each.path);
    for (const chunk of chunks) await add(chunk);
    const source = outputFiles.find((file) => basename(file.path) === basename(path))?.text ?? "";
    const { code } = await transform(source, { ...OUTPUT, format: "cjs" });
    const needs = chunks.map((chunk) => `"./${basename(chunk)}": ${nameOf(chunk)}`).join(", ");
    lines.set(
      path,
      `const ${nameOf(path)} = /* @__PURE__ */ lazy({ ${needs} }, (module, require) => {${code}});`,
    );
  };
  try {
    for (const path of Object.keys(metafile.outputs)) await add(path);
  } catch {
    return undefined;
  }
  return [LAZY, ...lines.values(), ...exportsOf(parts, (file) => `${nameOf(file)}().default`)];
}

async function inOnePiece(parts: readonly Part[], options: BuildOptions): Promise<string[]> {
  const imports = parts.map(({ file }) => `import ${file}Part from "${MADE}part-${file}";`);
  const contents = [...imports, ...exportsOf(parts, (file) => `${file}Part`)].join("\n");
  return [(await build({ ...options, stdin: { contents }, write: false })).outputFiles[0].text];
}

/** The module holds seedrandom's generator, whose licence must go with it. */
function banner({ game }: ExportPlan): string {
  const seedrandom = readFileSync(createRequire(import.meta.url).resolve("seedrandom/seedrandom.js"), "utf8");
  const licence = seedrandom.slice(seedrandom.indexOf("/*") + 2, seedrandom.indexOf("*/")).trim();
  return `/*! ${game.game.title} levels, exported by cardlab ${VERSION}. See README.md.\n\nIncludes code from seedrandom:\n\n${licence}\n*/`;
}

export async function bundleModule(plan: ExportPlan): Promise<string> {
  const { shipment, levels, embed, bot } = plan;
  const parts = partsOf(embed);
  const options: BuildOptions = {
    ...OUTPUT,
    bundle: true,
    format: "esm",
    platform: "browser",
    absWorkingDir: packagePath(),
    tsconfigRaw: {},
    plugins: [linker(await madeModules(plan))],
  };
  const bundling = async (): Promise<string[]> =>
    (await inChunks(parts, options)) ?? inOnePiece(parts, options);
  const code = await bundling().catch((failure: BuildFailure) => {
    throw new InputError(
      `${bot.label} cannot run in a browser, so it cannot be exported: ${failure.errors?.[0].text ?? failure.message}.`,
    );
  });
  const data = {
    game: shipment.game,
    rules: shipment.rules,
    levels: Object.fromEntries(levels.map((level) => [level.name, level])),
  };
  const constants = Object.entries(data).map(([name, value]) => `export const ${name} = ${text(value)};`);
  return `${[banner(plan), ...constants, ...code].join("\n")}\n`;
}
