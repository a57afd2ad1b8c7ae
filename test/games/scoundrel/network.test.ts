import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { Referee } from "../../../src/core/referee.js";
import { Belief } from "../../../src/games/scoundrel/ai/belief.js";
import { SCOUNDREL_LEARNERS } from "../../../src/games/scoundrel/ai/learners.js";
import { WEIGHT_COUNT } from "../../../src/games/scoundrel/ai/network/inputs.js";
import { simdKernel, trainingKernel } from "../../../src/games/scoundrel/ai/network/kernel.js";
import { loadNetwork, quantize, RECALLING_NETWORK } from "../../../src/games/scoundrel/ai/network/network.js";
import { chanceOf } from "../../../src/games/scoundrel/ai/network/odds.js";
import { PlainKernel } from "../../../src/games/scoundrel/ai/network/plain-kernel.js";
import * as shape from "../../../src/games/scoundrel/ai/network/shape.js";
import { statusOf } from "../../../src/games/scoundrel/ai/status.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import { FLEE } from "../../../src/games/scoundrel/rules/rules.js";
import { ScoundrelTracker } from "../../../src/games/scoundrel/rules/tracker.js";
import { DEFAULT_RULES, shipped } from "./support.js";

const INPUTS = (WEIGHT_COUNT - shape.FIRST_LAYER) / shape.FIRST_UNITS;
const SOME_INPUTS = [3, 101, 150, 200, 270, 333, 400];

/** The network as a textbook has it, in doubles. */
function logOddsOf(weights: ArrayLike<number>, inputs: number[]) {
  const sum = (count: number, term: (index: number) => number) =>
    Array.from({ length: count }, (_, index) => term(index)).reduce((a, b) => a + b);
  const first = Array.from({ length: shape.FIRST_UNITS }, (_, unit) =>
    Math.max(
      0,
      sum(inputs.length, (index) => weights[shape.FIRST_LAYER + inputs[index] * shape.FIRST_UNITS + unit]),
    ),
  );
  const second = (next: number) =>
    Math.max(
      0,
      weights[shape.SECOND_BIAS + next] +
        sum(
          first.length,
          (unit) => first[unit] * weights[shape.SECOND_LAYER + unit * shape.SECOND_UNITS + next],
        ),
    );
  return (
    weights[shape.OUTPUT_BIAS] +
    sum(shape.SECOND_UNITS, (next) => second(next) * weights[shape.OUTPUT_LAYER + next])
  );
}

function randomParameters(seed: number) {
  const random = new Random(seed);
  return Float32Array.from({ length: WEIGHT_COUNT }, () => 0.6 * random.fraction() - 0.3);
}

test.each([300, 32_767])(
  "the SIMD and plain kernels give the same integers, with weights up to %i",
  (largest) => {
    const random = new Random(largest);
    const weights = Int16Array.from({ length: WEIGHT_COUNT }, () => random.below(2 * largest + 1) - largest);
    const kernels = [simdKernel(weights), new PlainKernel(weights)];
    const inputs = fc.array(fc.integer({ min: -INPUTS, max: INPUTS - 1 }), { maxLength: 100, size: "max" });
    fc.assert(
      fc.property(inputs, inputs, (deck, hero) => {
        const [simd, plain] = kernels.map((kernel) => {
          kernel.inputs.set(deck);
          kernel.sum(shape.FIRST_FREE_SLOT, shape.ZERO_SLOT, deck.length);
          kernel.inputs.set(hero);
          return kernel.evaluate(shape.FIRST_FREE_SLOT, hero.length);
        });
        expect(simd).toBe(plain);
      }),
    );
  },
);

test("the float and integer kernels compute the textbook network", () => {
  const parameters = randomParameters(1);
  const floats = trainingKernel(WEIGHT_COUNT);
  floats.weights.set(parameters);
  const integers = simdKernel(new Int16Array(quantize(parameters).buffer));
  const expected = logOddsOf(parameters, SOME_INPUTS);
  expect(Math.abs(expected)).toBeGreaterThan(0.1);
  for (const kernel of [floats, integers]) {
    kernel.inputs.set(SOME_INPUTS);
    expect(Math.abs(kernel.evaluate(shape.ZERO_SLOT, SOME_INPUTS.length) / 1024 - expected)).toBeLessThan(
      0.01,
    );
  }
});

test("a learning step follows the numerical gradient of the cross-entropy", () => {
  const before = randomParameters(2);
  const kernel = trainingKernel(WEIGHT_COUNT);
  kernel.weights.set(before);
  kernel.inputs.set(SOME_INPUTS);
  kernel.learn(SOME_INPUTS.length, 1, 0.5);
  const loss = (place: number, nudge: number) => {
    const weights = Float64Array.from(before);
    weights[place] += nudge;
    return Math.log(1 + Math.exp(-logOddsOf(weights, SOME_INPUTS)));
  };
  const row = shape.FIRST_LAYER + SOME_INPUTS[2] * shape.FIRST_UNITS;
  const layers = [shape.SECOND_LAYER, shape.SECOND_BIAS, shape.OUTPUT_LAYER, shape.OUTPUT_BIAS, row];
  for (const layer of layers) {
    const moved = kernel.weights.findIndex((weight, place) => place >= layer && weight !== before[place]);
    expect(moved).toBeGreaterThanOrEqual(layer);
    for (let place = moved; place < moved + 8; place++) {
      const slope = (loss(place, 1e-6) - loss(place, -1e-6)) / 2e-6;
      expect(kernel.weights[place] - before[place]).toBeCloseTo(-0.5 * slope, 5);
    }
  }
});

test("a first layer updated by differences equals one summed afresh", () => {
  const network = loadNetwork(shipped("scoundrel-expectimax-1"), RECALLING_NETWORK);
  const [before, followed, afresh] = [0, 1, 2].map(
    (slot) => new Belief(network, 20, shape.FIRST_FREE_SLOT + slot),
  );
  const referee = new Referee(scoundrel, { ...DEFAULT_RULES, health: 99 });
  const random = new Random(3);
  for (let seed = 0; seed < 20; seed++) {
    const memory = new ScoundrelTracker(scoundrel.deck(DEFAULT_RULES));
    referee.start({ memory }, undefined, seed);
    for (let room = 0; room < 4 && !referee.state.over; room++) {
      const fled = room % 2 === 0 ? Uint8Array.from(referee.state.view().room) : undefined;
      before.recall(memory.position(referee.state.view()), random);
      if (fled) referee.play(FLEE);
      else for (let move = 0; move < 3; move++) referee.play(referee.state.view().room[0]);
      const view = referee.state.view();
      followed.follow(before, fled, Uint8Array.from(view.room), fled ? 0 : 1, fled ? 4 : 3);
      afresh.recall(memory.position(view), random);
      const status = statusOf({ ...view, health: 12 });
      expect(followed.afterRoom(status, view.room[0])).toBe(afresh.afterRoom(status, view.room[0]));
    }
  }
});

test("chances are the logistic function of the log-odds", () => {
  for (const logOdds of [-9, -2, -0.5, 0, 0.25, 1, 6]) {
    expect(chanceOf(1024 * logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 10);
  }
});

test("weights of another network or size are refused, with the command that makes the right ones", () => {
  expect(() => loadNetwork(shipped("scoundrel-casual-1"), RECALLING_NETWORK)).toThrow(
    /needs scoundrel-1.*cardlab train scoundrel/,
  );
  const cut = { ...shipped("scoundrel-expectimax-1"), data: new Uint8Array(10) };
  expect(() => loadNetwork(cut, RECALLING_NETWORK)).toThrow(/do not fit/);
});

test.each(SCOUNDREL_LEARNERS)(
  "the shipped weights of $bot are from a whole run of the command that they name",
  ({ bot }) => {
    const { header, data } = shipped(`scoundrel-${bot}-1`);
    expect(header.rules).toEqual(DEFAULT_RULES);
    expect(header.command).toBe(
      `cardlab train scoundrel --bot ${bot} --games ${header.details.games} --seed cardlab --workers 1`,
    );
    expect(data.length).toBeLessThan(1_000_000);
  },
);
