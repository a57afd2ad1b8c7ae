import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { at, InputError } from "../../core/errors.js";
import { decodeWeights, type Weights } from "../../core/weights.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readBytes } from "../input/files.js";
import { packagePath } from "../package.js";
import type { WeightsSpec } from "../spec.js";

const MOST_BYTES = 64 * MEGABYTE;
const cache = new Map<string, Weights>();

function shippedPath(name: string): string | undefined {
  const path = packagePath("weights", `${name}.bin`);
  return /^[\w-]+$/.test(name) && existsSync(path) ? path : undefined;
}

/** Reads shipped weights by their name, or a file by its path. */
export function findWeights(name: string): WeightsSpec {
  const shipped = shippedPath(name);
  const bytes = readBytes(shipped ?? name, MOST_BYTES);
  const hash = sha256(bytes);
  if (!cache.has(hash))
    cache.set(
      hash,
      at(name, () => decodeWeights(bytes)),
    );
  return { name: shipped === undefined ? resolve(name) : name, hash };
}

/** Shipped weights by their name, or a file by its path. */
export function loadWeights(weights: string | WeightsSpec): Weights {
  const { name, hash } = typeof weights === "string" ? findWeights(weights) : weights;
  if (!cache.has(hash) && findWeights(name).hash !== hash) {
    throw new InputError(`the weights in ${name} are not the ones that this bot was set up with.`);
  }
  return cache.get(hash) as Weights;
}
