import { expect, test } from "vitest";
import { Reviewer } from "../../../src/ai/review/reviewer.js";
import { golf4, golf6, scat, scoundrel } from "../../../src/bot.js";
import { type AnyGame, MOVE_CODES, rulesOf } from "../../../src/core/game.js";
import type { Evaluator } from "../../../src/core/kit/evaluator.js";
import { Random } from "../../../src/core/random.js";
import { Referee } from "../../../src/core/referee.js";

const GAMES = 150;

/** As wrong as an evaluator can be: it likes a position for having high cards on show. */
function snobOf(game: AnyGame, rules: object): Evaluator {
  const positions = game.positions?.(rules);
  const state = game.create(rules);
  const legal = new Uint8Array(MOVE_CODES);
  const estimate = (position: unknown) => {
    const {
      room = [],
      mine = [],
      drawn = -1,
    } = position as { room?: number[]; mine?: number[]; drawn?: number };
    const chance = [...room, ...mine, drawn].filter((card) => card > 26 && card < 52).length / 7;
    positions?.sample(position, new Random(), state);
    return [...legal.subarray(0, state.legalMoves(legal))].map((move) => ({ move, chance, exact: true }));
  };
  return { estimate, evaluate: estimate };
}

test.each([
  [scoundrel, { health: 60 }],
  [golf4, { rounds: 2 }],
  [golf6, { rounds: 1 }],
  [scat, { lives: 2 }],
  [golf4, { rounds: 2, players: 4 }],
  [scat, { lives: 1, players: 3 }],
] as [AnyGame, object][])("luck averages 0 whatever the evaluator thinks, in game %#", (game, changes) => {
  const rules = rulesOf(game, changes);
  const reviewer = new Reviewer({ game, rules }, snobOf(game, rules), undefined, "quick");
  const referee = new Referee(game, rules);
  const random = new Random(1);
  const lucks = Array.from({ length: GAMES }, (_, seed) => {
    const moves: number[] = [];
    referee.start([], seed);
    while (!referee.state.over) {
      moves.push(random.pick(referee.legal()));
      referee.play(moves[moves.length - 1]);
    }
    return reviewer.luckOf({ seed, moves }, seed % referee.seats)[0];
  });
  const mean = lucks.reduce((sum, luck) => sum + luck) / GAMES;
  const spread = Math.sqrt(lucks.reduce((sum, luck) => sum + luck * luck, 0) / GAMES);
  expect(spread).toBeGreaterThan(0.1);
  expect(Math.abs(mean)).toBeLessThan((3 * spread) / Math.sqrt(GAMES));
});

test("a game that was left before its fatal card has the luck of the whole game", () => {
  const rules = rulesOf(scoundrel);
  const reviewer = new Reviewer({ game: scoundrel, rules }, snobOf(scoundrel, rules));
  const { cursor } = reviewer;
  for (cursor.start({ seed: 1 }); !cursor.state.over; ) cursor.play(cursor.legal().at(-1) as number);
  const { moves } = cursor;
  const [whole, left] = [moves, moves.slice(0, -1)].map((some) =>
    reviewer.review({ seed: 1, moves: some }, 0),
  );
  expect([whole.result?.share, left.result, left.luck]).toEqual([0, undefined, whole.luck]);
  expect(left.luck[0]).not.toBe(0);
});
