import { expect, test } from "vitest";
import { tdLearner } from "../../src/ai/learning/td-learner.js";
import { Trace } from "../../src/ai/learning/trace.js";
import { logistic } from "../../src/ai/math.js";
import { scat } from "../../src/bot.js";
import { rulesOf } from "../../src/core/game.js";
import { Random } from "../../src/core/random.js";

test("each afterstate's target mixes the next estimate with later ones by λ, and leaves luck out", () => {
  const steps: number[] = [];
  const kernel = {
    inputs: new Int32Array(1),
    predict: () => 0,
    correct: (_count, _output, step) => steps.push(step),
  };
  const trace = new Trace(kernel, { scale: "points", lambda: 0.5 });
  trace.rate = 1;
  trace.add(1, 0, 2);
  trace.addLuck(1);
  trace.add(1, 0, 4, 5);
  trace.close(10);
  // The last is 6 short of the result. The first is set against the best move's 5, half of that 6, and its luck.
  expect(steps).toEqual([10 - 4, 5 + 3 + 1 - 2]);
});

test("a network with one input learns each seat's share of the win", () => {
  const shape = { name: "flat", inputs: 1, first: 32, second: 0, outputs: 1, fractionBits: 10 } as const;
  let chance = () => 0;
  const learner = tdLearner({
    ...{ game: scat, shape, bot: "none", measure: "", defaultGames: 0, lessonGames: 0 },
    ...{ scale: "log-odds", lambda: 1, spreads: { first: 1, output: 1 }, rate: ({ pace }) => 0.002 * pace },
    student: (_rules, kernel) => ({
      begin({ trace, random }) {
        kernel.inputs[0] = 0;
        chance = () => logistic(kernel.predict(1, 0));
        trace.add(1, 0, chance());
        return { choose: (_view, legal) => random.pick(legal) };
      },
    }),
  });
  const rules = rulesOf(scat, { lives: 1 });
  const trainer = learner.create(rules, []);
  trainer.parameters.set(learner.initialize(rules, new Random(3)).map((weight) => weight + 0.25));
  trainer.teach({ seed: 1, from: 0, to: 1, total: 2000, lessons: 1, pace: 1 });
  expect(chance()).not.toBeCloseTo(0.5, 1);
  trainer.teach({ seed: 1, from: 1, to: 1000, total: 2000, lessons: 1, pace: 1 });
  const { games } = trainer.teach({ seed: 1, from: 1000, to: 2000, total: 2000, lessons: 1, pace: 0.1 });
  expect(games).toBe(1000);
  expect(chance()).toBeCloseTo(0.5, 1);
});
