// The parameters from which training goes on, made so that they start out playing as the given weights do.
import { layoutOf, type NetworkShape } from "../../../../ai/network/shape.js";
import { dequantize } from "../../../../ai/network/weights.js";
import type { Weights } from "../../../../core/weights.js";
import { InputList } from "./inputs.js";
import { shapeFor, trainedHealth } from "./network.js";

const HEALTH_INPUTS = 5;
/** The trend of this many points of health is continued, for at most `MOST_SURPLUS` more. */
const TREND_POINTS = 8;
const MOST_SURPLUS = 20;

/** Health above `trained` has rows that never learned anything. They get the trend of those below. */
function extendHealth(shape: NetworkShape, parameters: Float32Array, trained: number, wanted: number): void {
  const rowsOf = (health: number): number[] => {
    const inputs = new Int32Array(HEALTH_INPUTS);
    new InputList(inputs).health(health);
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
}

/** For the network `shapes[0]`, from weights for any of `shapes`. Inputs that an older one lacks start at 0. */
export function warmStart(
  shapes: readonly NetworkShape[],
  weights: Weights,
  fullHealth: number,
): Float32Array {
  const parameters = new Float32Array(layoutOf(shapes[0]).count);
  parameters.set(dequantize(shapeFor(weights, shapes), weights));
  extendHealth(shapes[0], parameters, trainedHealth(weights), fullHealth);
  return parameters;
}
