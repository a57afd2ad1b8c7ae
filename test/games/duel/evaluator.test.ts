import { golf4, golf6, scat } from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { Cursor } from "../../../src/core/cursor.js";
import { Referee } from "../../../src/core/referee.js";
import { winShare } from "../../../src/core/seats.js";
import { golfEvaluator } from "../../../src/games/golf/ai/evaluator.js";
import { scatEvaluator } from "../../../src/games/scat/ai/evaluator.js";
import { botsOf, DUELS, setupOf } from "../../support/duels.js";

const fieldsOf = (text) => Object.fromEntries(text.split(",").map((pair) => pair.split("=")));

function analyse(game, switches = {}) {
  const part = game === scat ? scatEvaluator : golfEvaluator(game);
  const setup = setupOf(game, switches, part.weights);
  const evaluator = part.create(setup);
  const positions = game.positions(setup.rules);
  const read = (text) => positions.read(fieldsOf(text));
  const chances = (text) =>
    Object.fromEntries(
      evaluator.evaluate(read(text)).map(({ move, ...entry }) => [game.formatMove(move), entry]),
    );
  return { setup, evaluator, positions, read, chances };
}

test("going out in the last round of six-card Golf is exact", () => {
  const text = "mine=5C+KD+3H+5H+2S+??,theirs=4C+9D+AH+4S+??+??,discards=QS+JD+8C,drawn=6D";
  const { put6, drop } = analyse(golf6, { rounds: 1 }).chances(text);
  expect(put6.exact).toBe(true);
  expect(put6.chance).toBeCloseTo(1470 / 1640, 12);
  expect(drop.exact).toBe(false);
  expect(analyse(golf6, { rounds: 2 }).chances(text).put6.exact).toBe(false);
});

test("a last turn against a layout in sight is exact for a draw too", () => {
  // 7 points against 6, unless the 7 goes. Of the 46 unseen cards, 2 jokers, 3 kings, 3 aces, 3 twos, 3 threes, 4 fours
  // and 2 fives win, and so do the 3 sevens, by pairing. The 4 sixes tie.
  const text = "mine=5C+5D+KH+7S,theirs=AC+2D+3H+XX,discards=9H,lastTurn=true";
  const { stock, take } = analyse(golf4, { rounds: 1, jokers: 3, jokerValue: 0 }).chances(text);
  expect(stock.exact).toBe(true);
  expect(stock.chance).toBeCloseTo((23 + 4 / 2) / 46, 12);
  expect(take).toEqual({ chance: 0, exact: true });
});

test("a knocker's penalty decides an ending", () => {
  const text = "mine=5C+5D+KH+9S,theirs=AC+2D+3H+KS,discards=9H,drawn=6S,lastTurn=true";
  expect(analyse(golf4, { rounds: 1 }).chances(text).put4).toEqual({ chance: 0.5, exact: true });
  expect(analyse(golf4, { rounds: 1, knockPenalty: 1 }).chances(text).put4).toEqual({
    chance: 1,
    exact: true,
  });
});

test("an ending that depends on cards which the opponent chose is not called exact", () => {
  const { chances } = analyse(golf4, { rounds: 2 });
  const text = "mine=5C+5D+KH+9S,discards=9H,drawn=6S,lastTurn=true,round=2";
  expect(chances(text).put4.exact).toBe(false);
  expect(chances(`${text},theirTotal=20`).put4).toEqual({ chance: 1, exact: true });
});

test("at a table of three, only the last of the last turns is exact, and a tie shares the win", () => {
  const { chances } = analyse(golf4, { rounds: 1, players: 3 });
  const text = "mine=5C+5D+KH+9S,theirs=AC+2D+3H+KS,theirs2=AD+2H+3S+KC,discards=9H,drawn=6S,lastTurn=true";
  expect(chances(`${text},knocker=1`).put4).toEqual({ chance: 1 / 3, exact: true });
  expect(chances(`${text},knocker=2`).put4.exact).toBe(false);
});

test("31 wins a match of three only if it takes both other players' last lives", () => {
  const { chances } = analyse(scat, { players: 3 });
  const text = "hand=KH+QH+2C,discards=AH,theirTotal=3";
  expect(chances(`${text},theirTotal2=3`).take).toEqual({ chance: 1, exact: true });
  expect(chances(`${text},theirTotal2=2`).take.exact).toBe(false);
});

test("a showdown of three in Scat is exact if no hidden card can change it", () => {
  const { chances } = analyse(scat, { players: 3 });
  const text = "theirs=KS+QS+??,theirs2=KD+9D+??,discards=3D,lastTurn=true,knocker=1,myTotal=3";
  // The others hold at least 20 and 19.
  expect(chances(`hand=KH+8H+2C,${text}`).stand).toEqual({ chance: 0, exact: true });
  expect(chances(`hand=KH+QH+2C,${text}`).stand.exact).toBe(false);
});

test("Scat's endings", () => {
  const { chances } = analyse(scat);
  expect(chances("hand=KH+QH+2C,discards=AH,theirTotal=3").take).toEqual({ chance: 1, exact: true });
  expect(chances("hand=KH+QH+2C,discards=AH,theirTotal=2").take.exact).toBe(false);
  // 20 against a known 27 needs an 8, 9, 10, jack or ace of hearts, of 45 unseen cards.
  const last = chances("hand=KH+QH+2C,theirs=KS+QS+7S,discards=3D,lastTurn=true,myTotal=3,theirTotal=3");
  expect(last.stock.chance).toBeCloseTo(5 / 45, 12);
  expect(last.stand).toEqual({ chance: 0, exact: true });
  expect(chances("hand=KH+QH+2C,discards=3D,lastTurn=true,myTotal=3,theirTotal=3").stand.exact).toBe(false);
});

describe.each([
  ...DUELS.map((game) => [game, game === scat ? {} : { rounds: 4 }]),
  [golf4, { players: 4, rounds: 2 }],
  [golf6, { players: 5, lastTurn: true, rounds: 2 }],
  [scat, { players: 4, lives: 2 }],
  [golf4, { knockPenalty: 10, starter: "loser", twoValue: -2, rounds: 3 }],
  [golf6, { flipOnDrop: true, returnDiscard: true, lastTurn: true, rounds: 3 }],
])("%# the evaluator", (game, switches) => {
  test("lists the legal moves, and likes best the one that the expert plays", () => {
    const { setup, evaluator, positions } = analyse(game, switches);
    const referee = new Referee(game, setup.rules);
    const { state } = referee;
    const [experts, others] = [botsOf(setup, "expert"), botsOf(setup, "memory")];
    for (let seed = 0; seed < 4; seed++) {
      const [expert, tracker] = [experts(seed), positions.track()];
      const observe = (event) => [expert, tracker].map((observer) => observer.observe(event));
      const opponents = Array.from({ length: setup.rules.players - 1 }, (_, seat) => others(seed + seat));
      referee.start([{ ...expert, observe }, ...opponents], seed);
      while (!state.over) {
        const move = referee.ask();
        if (state.seat === 0) {
          const position = positions.read(positions.write(tracker.position(state.view(0))));
          const entries = evaluator.estimate(position);
          expect(entries.map((entry) => entry.move)).toEqual(referee.legal());
          expect(entries.every(({ chance }) => chance >= 0 && chance <= 1)).toBe(true);
          const best = Math.max(...entries.map(({ chance }) => chance));
          expect(entries.find((entry) => entry.move === move).chance).toBe(best);
        }
        referee.play(move);
      }
    }
  });
});

test("a lead in the match counts, and counts for more near its end", () => {
  const { chances } = analyse(golf4);
  const chance = (more) => chances(`mine=??+??+4C+5C,discards=9H,${more}`).stock.chance;
  expect(chance("round=2,myTotal=5,theirTotal=15")).toBeGreaterThan(0.6);
  expect(chance("round=9,myTotal=40,theirTotal=50")).toBeGreaterThan(
    chance("round=2,myTotal=5,theirTotal=15"),
  );
  expect(chance("round=9,myTotal=40,theirTotal=100")).toBeGreaterThan(0.999);
});

test("a reason gives what a player could count", () => {
  const reason = (game, text, better, worse) => {
    const { evaluator, read } = analyse(game);
    const position = read(text);
    const moves = evaluator.estimate(position).map(({ move }) => move);
    const named = (name) => moves.find((move) => game.formatMove(move) === name);
    return evaluator.explain(position, named(better), named(worse));
  };
  expect(reason(golf4, "mine=AC+3D+4C+QH,discards=9H,drawn=2S", "put4", "drop")).toBe(
    "put4 leaves you an expected 10 points and discards QH, while drop leaves you an expected 18 points and discards 2S.",
  );
  expect(reason(golf4, "mine=AC+3D+4C+QH,discards=9H,drawn=2S", "drop", "put4")).toMatch(
    /18 points .* 10 points .*\. The first counts worse now/,
  );
  expect(reason(scat, "hand=KH+9H+2C,discards=8H,lastTurn=true", "stock", "take")).toMatch(
    /hand of 27\. The first is worse on average/,
  );
  expect(reason(scat, "hand=KH+9H+2C,discards=8H", "take", "stock")).toMatch(
    /^take makes a hand of 27, while stock improves your 19 with 10 of the 48 unseen cards/,
  );
});

test.each([
  [golf4, {}],
  [golf4, { rounds: 1, players: 3, knockPenalty: 20 }],
  [golf4, { rounds: 2, players: 6 }],
  [golf6, { rounds: 1, players: 4, lastTurn: true }],
  [scat, { lives: 1, players: 5 }],
  [scat, { starter: "first" }],
])("%#: at a table of experts, the seats' opening chances add up to 1", (game, switches) => {
  const DEALS = 150;
  const { setup, evaluator } = analyse(game, switches);
  const cursor = new Cursor(game, setup.rules);
  const experts = botsOf(setup, "expert", { depth: 0 });
  let sum = 0;
  for (let seed = 0; seed < DEALS; seed++) {
    cursor.start({ seed }, cursor.seats.map(experts));
    const waiting = new Set(cursor.seats);
    while (waiting.size > 0 && !cursor.state.over) {
      if (waiting.delete(cursor.state.seat))
        sum += Math.max(...evaluator.estimate(cursor.position()).map(({ chance }) => chance));
      cursor.play(cursor.ask());
    }
    for (const seat of waiting) sum += winShare(cursor.state, seat, cursor.seats.length);
  }
  // Three points for each seat.
  expect(Math.abs(sum / DEALS - 1) / cursor.seats.length).toBeLessThan(0.03);
});
