// Turns a user's TypeScript or JavaScript file, with all that it imports, into one module.
import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { BuildFailure, BuildOptions } from "esbuild";
import { InputError } from "../../core/errors.js";
import { MEGABYTE, readBytes } from "../input/files.js";
import type { FileSource } from "../spec.js";
import { trial } from "../workers/remote.js";
import { hashOfCode } from "./entries.js";
import { describeThrown, importBundle } from "./module.js";
import { anyEncoding, MOST_BYTES, packagePlaces, suppliedCardlab, webAssembly } from "./plugins.js";

export const CODE_FILE = /\.[cm]?[jt]sx?$/i;
const LOAD_SECONDS = 10;
/** The hashes of the files that have loaded in a spare process. */
const harmless = new Set<string>();

/** The projects that the nearest tsconfig.json refers to. Vite's templates keep `paths` there, where esbuild does not look. */
async function referencedProjects(folder: string): Promise<string[]> {
  const { getTsconfig } = await import("get-tsconfig");
  const { path = folder, config } = getTsconfig(folder) ?? {};
  return (config?.references ?? [])
    .map((project) =>
      resolve(dirname(path), project.path, project.path.endsWith(".json") ? "" : "tsconfig.json"),
    )
    .filter(existsSync);
}

/** The source map and the code. */
async function outputsOf(path: string): Promise<string[]> {
  const { build } = await import("esbuild");
  const options = {
    entryPoints: [path],
    absWorkingDir: dirname(path),
    outfile: "bundle.js",
    write: false,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // What is left of `import()` goes through the `require` that the loader supplies.
    supported: { "dynamic-import": false },
    // CommonJS's names for where a file is. The loader fills them in, so the hash does not depend on the folder.
    define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
    // Keeping names wraps every closure in a call, which can slow a hot loop 40 times.
    keepNames: false,
    sourcemap: "external",
    sourcesContent: false,
    // The loader writes its own first line here, and the source map still fits.
    banner: { js: "//" },
    logLevel: "silent",
    plugins: [suppliedCardlab, anyEncoding, packagePlaces(dirname(path)), webAssembly],
  } satisfies BuildOptions;
  const built = await build(options).catch(async (failure) => {
    for (const tsconfig of await referencedProjects(dirname(path)).catch(() => [])) {
      const second = await build({ ...options, tsconfig }).catch(() => undefined);
      if (second !== undefined) return second;
    }
    throw failure;
  });
  return built.outputFiles.map((output) => output.text);
}

export async function bundleFile(file: string): Promise<FileSource> {
  readBytes(file, MOST_BYTES);
  const path = resolve(file);
  const [sourceMap, code] = await outputsOf(path).catch((failure: BuildFailure) => {
    const { location, text } = failure.errors?.[0] ?? { text: failure.message };
    const place = location
      ? `${relative(".", resolve(dirname(path), location.file))}:${location.line}`
      : file;
    throw new InputError(`${place}: ${text}`);
  });
  if (code.length > MOST_BYTES) {
    throw new InputError(`${file} and its imports are larger than the limit of ${MOST_BYTES / MEGABYTE} MB.`);
  }
  return { kind: "file", path, hash: hashOfCode(code), bundle: { code, sourceMap } };
}

/** Bundles and runs a file that the user named, and gives its default export. */
export async function openUsersFile(path: string): Promise<{ source: FileSource; exported: unknown }> {
  const source = await bundleFile(path);
  const harm = harmless.has(source.hash)
    ? undefined
    : await trial("run/workers/job-worker", source, LOAD_SECONDS);
  if (harm !== undefined) {
    throw new InputError(`${path} ${harm} as it was loaded. The top of a file should only declare things.`);
  }
  harmless.add(source.hash);
  try {
    return { source, exported: (await importBundle(source)).default };
  } catch (error) {
    throw new InputError(`${path} failed as it was loaded: ${describeThrown(error)}.`);
  }
}
