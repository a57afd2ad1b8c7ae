import { golf4, golf6, scat } from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { trainingKernel } from "../../../src/ai/network/kernel.js";
import { dequantize, loadKernel } from "../../../src/ai/network/weights.js";
import { Cursor } from "../../../src/core/cursor.js";
import { Referee } from "../../../src/core/referee.js";
import { FINAL, InputSum, PLAYING, Twists } from "../../../src/games/duel/ai/network.js";
import { MOST_MOVES } from "../../../src/games/duel/ai/q-function.js";
import { GolfQFunction, golfNetwork } from "../../../src/games/golf/ai/q-function.js";
import { SCAT_NETWORK } from "../../../src/games/scat/ai/features.js";
import { ScatQFunction } from "../../../src/games/scat/ai/q-function.js";
import { botsOf, DUELS, setupOf } from "../../support/duels.js";

const shapeOf = (game) => (game === scat ? SCAT_NETWORK : golfNetwork(game.slots));

function movesOf(setup, lineup, seed) {
  const referee = new Referee(setup.game, setup.rules);
  const moves = [];
  referee.start(lineup, seed);
  while (!referee.state.over) {
    moves.push(referee.ask());
    referee.play(moves.at(-1));
  }
  return moves;
}

describe.each(DUELS)("$name", (game) => {
  const short = game === scat ? { lives: 2 } : { rounds: 2 };

  test.each([2, 3, 6])("at a table of %i, every input is one that the network has", (players) => {
    const extreme =
      game === scat
        ? {}
        : {
            jokers: 4,
            kingValue: 50,
            jokerValue: -50,
            ...(game === golf4
              ? { decks: 2, knockPenalty: 9 }
              : { decks: 1, lastTurn: true, flipOnDrop: true }),
          };
    const setup = setupOf(game, { ...short, ...extreme, players });
    const shape = shapeOf(game);
    const kernel = loadKernel(shape, setup.weights);
    const seen = new Set();
    const note = (count) => {
      for (const input of kernel.inputs.subarray(0, count)) if (input < 2 ** 29) seen.add(input);
    };
    const watched = {
      inputs: kernel.inputs,
      unit: kernel.unit,
      sum: (to, from, count) => [note(count), kernel.sum(to, from, count)][1],
      evaluate: (from, count, output) => [note(count), kernel.evaluate(from, count, output)][1],
    };
    const qFunction =
      game === scat
        ? new ScatQFunction(setup.rules, watched)
        : new GolfQFunction(game.slots, setup.rules, watched);
    const values = new Float64Array(MOST_MOVES);
    const others = botsOf(setup, "memory");
    for (let seed = 0; seed < 3; seed++) {
      const lineup = Array.from({ length: players }, (_, seat) => others(seed + seat));
      const [first] = lineup;
      const tracker = game.positions(setup.rules).track();
      lineup[0] = {
        memory: first.memory,
        observe: (event) => [tracker.observe(event), first.observe?.(event)],
        choose(view, legal) {
          const position = tracker.position(view);
          for (const depth of [0, 1]) {
            qFunction.rate(position, legal, position, position, values, depth);
            expect(values.subarray(0, legal.length).some(Number.isNaN)).toBe(false);
          }
          return first.choose(view, legal);
        },
      };
      movesOf(setup, lineup, seed);
    }
    expect(Math.min(...seen)).toBe(0);
    expect(Math.max(...seen)).toBeLessThan(shape.inputs);
  });

  test("experts that share one network play as if each had its own", () => {
    const setup = setupOf(game, { ...short, players: 3 });
    const shared = botsOf(setup, "expert");
    const seats = [0, 1, 2];
    const apart = seats.map((seat) => botsOf(setup, "expert")(seat));
    expect(movesOf(setup, seats.map(shared), 1)).toEqual(movesOf(setup, apart, 1));
  });
});

test.each([
  [golf4, { knockPenalty: 10 }],
  [golf6, { lastTurn: true, flipOnDrop: true }],
  [scat, { players: 5 }],
])("%#: weights from before there were twists keep their outputs under one", (game, switches) => {
  const { weights, rules } = setupOf(game, switches, `${game.name}-2`);
  const shape = shapeOf(game);
  const kernel = loadKernel(shape, weights);
  const outputs = (ofRules, players) => {
    const twists = new Twists(shape, ofRules);
    twists.seat(players);
    const sum = new InputSum(kernel, twists).open(PLAYING);
    const extra = twists.echo(Int32Array.of(10));
    return [PLAYING, FINAL].map((stage) => sum.output(twists.firstOutput + stage, extra));
  };
  const usual = outputs([], 2);
  expect(usual).not.toContain(0);
  expect(outputs(game === scat ? [] : [true, true], rules.players)).toEqual(usual);
});

test("an expert whose first draw was made for it places the card as a fresh one would", () => {
  const setup = setupOf(golf6);
  const placed = (seed, flipsItself) => {
    const referee = new Referee(golf6, setup.rules);
    referee.start([0, 1].map(botsOf(setup, "expert", { depth: 0 })), seed);
    for (let flip = 0; flip < 4; flip++) referee.play(flipsItself ? referee.ask() : referee.legal()[0]);
    referee.play(referee.parseMove("take"));
    return referee.ask();
  };
  for (let seed = 0; seed < 10; seed++) expect(placed(seed, true)).toBe(placed(seed, false));
});

test.each([
  [golf4, { knockPenalty: 10 }],
  [golf4, { knockPenalty: 20, players: 6, kingValue: 13 }],
  [golf6, { lastTurn: true, flipOnDrop: true, players: 6 }],
  [scat, { players: 6 }],
])("%#: under every twist, 16-bit sums give the values that floats do", (game, switches) => {
  const setup = setupOf(game, { ...switches, ...(game === scat ? { lives: 1 } : { rounds: 3 }) });
  const floats = trainingKernel(shapeOf(game));
  floats.weights.set(dequantize(shapeOf(game), setup.weights));
  const qFunctions = [loadKernel(shapeOf(game), setup.weights), floats].map((kernel) =>
    game === scat
      ? new ScatQFunction(setup.rules, kernel)
      : new GolfQFunction(game.slots, setup.rules, kernel),
  );
  const cursor = new Cursor(game, setup.rules);
  let furthest = 0;
  for (cursor.start({ seed: 1 }, cursor.seats.map(botsOf(setup, "expert"))); !cursor.state.over; ) {
    const [played, exact] = qFunctions.map((qFunction) => {
      const [position, values] = [cursor.position(), new Float64Array(MOST_MOVES)];
      qFunction.rate(position, cursor.legal(), position, position, values, 0);
      return values;
    });
    furthest = Math.max(furthest, ...played.map((value, move) => Math.abs(value - exact[move])));
    cursor.play(cursor.ask());
  }
  expect(furthest).toBeLessThan(0.001);
});
