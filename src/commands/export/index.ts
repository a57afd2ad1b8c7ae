import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../../core/errors.js";
import { declarationsOf, exampleOf, readmeOf } from "../../export/companions.js";
import { bundleModule } from "../../export/module.js";
import { causeOf } from "../../run/input/files.js";
import { makeFolder } from "../../run/store/make-folder.js";
import { planExport } from "./analysis.js";

export interface ExportOptions {
  /** A presets file, its folder, or a game's name for its shipped levels. */
  readonly presets: string;
  readonly out: string;
  /** Overwrite files that differ. */
  readonly force?: boolean;
  readonly allowCode?: boolean;
}

export interface ExportResult {
  readonly game: string;
  readonly levels: readonly string[];
  /** The module's path and size. */
  readonly module: string;
  readonly bytes: number;
  readonly files: readonly string[];
  readonly notes: readonly string[];
}

/** Writes tuned levels as one ES module, with its types, a README and an example. */
export async function exportLevels({ presets, out, force, allowCode }: ExportOptions): Promise<ExportResult> {
  const plan = await planExport(presets, allowCode);
  const module = await bundleModule(plan);
  const named = {
    "ai.mjs": module,
    "ai.d.mts": declarationsOf(plan),
    "example.mjs": exampleOf(plan),
    "README.md": readmeOf(plan),
  };
  const files = Object.entries(named).map(([name, content]) => ({ path: join(out, name), content }));
  try {
    const changed = files.find(
      ({ path, content }) => existsSync(path) && readFileSync(path, "utf8") !== content,
    );
    if (changed !== undefined && !force)
      throw new InputError(`${changed.path} would be overwritten. Add --force, or choose another --out.`);
    makeFolder(out);
    for (const { path, content } of files) writeFileAtomic.sync(path, content);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot write to ${out}: ${causeOf(error)}. Choose another --out.`);
  }
  return {
    game: plan.game.spec.name,
    levels: plan.levels.map(({ name }) => name),
    module: files[0].path,
    bytes: Buffer.byteLength(module),
    files: files.map(({ path }) => path),
    notes: plan.levels
      .filter(({ reached }) => !reached)
      .map(({ name }) => `the level ${name} did not reach its target. It is the nearest setting found.`),
  };
}
