import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { declarationsOf, example, readmeOf, usageOf } from "../../export/companions.js";
import { bundleModule } from "../../export/module.js";
import { tryModule } from "../../export/trial.js";
import { MEGABYTE, readBytes } from "../../run/input/files.js";
import { writeOutput } from "../../run/store/write-file.js";
import type { Host } from "../declaration/command.js";
import { planExport } from "./analysis.js";
import type { ExportOptions } from "./options.js";

export interface ExportResult {
  readonly game: string;
  readonly levels: readonly string[];
  /** The module's path and size. */
  readonly module: string;
  readonly bytes: number;
  readonly files: readonly string[];
  readonly notes: readonly string[];
}

export async function writeModule(
  { out, force, ...options }: ExportOptions,
  host: Host,
): Promise<ExportResult> {
  const plan = await planExport(options, host);
  const module = await bundleModule(plan);
  const named = {
    "ai.mjs": module,
    "ai.d.mts": declarationsOf(plan),
    "example.mjs": example("example.mjs"),
    "README.md": readmeOf(plan),
    "example.html": example("example.html"),
    ...Object.fromEntries(
      plan.embed.host.map((file, place) => [place === 0 ? "host.mjs" : file, example(file)]),
    ),
  };
  const files = Object.entries(named).map(([name, content]) => ({ path: join(out, name), content }));
  const changed = files.find(
    ({ path, content }) =>
      !force && existsSync(path) && readBytes(path, 1000 * MEGABYTE).toString() !== content,
  );
  if (changed !== undefined)
    throw new InputError(`${changed.path} would be overwritten. Add --force, or choose another --out.`);
  await tryModule(plan, module, usageOf(plan));
  writeOutput(`to ${out}`, files, "Choose another --out.");
  return {
    game: plan.game.spec.name,
    levels: plan.levels.map(({ name }) => name),
    module: files[0].path,
    bytes: Buffer.byteLength(module),
    files: files.map(({ path }) => path),
    notes: plan.notes,
  };
}
