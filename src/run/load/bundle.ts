// Turns a user's TypeScript or JavaScript file, with all that it imports, into one module.
import { dirname, extname, relative, resolve } from "node:path";
import type { BuildFailure, Loader, Plugin } from "esbuild";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readBytes, readText } from "../input/files.js";
import type { FileSource } from "../spec.js";

const MOST_BYTES = 50 * MEGABYTE;

export const CODE_FILE = /\.[cm]?[jt]sx?$/i;

/** esbuild reads UTF-8 and lower-case endings alone, and Windows tools also save UTF-16, and as `.TS`. */
const anyEncoding: Plugin = {
  name: "any-encoding",
  setup(build) {
    build.onLoad({ filter: /\.([cm]?[jt]sx?|json)$/i }, ({ path }) => {
      if (path.includes("node_modules")) return undefined;
      const loader = extname(path)
        .toLowerCase()
        .replace(/^\.[cm]?/, "") as Loader;
      return { contents: readText(path, MOST_BYTES), loader };
    });
  },
};

export async function bundleFile(file: string): Promise<FileSource> {
  readBytes(file, MOST_BYTES);
  const path = resolve(file);
  const { build } = await import("esbuild");
  const built = await build({
    entryPoints: [path],
    absWorkingDir: dirname(path),
    outfile: "bundle.js",
    write: false,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // The running cardlab supplies these, so the user's folder need not have it installed.
    external: ["cardlab", "cardlab/bot"],
    // CommonJS's names for where a file is. The loader fills them in, so the hash does not depend on the folder.
    define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
    // Keeping names wraps every closure in a call, which can slow a hot loop 40 times.
    keepNames: false,
    sourcemap: "external",
    sourcesContent: false,
    // The loader writes its own first line here, and the source map still fits.
    banner: { js: "//" },
    logLevel: "silent",
    plugins: [anyEncoding],
  }).catch((failure: BuildFailure) => {
    const { location, text } = failure.errors?.[0] ?? { text: failure.message };
    const place = location
      ? `${relative(".", resolve(dirname(path), location.file))}:${location.line}`
      : file;
    throw new InputError(`${place}: ${text}`);
  });
  const [sourceMap, code] = built.outputFiles.map((output) => output.text);
  if (code.length > MOST_BYTES) {
    throw new InputError(`${file} and its imports are larger than the limit of ${MOST_BYTES / MEGABYTE} MB.`);
  }
  return { kind: "file", path, hash: sha256(code), bundle: { code, sourceMap } };
}
