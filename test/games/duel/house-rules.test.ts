import { golf4, golf6, parseCards, rulesOf, scat } from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { botsOf, DUELS, moveAfter, setupOf } from "../../support/duels.js";
import { play } from "../../support/play.js";

test("twoValue sets a two's points, and twos still pair", () => {
  const score = (cards) => golf6.scoreCards(parseCards(cards), rulesOf(golf6, { twoValue: -2 }));
  expect(score("2C KD 9H 5S KS 9D")).toBe(3);
  expect(score("2C KD 9H 2S KS 9D")).toBe(0);
});

test.each([
  ["lower", "2C 3C 4C 5C 6D 7D 8D 9D KH AS", "knock stock drop", [14, 30]],
  ["level", "2C 3C 4C 5C 2D 3D 4D 5D KH AS", "knock stock drop", [19, 14]],
  ["higher", "2C 3C 4C 5C 6D 7D 8D 9D KH AS JS", "stock drop knock stock drop", [14, 35]],
])("knockPenalty, when the knocker is %s", (_, deal, moves, scores) => {
  expect(play(golf4, deal, moves, { knockPenalty: 5 }).scores).toEqual(scores);
});

test("at the turn limit, only a knocker pays knockPenalty", () => {
  const deal = "2C 3C 4C 5C 6D 7D 8D 9D KH AS JS";
  const after = (last) =>
    play(golf4, deal, `${"stock drop ".repeat(9)} ${last}`, { knockPenalty: 5, turnLimit: 10 });
  expect(after("stock drop").scores).toEqual([14, 30]);
  expect(after("knock").scores).toEqual([14, 35]);
});

test("the expert knocks less under knockPenalty", () => {
  const nears = ["AC 2C", "AC 3C", "2C 3C", "2C 4C", "3C 4C", "4C 5C", "KC AC", "KC 3C"];
  const knocks = (switches) => {
    const setup = setupOf(golf4, switches);
    const experts = botsOf(setup, "expert");
    const moves = "take put1 stock put1 stock put2 stock put2";
    return nears.filter(
      (near) => moveAfter(setup, experts(1), `9C 8C ${near} 9D 8D 6D 7D AH 2H 2S 3H`, moves) === "knock",
    ).length;
  };
  expect(knocks({ knockPenalty: 50 })).toBeLessThan(knocks({}));
});

describe("flipOnDrop", () => {
  const DEAL = "2C 3C 4C 5C 6C 7C  5D 6D 7D 8D 9D TD  KH  QS QH QD QC JS JH JD JC";
  const start = (moves) => play(golf6, DEAL, `flip1 flip2 flip1 flip2 ${moves}`, { flipOnDrop: true });

  test("a drop is followed by a flip in the same turn", () => {
    const game = start("stock drop");
    expect([game.legal, game.state.seat, game.state.turns]).toEqual(["flip3 flip4 flip5 flip6", 0, 0]);
    expect(game.go("flip5").view()).toMatchObject({
      phase: "draw",
      turn: 1,
      theirs: ["2C", "3C", "??", "??", "6C", "??"],
    });
  });

  test("the flip can end the round", () => {
    const turns = [3, 3, 4, 4, 5, 5, 6].map((slot) => `stock drop flip${slot}`);
    expect(start(turns.join(" ")).scores).toEqual([27, 45]);
  });

  test("greedy turns up its lowest face-down slot", () => {
    const setup = setupOf(golf6, { flipOnDrop: true });
    expect(moveAfter(setup, botsOf(setup, "greedy")(1), DEAL, "flip1 flip3 flip1 flip2 stock drop")).toBe(
      "flip2",
    );
  });
});

describe.each(DUELS)("$name", (game) => {
  test.each([
    ["alternate", (started) => 1 - started],
    ["first", () => 0],
    ["loser", (started, loser) => loser ?? 1 - started],
    ["winner", (started, loser) => 1 - (loser ?? started)],
  ])("starter=%s", (starter, expected) => {
    const setup = setupOf(game, { starter, turnLimit: 10 });
    const referee = new Referee(game, setup.rules);
    const bots = [botsOf(setup, "greedy"), botsOf(setup, "greedy")];
    let ties = 0;
    for (let seed = 0; seed < 30; seed++) {
      const rounds = [];
      const observe = ({ kind, mine, points }) => {
        if (kind === "round") rounds.push({ started: mine ? 0 : 1, points: [] });
        if (kind === "score") rounds.at(-1).points[mine ? 0 : 1] = points;
      };
      referee.start([{ ...bots[0](0), memory: { observe } }, bots[1](0)], seed);
      referee.playOut();
      const losers = rounds.map(({ points: [first, second] }) =>
        first === second ? undefined : +(second > first),
      );
      ties += losers.filter((loser) => loser === undefined).length;
      const due = rounds.map(({ started }, round) => expected(started, losers[round]));
      expect(rounds.map(({ started }) => started)).toEqual([0, ...due.slice(0, -1)]);
    }
    expect(ties).toBeGreaterThan(0);
  });

  test.each([
    ["replaces its cards", (view) => Object.assign(view, { mine: [], theirs: [], hand: [] })],
    [
      "overwrites its cards",
      (view) => [view.mine, view.theirs, view.hand].map((cards) => cards?.fill(0).push(0)),
    ],
    ["freezes the layouts", (view) => [view.mine, view.theirs].map(Object.freeze)],
    ["empties the legal moves", (_, legal) => legal.splice(0)],
  ])("a bot that %s does not change what the other seat is shown, then or in the next match", (_, spoil) => {
    const shownWith = (meddle) => {
      const referee = new Referee(game, rulesOf(game, game === scat ? {} : { rounds: 2 }));
      const shown = [];
      const watcher = {
        choose(view, legal) {
          shown.push(JSON.stringify([view, legal]));
          return legal[shown.length % legal.length];
        },
      };
      let calls = 0;
      const meddler = {
        choose(view, legal) {
          const move = legal[calls++ % legal.length];
          meddle(view, legal);
          return move;
        },
      };
      for (const seats of [
        [meddler, watcher],
        [watcher, meddler],
      ]) {
        referee.start([seats[0], seats[1]], 3);
        referee.playOut();
      }
      return shown;
    };
    expect(shownWith(spoil)).toEqual(shownWith(() => {}));
  });
});
