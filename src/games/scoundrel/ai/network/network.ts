// Scoundrel's value networks, ready to ask.
import type { Kernel } from "../../../../ai/network/kernel.js";
import { LOG_ODDS_BITS } from "../../../../ai/network/log-odds.js";
import type { NetworkShape } from "../../../../ai/network/shape.js";
import { loadKernel } from "../../../../ai/network/weights.js";
import { InputError } from "../../../../core/errors.js";
import type { Weights } from "../../../../core/weights.js";
import { INPUT_COUNT } from "./inputs.js";

/** The two have one shape. They differ in whether they count on remembering fled cards. */
export const RECALLING_NETWORK = "scoundrel-1";
export const FORGETFUL_NETWORK = "scoundrel-forgetful-1";

/** The output is the log-odds of winning. */
export function shapeOf(name: string): NetworkShape {
  return { name, inputs: INPUT_COUNT, first: 128, second: 32, outputs: 1, fractionBits: LOG_ODDS_BITS };
}

export interface Network {
  readonly kernel: Kernel;
  /** The ceiling on health that it was trained under. It knows nothing of more health than that. */
  readonly fullHealth: number;
}

export function loadNetwork(weights: Weights | undefined, name: string): Network {
  const kernel = loadKernel(shapeOf(name), weights);
  const { health, maxHealth } = weights?.header.rules ?? {};
  const fullHealth = typeof maxHealth === "number" ? maxHealth : health;
  if (typeof fullHealth === "number") return { kernel, fullHealth };
  throw new InputError(
    "these weights do not say what health they were trained for. `cardlab train` makes new ones.",
  );
}
