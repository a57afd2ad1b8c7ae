// Adapted weights are kept twice: in the user's cache for the next run, and in this run's folder for good.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { decodeWeights } from "../../core/weights.js";
import { holdWeights, misfitSwitches, readWeightsBytes } from "../../run/load/weights.js";
import { VERSION } from "../../run/package.js";
import type { Run } from "../../run/run.js";
import type { GameSpec, WeightsSpec } from "../../run/spec.js";
import { makeFolder } from "../../run/store/make-folder.js";
import { writeFile } from "../../run/store/write-file.js";

function usersCache(): string {
  const { env, platform } = process;
  if (platform === "win32") return env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return env.XDG_CACHE_HOME || join(homedir(), platform === "darwin" ? "Library/Caches" : ".cache");
}

/** Each release has its own, since it may adapt otherwise. */
function cacheFolder(): string {
  return resolve(process.env.CARDLAB_CACHE || join(usersCache(), "cardlab"), VERSION);
}

function readIntact(path: string, game: GameSpec): Uint8Array | undefined {
  try {
    const bytes = readWeightsBytes(path);
    return misfitSwitches(decodeWeights(bytes), game).length === 0 ? bytes : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A file that is missing or damaged is simply made again. */
export function findAdapted({ folder }: Run, name: string, game: GameSpec): Uint8Array | undefined {
  const own = folder?.resumed ? readIntact(folder.pathOf(name), game) : undefined;
  return own ?? readIntact(join(cacheFolder(), name), game);
}

export function keepAdapted(run: Run, name: string, bytes: Uint8Array): WeightsSpec {
  const cached = join(cacheFolder(), name);
  try {
    makeFolder(cacheFolder());
    if (!existsSync(cached) || Buffer.compare(readWeightsBytes(cached), bytes) !== 0)
      writeFile(cached, bytes);
  } catch (error) {
    run.warn(
      `the adapted weights could not be kept for next time: ${messageOf(error)} CARDLAB_CACHE names another folder.`,
    );
  }
  run.keepFile(name, bytes);
  return {
    ...holdWeights(bytes),
    name: run.folder === undefined ? cached : resolve(run.folder.pathOf(name)),
  };
}
