import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exp, log, logistic, logit } from "../../src/ai/math.js";
import { Accumulator } from "../../src/ai/network/accumulator.js";
import { simdKernel, trainingKernel } from "../../src/ai/network/kernel.js";
import { chanceOf } from "../../src/ai/network/log-odds.js";
import { FIRST_FREE_SLOT, NO_INPUT, ZERO_SLOT } from "../../src/ai/network/memory.js";
import { PlainKernel } from "../../src/ai/network/plain-kernel.js";
import { layoutOf, type NetworkShape } from "../../src/ai/network/shape.js";
import { dequantize, quantize } from "../../src/ai/network/weights.js";
import { Random } from "../../src/core/random.js";

const INPUTS = 60;
const SOME_INPUTS = [3, 11, 15, 20, 27, 33, 59];
const SHAPES = (
  [
    [32, 0, 3, 11],
    [96, 0, 2, 11],
    [32, 16, 2, 10],
    [128, 32, 1, 10],
    [160, 16, 3, 11],
    [256, 32, 2, 10],
  ] as const
).map(([first, second, outputs, fractionBits]): NetworkShape => {
  return { name: `${first} by ${second}`, inputs: INPUTS, first, second, outputs, fractionBits };
});

/** The network's last output as a textbook has it, in doubles. */
function textbook(shape: NetworkShape, weights: ArrayLike<number>, inputs: number[]) {
  const at = layoutOf(shape);
  const list = (length: number, term: (index: number) => number) =>
    Array.from({ length }, (_, index) => term(index));
  const dot = (values: number[], place: (index: number) => number) =>
    values.reduce((total, value, index) => total + value * weights[place(index)], 0);
  const on = inputs.map(() => 1);
  const first = list(shape.first, (unit) =>
    Math.max(
      0,
      dot(on, (index) => at.firstLayer + inputs[index] * shape.first + unit),
    ),
  );
  const second = list(shape.second, (next) =>
    Math.max(
      0,
      weights[at.secondBias + next] + dot(first, (unit) => at.secondLayer + unit * shape.second + next),
    ),
  );
  const last = shape.second === 0 ? first : second;
  const output = shape.outputs - 1;
  const bias = shape.second === 0 ? 0 : weights[at.outputBias + output];
  return bias + dot(last, (unit) => at.outputLayer + output * last.length + unit);
}

describe.each(SHAPES)("a network of $name units", (shape) => {
  const { count } = layoutOf(shape);
  const output = shape.outputs - 1;
  const random = new Random(shape.first);
  const parameters = Float32Array.from({ length: count }, () => 0.6 * random.fraction() - 0.3);
  const data = quantize(shape, parameters);

  test.each([300, 32_767])("has the same integers with and without SIMD, for weights up to %i", (largest) => {
    const weights = Int16Array.from({ length: count }, () => random.below(2 * largest + 1) - largest);
    const kernels = [simdKernel(shape, weights), new PlainKernel(shape, weights)];
    const input = fc.oneof(fc.integer({ min: -INPUTS, max: INPUTS - 1 }), fc.constant(NO_INPUT));
    const inputs = fc.array(input, { maxLength: 100, size: "max" });
    fc.assert(
      fc.property(inputs, inputs, fc.nat(output), (shared, own, which) => {
        const [simd, plain] = kernels.map((kernel) => {
          kernel.inputs.set(shared);
          kernel.sum(FIRST_FREE_SLOT, ZERO_SLOT, shared.length);
          kernel.inputs.set(own);
          return kernel.evaluate(FIRST_FREE_SLOT, own.length, which);
        });
        expect(simd).toBe(plain);
      }),
      { numRuns: 40, seed: 1 },
    );
  });

  test("is the textbook's in floats and in integers, through nested accumulators", () => {
    const floats = trainingKernel(shape);
    floats.weights.set(parameters);
    const expected = textbook(shape, parameters, SOME_INPUTS);
    expect(Math.abs(expected)).toBeGreaterThan(0.03);
    for (const kernel of [floats, simdKernel(shape, new Int16Array(data.buffer))]) {
      const parent = new Accumulator(kernel);
      const child = new Accumulator(kernel, parent);
      for (const [index, input] of SOME_INPUTS.slice(2).entries()) (index % 2 ? parent : child).add(input);
      const extra = Int32Array.of(SOME_INPUTS[0], NO_INPUT, SOME_INPUTS[1]);
      expect(Math.abs(child.output(output, extra) - expected)).toBeLessThan(0.01);
    }
  });

  test("learns along the numerical gradient", () => {
    const kernel = trainingKernel(shape);
    kernel.weights.set(parameters);
    kernel.inputs.set([...SOME_INPUTS, NO_INPUT]);
    expect(kernel.predict(SOME_INPUTS.length + 1, output)).toBeCloseTo(
      textbook(shape, parameters, SOME_INPUTS),
      4,
    );
    kernel.correct(SOME_INPUTS.length + 1, output, 0.5, 0.25);
    const at = layoutOf(shape);
    const weights = Float64Array.from(parameters);
    const nudged = (place: number, nudge: number) => {
      weights[place] = parameters[place] + nudge;
      const value = textbook(shape, weights, SOME_INPUTS);
      weights[place] = parameters[place];
      return value;
    };
    const starts = [at.secondLayer, at.secondBias, at.outputLayer, at.outputBias, at.firstLayer, count - 24];
    for (const start of starts) {
      const moved = kernel.weights.findIndex(
        (weight, place) => place >= start && weight !== parameters[place],
      );
      expect(moved).toBeGreaterThanOrEqual(start);
      for (let place = moved; place < Math.min(count, moved + 24); place++) {
        const slope = (nudged(place, 1e-6) - nudged(place, -1e-6)) / 2e-6;
        const pace = place >= at.outputLayer && place < at.firstLayer ? 0.25 : 1;
        expect(kernel.weights[place] - parameters[place]).toBeCloseTo(0.5 * pace * slope, 5);
      }
    }
  });

  test("comes back from a weights file to within its rounding", () => {
    const header = { game: "any", rules: {}, network: shape.name, command: "", details: {} };
    const errors = dequantize(shape, { header, data }).map((weight, place) =>
      Math.abs(weight - parameters[place]),
    );
    expect(Math.max(...errors)).toBeLessThanOrEqual(0.5 / 2 ** shape.fractionBits);
  });
});

test("chances are the logistic function of the log-odds", () => {
  for (const logOdds of [-9, -2, -0.5, 0, 0.25, 1, 6]) {
    const chance = 1 / (1 + Math.exp(-logOdds));
    expect(chanceOf(1024 * logOdds)).toBeCloseTo(chance, 10);
    expect(logistic(logOdds)).toBeCloseTo(chance, 10);
    expect(logit(chance)).toBeCloseTo(logOdds, 9);
  }
  expect(log(exp(-7.5))).toBeCloseTo(-7.5, 9);
});
