import {
  DROP,
  formatCards,
  golf4,
  golf6,
  HIDDEN,
  handValue,
  JOKER,
  parseCard,
  parseCards,
  Random,
  remember,
  rulesOf,
  STOCK,
  scat,
} from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { everySeat } from "../../../src/core/seats.js";
import { botsOf, DUELS } from "../../support/duels.js";
import { byPlace, fieldsOf, sorted, testRoundTrips, walk } from "./positions-support.js";

testRoundTrips(0.05);

test("after a refill, no card that was shuffled in is dealt to a slot that was filled before", () => {
  const random = new Random(2);
  let checked = 0;
  walk(golf6, {}, 30, (position, { positions, rules, state }) => {
    if (position.refilled.length === 0 || position.turn > 69 || checked > 50) return;
    const sampled = golf6.create(rules);
    positions.sample(position, random, sampled);
    const faceDown = ({ layouts }) =>
      sorted(layouts.flatMap((layout) => [...layout.cards].filter((_, slot) => layout.isFaceDown(slot))));
    if (position.refilled.includes(JOKER)) return;
    expect(faceDown(sampled)).toEqual(faceDown(state));
    checked++;
  });
  expect(checked).toBeGreaterThan(10);
});

test.each([
  [golf4, "mine=??+??+4C+5C,discards=9H+KS", 50],
  [golf6, "mine=2C+3C+??+??+??+??,theirs=4C+5C+??+??+??+??,discards=9H+KS", 48],
  [scat, "hand=AC+AD+AH,theirs=2S,discards=9H+KS", 46],
])("%# hidden cards are dealt evenly", (game, text, unseen) => {
  const rules = rulesOf(game);
  const positions = game.positions(rules);
  const position = positions.read(fieldsOf(text));
  const [state, random, samples] = [game.create(rules), new Random(3), 20_000];
  const counts = new Map();
  for (let sample = 0; sample < samples; sample++) {
    positions.sample(position, random, state);
    const other = 1 - state.seat;
    const hidden =
      game === scat
        ? state.hands[other].list().filter((card) => card !== parseCard("2S"))
        : [state.layouts[other].cards[3]];
    const card = random.pick(hidden);
    counts.set(card, (counts.get(card) ?? 0) + 1);
  }
  let chiSquare = 0;
  for (const [card, count] of counts) {
    const expected = (samples * (card === JOKER ? 2 : 1)) / unseen;
    chiSquare += (count - expected) ** 2 / expected;
  }
  expect(counts.size).toBe(game === scat ? unseen : unseen - 1);
  // One even sampler in a thousand passes this, with 45 to 48 degrees of freedom.
  expect(chiSquare).toBeLessThan(85);
});

test.each(DUELS)("$name: two deals that look alike to a seat give it the same samples", (game) => {
  const rules = rulesOf(game);
  const positions = game.positions(rules);
  const referee = new Referee(game, rules);
  const samplesFrom = (deal) => {
    const tracker = positions.track();
    referee.start([{ memory: tracker }], 0, deal);
    const position = tracker.position(referee.state.view(0));
    const [state, random] = [game.create(rules), new Random(4)];
    return [0, 1, 2].map(() => {
      positions.sampleLikely(position, random, state);
      return formatCards(state.allCards());
    });
  };
  const deal = game.deck(rules);
  const other = [...deal];
  const theirFirst = game.hands.size;
  [other[theirFirst], other[40]] = [other[40], other[theirFirst]];
  expect(samplesFrom(other)).toEqual(samplesFrom(deal));
  expect(new Set(samplesFrom(deal)).size).toBe(3);
});

const golfWorth = (state, seat) => golf4.scoreCards([...state.layouts[seat].cards], state.rules);
const scatWorth = (state, seat) => handValue(state.hands[seat].list());

test.each([
  [golf4, 2, golfWorth],
  [scat, 2, scatWorth],
  [golf4, 4, golfWorth],
  [scat, 4, scatWorth],
])(
  "%#: likely samples are about as good as the hands that greedy holds, and even ones are not",
  (game, players, worth) => {
    const setup = { game, rules: rulesOf(game, { players }) };
    const positions = game.positions(setup.rules);
    const referee = new Referee(game, setup.rules);
    const { state } = referee;
    const [sampled, random] = [game.create(setup.rules), new Random(6)];
    const [first, ...others] = everySeat(players).map(() => botsOf(setup, "greedy"));
    const errors = { sample: 0, sampleLikely: 0 };
    for (let seed = 0; seed < 25; seed++) {
      const tracker = positions.track();
      referee.start([{ ...first(0), memory: tracker }, ...others.map((make) => make(0))], seed);
      for (; !state.over; referee.play(referee.ask())) {
        const view = state.view(0);
        if (state.seat !== 0 || view.turn < 3 * players) continue;
        for (const method of Object.keys(errors)) {
          positions[method](tracker.position(view), random, sampled);
          for (const seat of view.opponents) errors[method] += worth(sampled, seat) - worth(state, seat);
        }
      }
    }
    expect(Math.abs(errors.sampleLikely)).toBeLessThan(Math.abs(errors.sample) / 4);
  },
);

test("a limited memory's position lacks what it has forgotten, and can be sampled", () => {
  const rules = rulesOf(golf4);
  const positions = golf4.positions(rules);
  const limits = { capacity: 0, decay: 0, confusion: 0 };
  const tracker = positions.track(remember({ game: golf4, rules, random: new Random(1) }, limits));
  const referee = new Referee(golf4, rules);
  referee.start([{ memory: tracker }], 0, golf4.deck(rules));
  for (const move of ["stock", "put1", "stock", "drop"]) referee.play(referee.parseMove(move));
  const position = tracker.position(referee.state.view(0));
  expect(formatCards([...position.mine, ...position.discards])).toBe("?? ?? ?? ?? ?? ?? 4H");
  const state = golf4.create(rules);
  positions.sample(position, new Random(1), state);
  expect(sorted(state.allCards())).toEqual(golf4.deck(rules));
});

test("fields that are left out have the documented defaults", () => {
  expect(golf4.positions(rulesOf(golf4)).read(fieldsOf("mine=??+??+4C+5C,discards=9H+KS+2D"))).toMatchObject({
    theirs: [HIDDEN, HIDDEN, HIDDEN, HIDDEN],
    phase: "draw",
    turn: 2,
    round: 1,
    stockSize: 43,
    mayKnock: true,
  });
  expect(scat.positions(rulesOf(scat)).read(fieldsOf("hand=KH+2C+9H+5H,took=5H,discards=3D"))).toMatchObject({
    mine: parseCards("2C 9H KH"),
    took: true,
    mustDiscard: true,
    stockSize: 44,
  });
});

test.each([
  [golf4, "mine=4C+5C,discards=9H", /mine needs 4 cards/],
  [golf4, "mine=??+??+4C+5C,discards=4C", /4C is in the position twice/],
  [golf4, "mine=XX+XX+4C+5C,discards=XX", /2 jokers/],
  [golf4, "mine=??+??+4C+5C", /needs `discards`/],
  [golf4, "mine=??+??+4C+5C,discards=9H,took=true", /drawn/],
  [golf4, "mine=??+??+4C+5C,discards=9H,round=10", /round must be/],
  [golf4, "mine=??+??+4C+5C,discards=9H+2D,turns=stock/put7/2D", /not a turn/],
  [golf4, "mine=??+??+4C+5C,discards=9H+2D,turns=stock/3D", /would leave the discards as 9H\+3D/],
  [golf6, "mine=2C+3C+4C+5C+6C+7C,discards=9H", /all face up/],
  [golf6, "mine=2C+3C+??+??+??+??,discards=9H,lastTurn=true", /switch lastTurn/],
  [golf6, "mine=2C+3C+??+??+??+??,discards=9H", /needs `theirs`/],
  [golf4, "mine=??+??+4C+5C,discards=9H,myTotal=70,theirTotal=55", /need `round`/],
  [golf4, "mine=??+??+4C+5C,discards=9H,theirs2=??+??+??+??", /no field "theirs2"/],
  [scat, "hand=AH+KH+QH,discards=9H", /worth 31/],
  [scat, "hand=AH+KH,discards=9H", /3 cards/],
  [scat, "hand=AH+KH+2C,discards=9H,myTotal=4", /myTotal must be/],
  [scat, "hand=AH+KH+2C,discards=XX", /jokers/],
])("%# a position that breaks the rules is refused", (game, text, message) => {
  expect(() => game.positions(rulesOf(game)).read(fieldsOf(text))).toThrow(message);
});

describe("a typed position with more players", () => {
  const read = (game, switches, text) => game.positions(rulesOf(game, switches)).read(fieldsOf(text));
  const FOUR = { players: 4 };

  test("counts the others, and the knocker, from the next player", () => {
    const text =
      "mine=??+??+4C+5C,theirs2=KS+??+??+??,discards=9H+2D,knocker=2,round=3,myTotal=7,theirTotal3=20";
    const position = read(golf4, FOUR, text);
    expect(byPlace(position)).toMatchObject({
      totals: [7, 0, 0, 20],
      knocker: 2,
      lastTurn: true,
      stockSize: 36,
    });
    expect(formatCards(position.others[1])).toBe("KS ?? ?? ??");
    // This seat and the next have their last turns.
    const state = golf4.create(rulesOf(golf4, FOUR));
    golf4.positions(state.rules).sample(position, new Random(1), state);
    const roundsAfter = [STOCK, DROP, STOCK, DROP].map((move) => state.play(move) ?? state.rounds);
    expect(roundsAfter).toEqual([3, 3, 3, 4]);
  });

  test("may have a card twice with two decks", () => {
    expect(read(golf4, { decks: 2 }, "mine=??+??+4C+4C,discards=9H").stockSize).toBe(99);
    expect(() => read(golf4, { decks: 2 }, "mine=??+??+4C+4C,discards=4C")).toThrow(/4C .* more than twice/);
  });

  test("has only the players who are still in", () => {
    expect(read(scat, FOUR, "hand=AH+KH+2C,discards=9H,playersIn=3,theirTotal2=3").stockSize).toBe(42);
    expect(() => read(scat, FOUR, "hand=AH+KH+2C,discards=9H,playersIn=3,theirs3=2S")).toThrow(
      /no field "theirs3"/,
    );
  });

  test("needs the knocker on a last turn", () => {
    expect(() => read(scat, FOUR, "hand=AH+KH+2C,discards=9H,lastTurn=true")).toThrow(/needs `knocker`/);
  });
});

test("a turn that is left out is late enough for the cards that are known", () => {
  const read = (game, text) => game.positions(rulesOf(game)).read(fieldsOf(text));
  // They have had two turns, and this seat one between them.
  expect(read(scat, "hand=AH+KH+2C,theirs=2S+3S,discards=9H").turn).toBe(3);
  expect(read(golf6, "mine=2C+3C+4C+5C+6C+??,theirs=2D+3D+??+??+??+??,discards=9H").turn).toBe(6);
});
