// Bundles `ai.mjs` and `ai.js`. Both use ES2020 alone, so that an embedded engine can run them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { InputError } from "../core/errors.js";
import { packagePath, VERSION } from "../run/package.js";
import { MADE, MODULE_ENTRY, madeModules, SCRIPT_ENTRY } from "./entries.js";
import type { ExportPlan } from "./plan.js";

function supplier(modules: Record<string, string>): Plugin {
  return {
    name: "cardlab",
    setup(bundler) {
      const forBots = { path: packagePath("dist/src/bot-entry.js"), sideEffects: false };
      bundler.onResolve({ filter: /^cardlab(\/bot)?$/ }, () => forBots);
      const newerMethods = {
        path: packagePath("dist/src/export/runtime/newer-methods.js"),
        sideEffects: true,
      };
      bundler.onResolve({ filter: /newer-methods\.js$/ }, () => newerMethods);
      bundler.onResolve({ filter: new RegExp(`^${MADE}`) }, ({ path }) => ({ path, namespace: "made" }));
      bundler.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: packagePath("dist/src"),
      }));
    },
  };
}

/** The module holds seedrandom's generator, whose licence must go with it. */
function banner({ game }: ExportPlan): string {
  const seedrandom = readFileSync(createRequire(import.meta.url).resolve("seedrandom/seedrandom.js"), "utf8");
  const licence = seedrandom.slice(seedrandom.indexOf("/*") + 2, seedrandom.indexOf("*/")).trim();
  return `/*! Levels for ${game.spec.name}, exported by cardlab ${VERSION}. See README.md.\n\nIncludes code from seedrandom:\n\n${licence}\n*/`;
}

export async function bundleModule(plan: ExportPlan): Promise<{ module: string; script: string }> {
  const modules = await madeModules(plan);
  const bundle = async (entry: string, format: "esm" | "iife"): Promise<string> => {
    const { outputFiles } = await build({
      entryPoints: [entry],
      format,
      bundle: true,
      write: false,
      target: "es2020",
      platform: "browser",
      minify: format === "iife",
      // The module keeps its white space, and with it the marks that tell an app's bundler what it may drop.
      minifySyntax: true,
      minifyIdentifiers: true,
      banner: { js: banner(plan) },
      absWorkingDir: packagePath(),
      tsconfigRaw: {},
      logLevel: "silent",
      plugins: [supplier(modules)],
    });
    return outputFiles[0].text;
  };
  try {
    return { module: await bundle(MODULE_ENTRY, "esm"), script: await bundle(SCRIPT_ENTRY, "iife") };
  } catch (failure) {
    const { errors, message } = failure as BuildFailure;
    const code = plan.bot?.label ?? plan.game.spec.name;
    throw new InputError(
      `${code} cannot run in an app, so it cannot be exported: ${errors?.[0].text ?? message}.`,
    );
  }
}
