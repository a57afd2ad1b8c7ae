import { expect, test } from "vitest";
import { ZERO_SLOT } from "../../src/ai/network/memory.js";
import type { NetworkShape } from "../../src/ai/network/shape.js";
import { initialWeights, learnerWeights, loadKernel, quantize } from "../../src/ai/network/weights.js";
import { Random } from "../../src/core/random.js";
import type { Weights } from "../../src/core/weights.js";

const SPREADS = { first: 0.3, second: 0.3, output: 0.3 };

function weightsOf(shape: NetworkShape, parameters: Float32Array): Weights {
  const header = { game: "any", rules: {}, range: {}, network: shape.name, command: "", details: {} };
  return { header, data: quantize(shape, parameters) };
}

function outputOf(shape: NetworkShape, weights: Weights, inputs: number[]): number {
  const kernel = loadKernel(shape, weights);
  kernel.inputs.set(inputs);
  return kernel.evaluate(ZERO_SLOT, inputs.length, 1);
}

test.each([0, 16] as const)("widened weights give the same outputs, with a second layer of %i", (second) => {
  const small = { name: "small", inputs: 10, first: 32, second, outputs: 2, fractionBits: 10 };
  const earlier = [{ ...small, placeOf: (input: number) => input + 5 }];
  const wide = { ...small, name: "wide", inputs: 30, first: 96, outputs: 3, earlier };
  const weights = weightsOf(small, initialWeights(small, SPREADS, new Random(1)));
  const expected = outputOf(small, weights, [0, 3, 9]);
  expect(expected).not.toBe(0);
  expect(outputOf(wide, weights, [5, 8, 14, 0, 29])).toBe(expected);
  const trainedOn = weightsOf(wide, learnerWeights(wide, SPREADS).import({}, weights));
  expect(outputOf(wide, trainedOn, [5, 8, 14, 0, 29])).toBe(expected);
});
