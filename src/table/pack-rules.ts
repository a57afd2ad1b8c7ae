// The house rules that a pack of deals was graded or tuned under. Its deals may not be winnable under others.
import { basename, dirname } from "node:path";
import { InputError } from "../core/errors.js";
import { MEGABYTE, readText } from "../run/input/files.js";
import { formatChanges, type SettingsInput } from "../run/input/settings.js";
import { readRunFile } from "../run/store/run-file.js";

/** As `grade` and `tune` write them in a pack's opening comments. */
const IN_COMMENT = /^#(?:.* under)? (\w+=[\w+-]+(?:,\w+=[\w+-]+)*)\.?\s*$/m;
const LARGEST_PACK_BYTES = 5 * MEGABYTE;

function orNothing<Found>(find: () => Found): Found | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** From the file's comments, or else from the run that wrote it. */
export function rulesOfPack(file: string): SettingsInput | undefined {
  const stated = orNothing(() => IN_COMMENT.exec(readText(file, LARGEST_PACK_BYTES).slice(0, 2000))?.[1]);
  if (stated !== undefined) return stated;
  const run = orNothing(() => readRunFile(dirname(file)));
  return run?.files.includes(basename(file)) ? formatChanges(run.rules, {}) : undefined;
}
