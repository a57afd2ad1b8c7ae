import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import {
  covers,
  decodeWeights,
  encodeWeights,
  givesChances,
  UNTRAINED,
  type Weights,
} from "../../core/weights.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readBytes } from "../input/files.js";
import { packagePath } from "../package.js";
import { codeHash, type GameSpec, type WeightsSpec } from "../spec.js";

const FEWEST_WINS = 0.03;
const MOST_BYTES = 64 * MEGABYTE;

const curves = z.array(z.tuple([z.number().positive(), z.number().positive(), z.number()]));
const value = z.union([z.string(), z.number(), z.boolean()]);
const switchRange = z.union([
  z.literal("any"),
  z.array(value),
  z.object({ min: z.number(), max: z.number(), or: z.array(z.string()).optional() }),
  z.object({ cards: z.string(), most: z.int() }),
]);
const headerSchema = z.object({
  range: z.record(z.string(), switchRange),
  calibration: z
    .object({
      accuracy: z.record(z.string(), z.number().min(0)).optional(),
      evaluate: curves,
      estimate: curves,
    })
    .optional(),
});

/** By name and hash. */
const cache = new Map<string, Weights>();
const shipped = new Map<string, WeightsSpec>([[UNTRAINED, { name: UNTRAINED, hash: sha256(UNTRAINED) }]]);

function shippedPath(name: string): string | undefined {
  const path = packagePath("weights", `${name}.bin`);
  return /^[\w-]+$/.test(name) && existsSync(path) ? path : undefined;
}

function decode(bytes: Uint8Array): Weights {
  const weights = decodeWeights(bytes);
  if (headerSchema.safeParse(weights.header).success) return weights;
  throw new InputError(
    "the range or the calibration in the weights file is damaged. Copy it again, as binary.",
  );
}

export function readWeightsBytes(path: string): Uint8Array {
  return readBytes(path, MOST_BYTES);
}

/** Reads shipped weights by their name, or a file by its path. */
export function findWeights(name: string): WeightsSpec {
  const known = shipped.get(name);
  if (known !== undefined) return known;
  const path = shippedPath(name);
  const bytes = readWeightsBytes(path ?? name);
  const weights = at(name, () => decode(bytes));
  // Stored runs and levels know shipped weights by the hash that their file had when it was first released.
  const { released } =
    path === undefined ? {} : (weights.header.details as { released?: Record<string, string> });
  const hash = released?.[sha256(weights.data)] ?? sha256(bytes);
  const spec = { name: path === undefined ? resolve(name) : name, hash };
  if (path !== undefined) shipped.set(name, spec);
  cache.set(spec.name + spec.hash, weights);
  return spec;
}

/** A spec that carries the weights themselves, so that they reach every worker without a file. */
export function holdWeights(weights: Weights | Uint8Array): WeightsSpec {
  const bytes = weights instanceof Uint8Array ? weights : encodeWeights(weights);
  return { name: "the new weights", hash: sha256(bytes), bytes: Buffer.from(bytes).toString("base64") };
}

/** Shipped weights by their name, or a file by its path. */
export function loadWeights(weights: string | WeightsSpec): Weights {
  const { name, hash, bytes } = typeof weights === "string" ? findWeights(weights) : weights;
  if (name === UNTRAINED)
    throw new InputError(
      "this bot has no weights yet. Any run of it trains them, and `cardlab train` makes a file.",
    );
  if (bytes !== undefined) return decode(Buffer.from(bytes, "base64"));
  const found = cache.has(name + hash) ? { name, hash } : findWeights(name);
  if (found.hash !== hash)
    throw new InputError(`the weights in ${name} are not the ones that this bot was set up with.`);
  return cache.get(found.name + hash) as Weights;
}

/** Weights that play need only cover the rules. For chances they need a calibration too. */
export type Use = "play" | "chances";

/** Whether the weights were checked for this use under the rules of `spec`, and on its file as that is now. */
export function serves(weights: Weights, game: AnyGame, spec: GameSpec, use: Use): boolean {
  const { code } = weights.header.details;
  if (spec.source.kind === "file" && code !== undefined && code !== codeHash(spec)) return false;
  return (use === "play" ? covers : givesChances)(weights, game, spec.rules);
}

/** A learner that wins less than this has learned too little for its chances to be taken as the game's. */
export function hardlyWins(strength: unknown): boolean {
  return Object(strength).winRate < FEWEST_WINS;
}
