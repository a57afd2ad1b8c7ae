// Scoundrel's value network, ready to ask. Its output is the log-odds of winning.
import type { Kernel } from "../../../../ai/network/kernel.js";
import { LOG_ODDS_BITS } from "../../../../ai/network/log-odds.js";
import type { NetworkShape } from "../../../../ai/network/shape.js";
import { loadKernel } from "../../../../ai/network/weights.js";
import type { Weights } from "../../../../core/weights.js";
import { fullHealthOf, type ScoundrelRules } from "../../rules/switches.js";
import { INPUTS } from "./layout.js";

function shapeOf(name: string, inputs: number): NetworkShape {
  return { name, inputs, first: 128, second: 32, outputs: 1, fractionBits: LOG_ODDS_BITS };
}

export const SCOUNDREL_NETWORK: NetworkShape = {
  ...shapeOf("scoundrel-3", INPUTS),
  earlier: [shapeOf("scoundrel-2", 1510), shapeOf("scoundrel-1", 543), shapeOf("scoundrel-forgetful-1", 543)],
};

export interface Network {
  readonly kernel: Kernel;
  /** The highest ceiling on health that it was trained under. It knows nothing of more health than that. */
  readonly fullHealth: number;
}

export function trainedHealth({ header }: Weights): number {
  const { maxHealth: range } = header.range;
  if (typeof range === "object" && "max" in range) return range.max;
  return fullHealthOf(header.rules as ScoundrelRules);
}

export function loadNetwork(weights: Weights | undefined): Network {
  return { kernel: loadKernel(SCOUNDREL_NETWORK, weights), fullHealth: trainedHealth(weights as Weights) };
}
