// Refits the one output of four-card Golf's network that turns its values into chances among experts. No move changes.
//   node dist/scripts/golf4-openings.js WEIGHTS OUT
// Training meets few openings of short matches with a penalty, where an error counts most. At a table of equals the seats'
// opening chances add up to 1, so a round's first lap is a lesson that needs no result.
import { trainingKernel } from "../src/ai/network/kernel.js";
import { dequantize, quantize } from "../src/ai/network/weights.js";
import { Cursor } from "../src/core/cursor.js";
import { rulesOf } from "../src/core/game.js";
import { Random } from "../src/core/random.js";
import { encodeWeights } from "../src/core/weights.js";
import { AMONG_EQUALS } from "../src/games/duel/ai/network.js";
import { MOST_MOVES } from "../src/games/duel/ai/q-function.js";
import { golfLearners } from "../src/games/golf/ai/learners.js";
import { GolfQFunction, golfNetwork } from "../src/games/golf/ai/q-function.js";
import { golf4 } from "../src/games/golf/rules/game.js";
import type { GolfPosition } from "../src/games/golf/rules/view.js";
import { loadWeights } from "../src/run/load/weights.js";
import { writeFile } from "../src/run/store/write-file.js";

const MIXES = 500;
const LAPS = 80_000;
const RATE = 0.008;
/** The first layer moves by this share of a step, which is lost when the weights are rounded. */
const FROZEN = 1e-9;

const [from, out] = process.argv.slice(2);
const weights = loadWeights(from);
const shape = golfNetwork(golf4.slots);
const kernel = trainingKernel(shape);
kernel.weights.set(dequantize(shape, weights));
const random = new Random(1);
const [learner] = golfLearners(golf4);
const values = new Float64Array(MOST_MOVES);

const tables = Array.from({ length: MIXES }, () => {
  const rules = rulesOf(golf4, {
    ...(random.chance(0.9) && learner.drawRules?.(random)),
    ...(random.chance(0.4) && { players: 2 + random.below(5), knockPenalty: random.below(21) }),
    ...(random.chance(0.5) && { rounds: 1 }),
  });
  // Accumulators belong to a kernel object, so a copy of it has all of them free.
  return {
    cursor: new Cursor(golf4, rules),
    qFunction: new GolfQFunction(golf4.slots, rules, { ...kernel }),
  };
});

for (let lap = 0; lap < LAPS; lap++) {
  const { cursor, qFunction } = random.pick(tables);
  const openings: { inputs: Int32Array; output: number }[] = [];
  let sum = 0;
  for (cursor.start({ seed: random.nextSeed() }, []); openings.length < cursor.seats.length; ) {
    const [position, legal] = [cursor.position() as GolfPosition, cursor.legal()];
    qFunction.rate(position, legal, position, position, values, 0);
    const best = Math.max(...values.subarray(0, legal.length));
    if (position.phase === "draw") {
      sum += qFunction.chanceOf(best, position);
      const { count, output } = qFunction.listTurn(AMONG_EQUALS, position, kernel.inputs);
      openings.push({ inputs: kernel.inputs.slice(0, count), output });
    }
    cursor.play(legal[values.indexOf(best)]);
  }
  const step = (RATE * (1 - lap / LAPS) * (1 - sum)) / openings.length;
  for (const { inputs, output } of openings) {
    kernel.inputs.set(inputs);
    kernel.predict(inputs.length, output);
    kernel.correct(inputs.length, output, step * FROZEN, 1 / FROZEN);
  }
}

writeFile(out, encodeWeights({ header: weights.header, data: quantize(shape, kernel.weights) }));
