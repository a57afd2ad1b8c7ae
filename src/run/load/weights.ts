import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { calibrationOf, withCalibration } from "../../ai/calibration.js";
import { at, InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import { decodeWeights, encodeWeights, type Weights } from "../../core/weights.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readBytes } from "../input/files.js";
import { formatChanges } from "../input/settings.js";
import { readStored } from "../input/stored.js";
import { packagePath } from "../package.js";
import type { GameSpec, WeightsSpec } from "../spec.js";
import { completeRules } from "../store/later-settings.js";

const MOST_BYTES = 64 * MEGABYTE;
export const CALIBRATION_FORMAT = 1;
export const CALIBRATION_ENDING = ".calibration.json";

const curves = z.array(z.tuple([z.number().positive(), z.number().positive(), z.number()]));
const calibrationSchema = z.object({ evaluate: curves, estimate: curves });
const besideSchema = z.object({
  format: z.literal(CALIBRATION_FORMAT),
  weights: z.string(),
  calibration: calibrationSchema,
});

const cache = new Map<string, Weights>();

function shippedPath(name: string): string | undefined {
  const path = packagePath("weights", `${name}.bin`);
  return /^[\w-]+$/.test(name) && existsSync(path) ? path : undefined;
}

/** Shipped weights keep their bytes, so a calibration that was fitted later lies beside them and names their hash. */
function withShippedCalibration(weights: Weights, hash: string): Weights {
  const format = {
    name: "calibration",
    schema: besideSchema,
    mostBytes: MEGABYTE,
  };
  const beside = readdirSync(packagePath("weights"))
    .filter((name) => name.startsWith(weights.header.game) && name.endsWith(CALIBRATION_ENDING))
    .map((name) => readStored(packagePath("weights", name), format))
    .find((file) => file.weights === hash);
  return beside === undefined ? weights : withCalibration(weights, beside.calibration);
}

function decode(bytes: Uint8Array): Weights {
  const weights = decodeWeights(bytes);
  if (calibrationSchema.optional().safeParse(calibrationOf(weights)).success) return weights;
  throw new InputError("the calibration in the weights file is damaged. Copy it again, as binary.");
}

export function readWeightsBytes(path: string): Uint8Array {
  return readBytes(path, MOST_BYTES);
}

/** Reads shipped weights by their name, or a file by its path. */
export function findWeights(name: string): WeightsSpec {
  const shipped = shippedPath(name);
  const bytes = readWeightsBytes(shipped ?? name);
  const hash = sha256(bytes);
  if (!cache.has(hash))
    cache.set(
      hash,
      withShippedCalibration(
        at(name, () => decode(bytes)),
        hash,
      ),
    );
  return { name: shipped === undefined ? resolve(name) : name, hash };
}

/** A spec that carries the weights themselves, so that they reach every worker without a file. */
export function holdWeights(weights: Weights | Uint8Array): WeightsSpec {
  const bytes = weights instanceof Uint8Array ? weights : encodeWeights(weights);
  return { name: "the new weights", hash: sha256(bytes), bytes: Buffer.from(bytes).toString("base64") };
}

/** Shipped weights by their name, or a file by its path. */
export function loadWeights(weights: string | WeightsSpec): Weights {
  const { name, hash, bytes } = typeof weights === "string" ? findWeights(weights) : weights;
  // Held weights are just as given, even where their bytes are those of a file with a calibration beside it.
  if (bytes !== undefined) return decode(Buffer.from(bytes, "base64"));
  if (!cache.has(hash) && findWeights(name).hash !== hash) {
    throw new InputError(`the weights in ${name} are not the ones that this bot was set up with.`);
  }
  return cache.get(hash) as Weights;
}

function rulesFitted({ header }: Weights, game: GameSpec): SettingValues {
  return completeRules((header.details.adaptedTo as SettingValues | undefined) ?? header.rules, game);
}

/** The switches of `game` that the weights were neither trained nor adapted for. */
export function misfitSwitches(weights: Weights, game: GameSpec): string[] {
  return Object.entries(rulesFitted(weights, game)).flatMap(([key, value]) =>
    value === game.rules[key] ? [] : [key],
  );
}

/** A warning if the weights are for other rules. `user` has them, and `effect` is what may follow. */
export function misfitWarning(
  spec: WeightsSpec,
  game: GameSpec,
  user: string,
  effect: string,
): string | undefined {
  const trained = formatChanges(rulesFitted(loadWeights(spec), game), game.rules);
  if (trained === "") return undefined;
  return `${user} weights that were trained for different rules (${trained}), so ${effect}. --adapt or \`cardlab train\` makes weights for these.`;
}
