// The parameters from which training goes on, made so that they start out playing as the given weights do.
import { layoutOf } from "../../../../ai/network/shape.js";
import type { Weights } from "../../../../core/weights.js";
import { fullHealthOf, type ScoundrelRules } from "../../rules/switches.js";
import { InputList } from "./inputs.js";
import { SCOUNDREL_NETWORK as shape, trainedHealth } from "./network.js";

const HEALTH_INPUTS = 5;
/** The trend of this many points of health is continued, for at most `MOST_SURPLUS` more. */
const TREND_POINTS = 8;
const MOST_SURPLUS = 20;

/** Health above any that `weights` met has rows that never learned anything. They get the trend of those below. */
export function extendHealth(
  parameters: Float32Array,
  weights: Weights,
  rules: ScoundrelRules,
): Float32Array {
  const trained = trainedHealth(weights);
  const wanted = fullHealthOf(rules);
  const rowsOf = (health: number): number[] => {
    const inputs = new Int32Array(HEALTH_INPUTS);
    new InputList(inputs, rules).health(health);
    return Array.from(inputs, (input) => layoutOf(shape).firstLayer + input * shape.first);
  };
  const span = Math.min(TREND_POINTS, trained - 1);
  const [top, lower] = [rowsOf(trained), rowsOf(trained - span)];
  for (let health = trained + 1; health <= wanted; health++) {
    const rows = rowsOf(health);
    for (const [block, row] of rows.entries())
      parameters.copyWithin(row, top[block], top[block] + shape.first);
    const share = Math.min(MOST_SURPLUS, health - trained) / Math.max(1, span);
    // The first row is that of this health alone.
    for (const [block, row] of top.entries()) {
      for (let unit = 0; unit < shape.first; unit++)
        parameters[rows[0] + unit] += share * (parameters[row + unit] - parameters[lower[block] + unit]);
    }
  }
  return parameters;
}
