// A value network, ready to ask, and its place in a weights file.
import { InputError } from "../../../../core/errors.js";
import type { Weights } from "../../../../core/weights.js";
import { WEIGHT_COUNT } from "./inputs.js";
import { type Kernel, simdKernel } from "./kernel.js";
import { LOG_ODDS_UNIT } from "./odds.js";
import { PlainKernel, pairedPlace } from "./plain-kernel.js";
import { FIRST_UNITS, SECOND_LAYER, SECOND_UNITS } from "./shape.js";

/** The two have one shape. They differ in whether they count on remembering fled cards. */
export const RECALLING_NETWORK = "scoundrel-1";
export const FORGETFUL_NETWORK = "scoundrel-forgetful-1";

export interface Network {
  readonly kernel: Kernel;
  /** The `health` switch that it was trained under. It knows nothing of more health than that. */
  readonly fullHealth: number;
}

const LARGEST_WEIGHT = 2 ** 15 - 1;

/** The bytes of a weights file: 16-bit integers, low byte first. */
export function quantize(parameters: Float32Array): Uint8Array {
  const weights = Int16Array.from(parameters, (weight) =>
    Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, Math.round(weight * LOG_ODDS_UNIT))),
  );
  const unpaired = weights.slice();
  for (let unit = 0; unit < FIRST_UNITS; unit++) {
    for (let next = 0; next < SECOND_UNITS; next++) {
      weights[pairedPlace(unit, next)] = unpaired[SECOND_LAYER + unit * SECOND_UNITS + next];
    }
  }
  return new Uint8Array(weights.buffer);
}

export function loadNetwork(weights: Weights | undefined, name: string): Network {
  const train = `\`cardlab train scoundrel${name === FORGETFUL_NETWORK ? " --bot casual" : ""}\``;
  if (weights === undefined) throw new InputError(`this bot needs a weights file. ${train} makes one.`);
  const { header, data } = weights;
  if (header.network !== name) {
    throw new InputError(
      `these weights are for the network ${header.network}, and this bot needs ${name}. ${train} makes them.`,
    );
  }
  const fullHealth = header.rules.health;
  if (data.length !== WEIGHT_COUNT * Int16Array.BYTES_PER_ELEMENT || typeof fullHealth !== "number") {
    throw new InputError(`these weights do not fit the network ${name}. ${train} makes new ones.`);
  }
  return { kernel: fastestKernel(new Int16Array(data.buffer, data.byteOffset, WEIGHT_COUNT)), fullHealth };
}

function fastestKernel(weights: Int16Array): Kernel {
  try {
    return simdKernel(weights);
  } catch {
    // An old browser has no SIMD, and a page's security policy may forbid WebAssembly.
    return new PlainKernel(weights);
  }
}
