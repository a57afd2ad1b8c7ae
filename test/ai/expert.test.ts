import { describe, expect, test, vi } from "vitest";
import dungeon, { strategies } from "../../examples/dungeon.js";
import tricks from "../../examples/tricks.js";
import twentyOne, { total } from "../../examples/twenty-one.js";
import { dial } from "../../src/ai/expert/dial.js";
import { expertEvaluator } from "../../src/ai/expert/evaluator.js";
import { expertLearner, rangeOf } from "../../src/ai/expert/learner.js";
import { expert, loadLines, shapeOf, surveyIn } from "../../src/ai/expert/player.js";
import { findSuits } from "../../src/ai/expert/suits.js";
import { readingOf, surveyOf } from "../../src/ai/expert/survey.js";
import { layoutOf } from "../../src/ai/network/shape.js";
import { rankOf, standardDeck } from "../../src/core/cards.js";
import { Cursor } from "../../src/core/cursor.js";
import { type AnyGame, rulesOf, WIN } from "../../src/core/game.js";
import { formatCards, parseCards } from "../../src/core/notation.js";
import { Random } from "../../src/core/random.js";
import { prepareBots, type Strategy } from "../../src/core/strategy.js";
import type { Weights } from "../../src/core/weights.js";

const LESSON = 200;

function trained(game: AnyGame, games: number, greedy?: Strategy): Weights {
  const rules = rulesOf(game);
  const learner = expertLearner(game, greedy);
  const trainer = learner.create(rules, []);
  trainer.parameters.set(learner.initialize(rules, new Random(1)));
  for (let from = 0; from < games; from += LESSON) {
    const to = Math.min(games, from + LESSON);
    trainer.teach({ seed: 1, from, to, total: games, lessons: 1, pace: 1 - from / games });
  }
  const { data, details } = learner.export(rules, trainer.parameters);
  return {
    header: { game: game.name, rules, range: {}, network: learner.network, command: "", details },
    data,
  };
}

function wholeDeal(top: string): string {
  return `${top} ${formatCards(standardDeck().filter((card) => !parseCards(top).includes(card)))}`;
}

/** By move, for the seat to move after `moves`. */
function adviceOf(game: AnyGame, weights: Weights, deal: string, moves: string[] = [], changes = {}) {
  const rules = rulesOf(game, changes);
  const cursor = new Cursor(game, rules).start({ seed: 0, deal: parseCards(deal) }).playWritten(moves);
  const chances = expertEvaluator.create({ game, rules, weights }).evaluate(cursor.position());
  return Object.fromEntries(chances.map(({ move, ...rest }) => [game.formatMove(move), rest]));
}

/** The dungeon, in which a die may cost health after some moves. */
function withDie(costOf: (state, move: number, roll: number) => number): AnyGame {
  const create = (rules) => {
    const state = dungeon.create(rules);
    const { play, redeal, copyFrom } = Object.getPrototypeOf(state);
    return Object.assign(state, {
      die: 1,
      play(move: number) {
        play.call(state, move);
        const health = state.hero.health - costOf(state, move, state.die);
        state.hero = { ...state.hero, health };
        state.over ||= health <= 0;
      },
      redeal(seat: number, random: Random) {
        redeal.call(state, seat, random);
        state.die = 1 + random.below(6);
      },
      copyFrom(other) {
        copyFrom.call(state, other);
        state.die = other.die;
      },
    });
  };
  return { ...dungeon, create };
}

const trappedExit = withDie((state, _move, roll) =>
  state.over && state.hero.health > 0 && roll === 6 ? 2 : 0,
);

test("a survey finds luck that only a win's score shows", () => {
  expect(surveyOf(trappedExit, { health: { min: 90, max: 99 } }, () => undefined).luck.endings).toBe(true);
});

test("where a die follows some moves, the network is told the card that was played, and the health after other moves", () => {
  const isTrap = (move: number) => move < 64 && rankOf(move) <= 4;
  const game = withDie((_state, move, roll) => (isTrap(move) ? roll : 0));
  const weights = trained(game, 0);
  expect(surveyIn(weights).luck).toMatchObject({ fields: ["health"], unannounced: true });
  const inputsAfter = (deal: string) => {
    const lines = loadLines({ game, rules: rulesOf(game), weights });
    lines.step(0).state.startFrom(parseCards(`${deal} 5D 6D 7D 8D`));
    lines.open(lines.newSightings());
    lines.advance(0, parseCards(deal)[0]);
    return lines.list.inputs.slice(0, lines.encode(1, "room")).join();
  };
  expect(inputsAfter("2S")).not.toBe(inputsAfter("3S"));
  const { plainMoves = [] } = surveyIn(weights).luck;
  expect(plainMoves.filter(isTrap)).toEqual([]);
  expect(plainMoves).toEqual(expect.arrayContaining(parseCards("9S 9H 9D")));
});

test("one training covers every choice, and numbers from half to twice their default", () => {
  expect(rangeOf(dungeon)).toEqual({
    health: { min: 10, max: 40 },
    roomSize: { min: 2, max: 6 },
    merchants: { min: 0, max: 4 },
    discardWeapon: [false, true],
  });
});

test("a survey finds a figure that a drawn card changes, and endings that hang on luck", () => {
  const luckOf = (game: AnyGame) => surveyOf(game, {}, () => undefined).luck;
  const totalled = {
    ...twentyOne,
    inputs: (view) => ({ total: total(view.mine), theyStand: view.theyStand }),
  };
  expect(luckOf(totalled)).toMatchObject({ fields: ["total"], endings: true });
  expect(luckOf(twentyOne)).toEqual({ fields: [], endings: true, unannounced: false });
  expect(surveyOf(tricks, {}, () => undefined).anchors).toEqual(["trick", "turnedUp"]);
});

test("suits are told as one only where the game treats them alike", () => {
  const suitsOf = (game: AnyGame) => findSuits(game, Array(40).fill(rulesOf(game)));
  expect(suitsOf(dungeon)).toEqual({ like: [0, 1, 2, 0], match: true });
  expect(suitsOf(tricks)).toEqual({ like: [0, 0, 0, 0], match: true });
  expect(suitsOf(twentyOne)).toEqual({ like: [0, 0, 0, 0], match: false });
  const withBadQueen = (rules) => {
    const state = tricks.create(rules);
    const holdsQueen = () => formatCards(state.played).includes("QS");
    return Object.assign(state, { score: (seat: number) => state.taken[seat] - +holdsQueen() });
  };
  expect(suitsOf({ ...tricks, create: withBadQueen }).like).toEqual([0, 0, 0, 3]);
});

test("with no bot of its own, a survey still lasts until fled cards come back", () => {
  expect(surveyOf(dungeon, {}, () => undefined).queues).toEqual(["flee"]);
});

test("a first-layer sum far beyond 16 bits in training gives the same chance in play", () => {
  const rules = rulesOf(twentyOne);
  const learner = expertLearner(twentyOne, undefined);
  const parameters = learner.initialize(rules, new Random(1)).fill(0);
  const { firstLayer, outputLayer } = layoutOf(
    shapeOf(readingOf(learner.export(rules, parameters).details.survey)),
  );
  // Every input adds 2 to the first unit, so dozens of them make it large, and the chance all but certain.
  for (let place = firstLayer; place < parameters.length; place += 64) parameters[place] = 2;
  parameters[0] = parameters[outputLayer] = 0.5;
  const { data, details } = learner.export(rules, parameters);
  const header = { game: twentyOne.name, rules, range: {}, network: learner.network, command: "", details };
  expect(adviceOf(twentyOne, { header, data }, wholeDeal("2S 9D")).stand.chance).toBeGreaterThan(0.999);
});

describe("in a game for one", () => {
  const weights = trained(dungeon, 20, strategies[0]);

  test("the network is told where each card was last seen", () => {
    const { kinds, choices, luck } = surveyIn(weights);
    expect(kinds.toSorted()).toEqual(["flee", "play", "reveal"]);
    expect(Object.keys(choices).filter((path) => path.startsWith("/seen/"))).toHaveLength(kinds.length);
    expect(luck).toEqual({ fields: [], endings: false, unannounced: false });
  });

  test("it is told the order in which fled cards will come back", () => {
    expect(surveyIn(weights).queues).toEqual(["flee"]);
    const [aceLast, aceFirst] = ["2C 3C 4C AS", "AS 3C 4C 2C"].map((fled) => {
      const deal = `${fled} 2D 3D 4D 5D 6D 7D`;
      return adviceOf({ ...dungeon, deck: () => parseCards(deal) }, weights, deal, ["flee"]);
    });
    expect(aceLast["2D"].chance).not.toBe(aceFirst["2D"].chance);
  });

  test("with no teacher, a loss that leaves fewer monsters is worth more", () => {
    const lines = loadLines({ game: dungeon, rules: rulesOf(dungeon, { health: 3 }), weights });
    lines.consolation = 1;
    lines.step(0).state.startFrom(parseCards("9S 7C"));
    lines.open(lines.newSightings());
    const [nine, seven] = lines.search();
    expect(lines.consoled(nine)).toBeGreaterThan(lines.consoled(seven));
    expect(lines.consoled(nine)).toBeLessThan(1);
    // Any line that lives on must still be preferred.
    expect(nine.chance).toBe(0);
  });

  describe("once the cards to come are all fled ones", () => {
    const rules = rulesOf(dungeon, { health: 12 });
    const deals = Array.from({ length: 12 }, (_, seed) => {
      const cards = [...dungeon.deck(rules)];
      new Random(seed).shuffle(cards);
      return cards.slice(0, 8);
    });
    const afterFlight = (game: AnyGame, deal: number[], bot?) =>
      new Cursor({ ...game, deck: () => deal }, rules).start({ seed: 0, deal }, [bot]).playWritten(["flee"]);
    const winsAfter = (from, move: number): boolean => {
      const [state, moves] = [dungeon.create(rules), new Uint8Array(256)];
      state.copyFrom(from);
      state.play(move);
      if (state.over) return state.outcome() === WIN;
      return moves.subarray(0, state.legalMoves(moves)).some((next) => winsAfter(state, next));
    };
    const chancesIn = (game: AnyGame, deal: number[]) =>
      expertEvaluator
        .create({ game: { ...game, deck: () => deal }, rules, weights })
        .evaluate(afterFlight(game, deal).position());

    test("a move is called a sure win just when some way on from it wins", () => {
      const found = deals.flatMap((deal) =>
        chancesIn(dungeon, deal).map(({ move, chance, exact }) => ({
          said: exact && chance === 1,
          wins: winsAfter(afterFlight(dungeon, deal).state, move),
        })),
      );
      expect(found.map(({ said }) => said)).toEqual(found.map(({ wins }) => wins));
      expect(new Set(found.map(({ wins }) => wins)).size).toBe(2);
    });

    test.each([
      ["expert", expert, {}],
      ["a dial that is all but fully up", dial, { skill: 0.9999, style: 0 }],
    ])("%s wins whenever that can be done", (_, strategy, params) => {
      for (const deal of deals) {
        const bot = prepareBots(strategy, params, { game: { ...dungeon, deck: () => deal }, rules, weights })(
          0,
        );
        const cursor = afterFlight(dungeon, deal, bot);
        const canWin = cursor.legal().some((move) => winsAfter(cursor.state, move));
        while (!cursor.state.over) cursor.play(cursor.ask());
        expect(cursor.state.outcome(0) === WIN).toBe(canWin);
      }
    });

    test("no win is sure if they may come back in another order", () => {
      const create = (given) => {
        const state = dungeon.create(given);
        const redeal = (_seat, random: Random) =>
          [state.unseen, state.fled].map((pile) => random.shuffle(pile));
        return Object.assign(state, { redeal });
      };
      const entries = deals.flatMap((deal) => chancesIn({ ...dungeon, create }, deal));
      expect(entries.filter(({ chance }) => chance === 1)).toEqual([]);
    });
  });

  test("an ending is not exact if a die that the survey never met can change it", () => {
    // The nine leaves 2 health, which a six takes.
    const { chance, exact } = adviceOf(trappedExit, weights, "9S", [], { health: 11 })["9S"];
    expect(exact).toBe(false);
    expect(Math.abs(chance - 5 / 6)).toBeLessThan(0.1);
  });

  test("a short ending that hangs on luck is played out, however wrong the network is", () => {
    const { header, data } = weights;
    const survey = { ...surveyIn(weights), luck: { fields: [], endings: true, unannounced: false } };
    const calibration = { evaluate: [], estimate: [], accuracy: { real: 1, games: 100, gapError: 1 } };
    const lucky = { header: { ...header, calibration, details: { ...header.details, survey } }, data };
    // In either order, these leave 2 health, which a six takes.
    const advice = adviceOf(trappedExit, lucky, "9S 3C", [], { health: 14 });
    for (const move of ["9S", "3C"]) expect(Math.abs(advice[move].chance - 5 / 6)).toBeLessThan(0.07);
  });

  test("a line that ends the game is exact, with the best score", () => {
    // With 5 health, only the weapon first and the nine before the three lives, and ends at 5 - 2 - 0.
    expect(adviceOf(dungeon, weights, "7D 9S 3C", [], { health: 5 })).toEqual({
      "7D": { chance: 1, exact: true, score: 3 },
      "9S": { chance: 0, exact: true },
      "3C": { chance: 0, exact: true },
    });
  });
});

describe("in a game with hidden cards and no bot of its own", () => {
  const weights = trained(twentyOne, 4000);

  test("it learns to hit on 5 and to stand on 20", () => {
    const low = adviceOf(twentyOne, weights, "5S 9D 2C 3C");
    const high = adviceOf(twentyOne, weights, "TS 9D KC 5H 2C", ["hit", "hit"]);
    expect(low.hit.chance).toBeGreaterThan(low.stand.chance);
    expect(high.stand.chance).toBeGreaterThan(0.5);
    // The lowest card is worth 2.
    expect(high.hit.chance).toBe(0);
  });

  test("its chances do not depend on a hidden card", () => {
    const [first, second] = ["TS 2D 6C 5H 5S KD", "TS AD 6C 5H KS 3D"].map((deal) =>
      adviceOf(twentyOne, weights, wholeDeal(deal), ["hit", "hit"]),
    );
    expect(first).toEqual(second);
  });

  test("it gives the same chances without WebAssembly", () => {
    const withSimd = adviceOf(twentyOne, weights, "5S 9D 2C 3C");
    vi.stubGlobal("WebAssembly", undefined);
    try {
      expect(adviceOf(twentyOne, weights, "5S 9D 2C 3C")).toEqual(withSimd);
    } finally {
      vi.unstubAllGlobals();
    }
  });
});
