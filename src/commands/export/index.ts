import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { companionsOf } from "../../export/companions.js";
import { bundleModule } from "../../export/module.js";
import { tryScript } from "../../export/trial.js";
import { sha256 } from "../../run/hash.js";
import { MEGABYTE, readBytes } from "../../run/input/files.js";
import { type FileToWrite, writeOutput } from "../../run/store/write-file.js";
import type { Host } from "../define.js";
import { planExport } from "./analysis.js";
import type { ExportRequest } from "./options.js";

/** Lists the hash of each file that the last export wrote, as `sha256sum` would. */
const CHECKSUMS = ".cardlab-export";

export interface ExportResult {
  readonly game: string;
  readonly levels: readonly string[];
  /** Those of them that miss their targets. */
  readonly unreached: readonly string[];
  /** The module's path and size, and the plain script's path. */
  readonly module: string;
  readonly bytes: number;
  readonly script: string;
  readonly files: readonly string[];
  readonly notes: readonly string[];
}

function textAt(path: string): string | undefined {
  return existsSync(path) ? readBytes(path, 1000 * MEGABYTE).toString() : undefined;
}

function unusedName(path: string): string {
  return existsSync(path) ? unusedName(`${path}.orig`) : path;
}

/** `force` replaces what an export wrote. A file that somebody else wrote or edited is then kept beside the new one. */
function filesFor(out: string, named: Record<string, string>, force = false): FileToWrite[] {
  const written = textAt(join(out, CHECKSUMS)) ?? "";
  return Object.entries(named).map(([name, content]) => {
    const path = join(out, name);
    const old = textAt(path) ?? content;
    if (old !== content && !force)
      throw new InputError(`${path} would be overwritten. Add --force, or choose another --out.`);
    const isUsers = old !== content && !written.includes(sha256(old));
    return { path, content, keepOldAs: isUsers ? unusedName(path) : undefined };
  });
}

export async function writeModule(
  { out, force, ...options }: ExportRequest,
  host: Host,
): Promise<ExportResult> {
  const plan = await planExport(options, host);
  const { module, script } = await bundleModule(plan);
  const named = { "ai.mjs": module, "ai.js": script, ...companionsOf(plan) };
  const files = filesFor(out, named, force);
  await tryScript(plan, script);
  const checksums = Object.entries(named).map(([name, content]) => `${sha256(content)}  ${name}\n`);
  writeOutput(
    `to ${out}`,
    [...files, { path: join(out, CHECKSUMS), content: checksums.join("") }],
    "Choose another --out.",
  );
  const kept = files.flatMap(({ path, keepOldAs }) =>
    keepOldAs ? `your own ${path} is now ${keepOldAs}.` : [],
  );
  return {
    game: plan.game.spec.name,
    levels: plan.levels.map(({ name }) => name),
    unreached: plan.levels.flatMap(({ name, reached }) => (reached ? [] : name)),
    module: join(out, "ai.mjs"),
    bytes: Buffer.byteLength(module),
    script: join(out, "ai.js"),
    files: files.map(({ path }) => path),
    notes: [...plan.notes, ...kept],
  };
}
