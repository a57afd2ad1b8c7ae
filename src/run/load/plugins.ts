// What esbuild needs to be taught, to read files as people really write them.
import { readFileSync } from "node:fs";
import { dirname, extname, relative } from "node:path";
import type { Loader, Plugin } from "esbuild";
import { MEGABYTE, readBytes, readText } from "../input/files.js";
import { markerOf } from "./entries.js";

export const MOST_BYTES = 50 * MEGABYTE;

const text = JSON.stringify;

function loaderOf(path: string): Loader {
  return extname(path)
    .toLowerCase()
    .replace(/^\.[cm]?/, "") as Loader;
}

export const suppliedCardlab: Plugin = {
  name: "supplied-cardlab",
  setup(build) {
    build.onResolve({ filter: /^cardlab(\/bot)?$/ }, ({ path }) => ({
      path: markerOf(path),
      external: true,
    }));
  },
};

/** esbuild reads UTF-8 and lower-case endings alone, and Windows tools also save UTF-16, and as `.TS`. */
export const anyEncoding: Plugin = {
  name: "any-encoding",
  setup(build) {
    build.onLoad({ filter: /\.([cm]?[jt]sx?|json)$/i }, ({ path }) =>
      path.includes("node_modules")
        ? undefined
        : { contents: readText(path, MOST_BYTES), loader: loaderOf(path) },
    );
  },
};

/** A package finds its own data by where it lies. That is kept relative to `folder`, so the hash does not depend on it. */
export function packagePlaces(folder: string): Plugin {
  return {
    name: "package-places",
    setup(build) {
      build.onLoad({ filter: /node_modules.*\.[cm]?js$/ }, async ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (dirname(path) === folder || !/__dirname|__filename|import\.meta/.test(source)) return undefined;
        const place = text(relative(folder, path).replaceAll("\\", "/"));
        const { code } = await build.esbuild.transform(source.replace(/^#!/, "//"), {
          define: { __dirname: "__place.dirname", __filename: "__place.filename", "import.meta": "__place" },
        });
        // The loader defines `__placeOf`. An exported module has no files.
        return {
          contents: `var __place = typeof __placeOf === "function" ? __placeOf(${place}) : {};\n${code}`,
        };
      });
    },
  };
}

/**
 * A `.wasm` file's default export is its bytes. Its own exports are named, as in Node, if all that it imports
 * is from files.
 */
export const webAssembly: Plugin = {
  name: "web-assembly",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/i }, ({ path }) => {
      const bytes = readBytes(path, MOST_BYTES);
      const lines = [
        `const bytes = Uint8Array.from(atob("${Buffer.from(bytes).toString("base64")}"), (byte) => byte.charCodeAt(0));`,
        "export default bytes;",
      ];
      const module = new WebAssembly.Module(new Uint8Array(bytes));
      const files = [...new Set(WebAssembly.Module.imports(module).map((needed) => needed.module))];
      if (files.every((file) => file.startsWith("."))) {
        const imports = files.map((file, index) => `${text(file)}: file${index}`);
        const names = WebAssembly.Module.exports(module).filter(({ name }) => name !== "default");
        lines.push(
          ...files.map((file, index) => `import * as file${index} from ${text(file)};`),
          `const made = new WebAssembly.Instance(new WebAssembly.Module(bytes), { ${imports} }).exports;`,
          ...names.map(
            ({ name }, index) =>
              `const part${index} = made[${text(name)}]; export { part${index} as ${text(name)} };`,
          ),
        );
      }
      return { contents: lines.join("\n") };
    });
  },
};
