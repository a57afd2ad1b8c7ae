// Scoundrel's value networks, ready to ask. The output of each is the log-odds of winning.
import type { Kernel } from "../../../../ai/network/kernel.js";
import { LOG_ODDS_BITS } from "../../../../ai/network/log-odds.js";
import type { NetworkShape } from "../../../../ai/network/shape.js";
import { loadKernel } from "../../../../ai/network/weights.js";
import { InputError } from "../../../../core/errors.js";
import type { Weights } from "../../../../core/weights.js";
import { ROOM_SIZE } from "../../rules/moves.js";
import { BASIC_INPUTS, InputList } from "./inputs.js";
import { SUMMARY_INPUTS, SummaryList } from "./summary-inputs.js";

function shapeOf(name: string, inputs: number, first: number): NetworkShape {
  return { name, inputs, first, second: 32, outputs: 1, fractionBits: LOG_ODDS_BITS };
}

/** For a player who remembers the fled cards, the newest first. */
export const RECALLING_NETWORKS = [
  shapeOf("scoundrel-2", SUMMARY_INPUTS, 128),
  shapeOf("scoundrel-1", BASIC_INPUTS, 128),
];
export const FORGETFUL_NETWORKS = [shapeOf("scoundrel-forgetful-1", BASIC_INPUTS, 128)];

export interface Network {
  readonly shape: NetworkShape;
  readonly kernel: Kernel;
  /** The ceiling on health that it was trained under. It knows nothing of more health than that. */
  readonly fullHealth: number;
}

/** The one of `shapes` that the weights are for. Failing that it is the newest, which will refuse them. */
export function shapeFor(weights: Weights | undefined, shapes: readonly NetworkShape[]): NetworkShape {
  return shapes.find(({ name }) => name === weights?.header.network) ?? shapes[0];
}

export function trainedHealth(weights: Weights | undefined): number {
  const { health, maxHealth } = weights?.header.rules ?? {};
  const fullHealth = typeof maxHealth === "number" ? maxHealth : health;
  if (typeof fullHealth === "number") return fullHealth;
  throw new InputError(
    "these weights do not say what health they were trained for. `cardlab train` makes new ones.",
  );
}

export function loadNetwork(weights: Weights | undefined, shapes: readonly NetworkShape[]): Network {
  const shape = shapeFor(weights, shapes);
  return { shape, kernel: loadKernel(shape, weights), fullHealth: trainedHealth(weights) };
}

/**
 * With this many cards unseen, or fewer, the network's player searches to the end at any depth: no input says in
 * what order the fled cards return. Release 0.1.0's weights wait until the deck is known, as they always did.
 */
export function endgameCardsOf({ shape }: Network): number {
  return shape.inputs === BASIC_INPUTS ? 0 : ROOM_SIZE;
}

export function inputListOf({ shape, kernel }: Network, fullHealth: number): InputList {
  return shape.inputs === BASIC_INPUTS
    ? new InputList(kernel.inputs)
    : new SummaryList(kernel.inputs, fullHealth);
}
