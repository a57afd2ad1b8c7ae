// Golf and Scat for more than two. The showdowns and deals are worked out from the rules.
import { describe, expect, test } from "vitest";
import { checkConformance } from "../../src/commands/check/conformance/suite.js";
import { DRAW, LOSS, rulesOf, WIN } from "../../src/core/game.js";
import { formatCards, parseCards } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";
import { placeOf } from "../../src/core/seats.js";
import { starterAfter } from "../../src/games/duel/rules/starter.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { STRATEGIES } from "../../strategies/index.js";
import { botsOf, play } from "../support/play.js";

const bundled = (game, name, switches) =>
  botsOf(
    STRATEGIES.find((each) => each.name === name && each.games.includes(game.name)),
    game,
    {},
    switches,
  );

describe("four-card Golf for three", () => {
  /** The layouts are worth 10, 10 and 22. */
  const DEAL = "AC 2C 3C 4C  AD 2D 3D 4D  4H 5H 6H 7H  9S  TS JS QS";
  const THREE = { players: 3 };

  test("each seat is dealt its cards in turn, and sees the others from the next on", () => {
    const game = play(golf4, DEAL, "take put1", THREE);
    expect(formatCards(game.state.layouts[2].cards)).toBe("4H 5H 6H 7H");
    expect(game.view()).toMatchObject({ seat: 2, opponents: [3, 1], topDiscard: "AC", totals: [0, 0, 0] });
  });

  test("after a knock every other player has one turn, and may not knock", () => {
    const game = play(golf4, DEAL, "stock drop knock", THREE);
    expect([game.legal, game.view()]).toMatchObject(["stock take", { seat: 3, lastTurn: true, knocker: 2 }]);
    expect(game.go("stock drop").view()).toMatchObject({ seat: 1, lastTurn: true, mayKnock: false });
    expect(game.go("stock drop").scores).toEqual([10, 10, 22]);
    expect([0, 1, 2].map((seat) => game.state.outcome(seat))).toEqual([DRAW, DRAW, LOSS]);
  });

  test("the penalty falls on a knocker who is not lower than everybody", () => {
    const rules = { ...THREE, knockPenalty: 5 };
    expect(play(golf4, DEAL, "knock stock drop stock drop", rules).scores).toEqual([15, 10, 22]);
    expect(play(golf4, DEAL, "knock stock put1 stock drop", rules).scores).toEqual([10, 19, 22]);
  });
});

describe("six-card Golf for three", () => {
  const OPENING = "flip1 flip2 flip1 flip2 flip1 flip2";
  const goOut = (switches) => {
    const game = play(golf6, 1, OPENING, { players: 3, rounds: 1, ...switches });
    return game
      .go([3, 4, 5].map((slot) => `stock put${slot} stock drop stock drop`).join(" "))
      .go("stock put6");
  };

  test("the opening flips go round the table, two at a time", () => {
    const game = play(golf6, 1, "", { players: 3 });
    expect(OPENING.split(" ").map((move) => game.go(move).state.seat)).toEqual([0, 1, 1, 2, 2, 0]);
  });

  test("an open layout ends the round at once, or under lastTurn after a turn for each other player", () => {
    expect(goOut({}).state.over).toBe(true);
    const game = goOut({ lastTurn: true });
    expect([game.go("stock drop").state.over, game.go("stock drop").state.over]).toEqual([false, true]);
  });
});

test.each([
  [golf4, { players: 6 }, 54],
  [golf4, { decks: 2, jokers: 3 }, 110],
  [golf6, { players: 4 }, 54],
  [golf6, { players: 5 }, 108],
  [golf6, { players: 6, decks: 1 }, 54],
])("%#: the size of the deck", (game, switches, cards) => {
  expect(game.deck(rulesOf(game, switches))).toHaveLength(cards);
});

test("fourValue is what four alike score", () => {
  expect(golf4.scoreCards(parseCards("KC KD KH KS"), rulesOf(golf4, { fourValue: -20 }))).toBe(-20);
});

test.each([
  ["alternate", [5, 1, 9], 2],
  ["first", [5, 1, 9], 0],
  ["loser", [9, 1, 5], 0],
  ["loser", [9, 9, 1], 2],
  ["winner", [5, 1, 9], 1],
  ["winner", [1, 1, 9], 2],
] as const)("starter=%s after the second seat started a round of %j", (rule, points, next) => {
  expect(starterAfter(rule, 1, points)).toBe(next);
});

describe("Scat for four", () => {
  const KNOCK = "knock stand stand stand";

  test.each([
    ["25, 20, 20, 28", "KC QC 5C  KD QD 2S  KH QH 3S  KS QS 8S", {}, [0, 1, 1, 0]],
    ["19, 20, 20, 28", "KC 9C 2D  KD QD 2S  KH QH 3S  KS QS 8S", {}, [2, 0, 0, 0]],
    ["20, 20, 24, 28", "KC QC 2D  KD QD 2S  KH QH 4H  KS QS 8S", {}, [0, 1, 0, 0]],
    ["20, 20, 24, 28", "KC QC 2D  KD QD 2S  KH QH 4H  KS QS 8S", { knockTie: "draw" }, [0, 0, 0, 0]],
  ])("a showdown of %s", (_, hands, switches, losses) => {
    expect(play(scat, `${hands} 7C 6C`, KNOCK, { players: 4, ...switches }).scores).toEqual(losses);
  });

  test("a 31 after a knock costs everybody else a loss, before the fourth has had a turn", () => {
    const deal = "KC QC 7C  KD QD 2D  KH QH 2S  KS QS JS  AH 6C";
    expect(play(scat, deal, "knock stand take 2S", { players: 4 }).scores).toEqual([1, 1, 0, 1]);
  });

  test("two who are dealt 31 both escape", () => {
    const deal = "KC QC AC  KD QD 2D  KH QH AH  KS QS JS  7C 6C";
    expect(play(scat, deal, "", { players: 4 }).scores).toEqual([0, 1, 0, 1]);
  });

  test("a last turn that empties the stock costs nobody a loss while another is owed", () => {
    const deal = "KC 9C 2D  KD QD 2S  KH QH 3S  KS QS 8S  7C 6C";
    expect(play(scat, deal, "knock stock 6C", { players: 4 }).scores).toEqual([0, 0, 0, 0]);
    expect(play(scat, deal, "knock stand stand stock 6C", { players: 4 }).scores).toEqual([2, 0, 0, 0]);
  });

  test.each(["alternate", "first", "loser", "winner"])(
    "players go out for good, and are placed by when (starter=%s)",
    (starter) => {
      const switches = { players: 4, lives: 2, starter };
      const referee = new Referee(scat, rulesOf(scat, switches));
      const makers = [0, 1, 2, 3].map(() => bundled(scat, "random", switches));
      for (let seed = 0; seed < 40; seed++) {
        const losses = [0, 0, 0, 0];
        const outAfter = [Infinity, Infinity, Infinity, Infinity];
        const told = { rounds: 0, out: [] as number[], actedWhileOut: 0 };
        const observe = ({ kind, actor, points }) => {
          if (told.out.includes(actor)) told.actedWhileOut++;
          if (kind === "round") told.rounds++;
          if (kind === "out") told.out.push(actor);
          if (kind === "score") losses[actor] += points;
          if (kind === "score" && losses[actor] >= 2) outAfter[actor] = told.rounds;
        };
        referee.start(
          makers.map((make, seat) => ({ ...make(4 * seed + seat), ...(seat === 0 && { observe }) })),
          seed,
        );
        referee.playOut();
        const { state } = referee;
        const count = (test) => outAfter.filter(test).length;
        const places = outAfter.map(
          (mine) => count((other) => other > mine) + (count((other) => other === mine) + 1) / 2,
        );
        expect(losses.map((_, seat) => placeOf(scat, state, seat, 4))).toEqual(places);
        expect(losses.map((_, seat) => state.outcome(seat))).toEqual(
          losses.map((lost) => (lost < 2 ? WIN : LOSS)),
        );
        expect(count((round) => round === Infinity)).toBe(1);
        expect(told).toMatchObject({
          actedWhileOut: 0,
          out: { length: count((round) => round < told.rounds) },
        });
        for (const seat of told.out) expect(state.view(seat).hand).toEqual([]);
      }
    },
  );
});

describe.each([golf4, golf6, scat])("$name", (game) => {
  const short = game === scat ? { lives: 2 } : { rounds: 2 };

  test.each([3, 6])("conforms with %i players: no seat learns what only another saw", (players) => {
    expect(
      checkConformance(game, players, { games: 2, rules: { ...short, players, turnLimit: 60 } }),
    ).toEqual([]);
  });

  test("between rounds, the seats' chances add up to 1, and the lower total has the better one", () => {
    const switches = { players: 4 };
    const referee = new Referee(game, rulesOf(game, switches));
    const { state } = referee;
    referee.start(
      [0, 1, 2, 3].map((seat) => bundled(game, "random", switches)(seat)),
      1,
    );
    while (state.rounds < 4) referee.play(referee.ask());
    const byTotal = [0, 1, 2, 3].sort((a, b) => state.score(a) - state.score(b));
    const chances = byTotal.map((seat) => game.positions(state.rules).betweenRounds(state, seat));
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 1);
    expect(chances[0]).toBeGreaterThan(chances[3]);
  });

  test("memory beats three random players", () => {
    const switches = { players: 4 };
    const referee = new Referee(game, rulesOf(game, switches));
    const makers = ["random", "memory", "random", "random"].map((name) => bundled(game, name, switches));
    let wins = 0;
    for (let seed = 0; seed < 40; seed++) {
      referee.start(
        makers.map((make, seat) => make(4 * seed + seat)),
        seed,
      );
      referee.playOut();
      if (referee.state.outcome(1) === WIN) wins++;
    }
    // A fair share is 10, give or take 3.
    expect(wins).toBeGreaterThan(25);
  });
});
