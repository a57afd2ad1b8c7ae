import {
  formatCards,
  type GameState,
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
  scat,
} from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { botsOf, DUELS, setupOf } from "../../strategies/duel-support.js";

const fieldsOf = (text) => Object.fromEntries(text.split(",").map((pair) => pair.split("=")));
const sorted = (cards) => [...cards].sort((a, b) => a - b);

/** Calls `visit` at each decision of some matches at random, whose rounds often outlast the stock. */
function walk(game, switches, matches, visit) {
  const rules = rulesOf(game, {
    ...(game === scat ? { lives: 2 } : { rounds: 2, turnLimit: 70 }),
    ...switches,
  });
  const positions = game.positions(rules);
  const referee = new Referee(game, rules);
  const { state } = referee;
  const random = new Random(5);
  for (let seed = 0; seed < matches; seed++) {
    const trackers = [positions.track(), positions.track()];
    referee.start([{ memory: trackers[0] }, { memory: trackers[1] }], seed);
    while (!state.over) {
      visit(trackers[state.seat].position(state.view(state.seat)), { positions, rules, state });
      const patient = referee.legalNames().filter((name) => !/knock|put6/.test(name) || random.chance(0.04));
      const name = random.pick(patient.includes("stock") ? [...patient, "stock", "stock"] : patient);
      referee.play(referee.parseMove(name));
    }
  }
}

describe.each([
  [golf4, {}],
  [golf4, { starter: "first", jokers: 4 }],
  [golf6, {}],
  [golf6, { flipOnDrop: true, lastTurn: true, returnDiscard: true, starter: "loser" }],
  [scat, {}],
  [scat, { starter: "winner" }],
])("%# positions", (game, switches) => {
  test("what is written is read back", () => {
    walk(game, switches, 2, (position, { positions }) => {
      const written = positions.write(position);
      expect(positions.read(written)).toEqual(position);
      const text = Object.entries(written).map(([key, value]) => `${key}=${[value].flat().join("+")}`);
      expect(positions.read(fieldsOf(text.join()))).toEqual(position);
    });
  });

  test.each(["sample", "sampleLikely"])("a state from %s gives its position back", (method) => {
    const random = new Random(1);
    let joined: Referee | undefined;
    let dealt: GameState | undefined;
    walk(game, switches, 3, (position, { positions, rules, state }) => {
      joined ??= new Referee(game, rules);
      const sampled = joined.state;
      dealt ??= game.create(rules);
      dealt.events.enabled = true;
      positions[method](position, random, dealt);
      const trackers = [positions.track(), positions.track()];
      joined.join({ memory: trackers[0] }, { memory: trackers[1] }, dealt);
      // The events tell this round alone, and with six cards not what a refill shuffled.
      const untold = { habits: position.habits, ...(game === golf6 && { refilled: position.refilled }) };
      const back = trackers[sampled.seat].position(sampled.view(sampled.seat));
      expect({ ...back, ...untold }).toEqual(position);
      expect(sampled.view(sampled.seat)).toEqual(state.view(state.seat));
      expect(joined.legal()).toEqual(state.legalList());
      expect(sorted(sampled.allCards())).toEqual(game.deck(rules));

      const other = 1 - sampled.seat;
      const truth = game === scat ? sampled.hands[other].list() : sampled.layouts[other].cards;
      const recalled = trackers[other].position(sampled.view(other)).mine;
      expect(recalled.filter((card, slot) => card !== HIDDEN && card !== truth[slot])).toEqual([]);
    });
  });
});

test("after a refill, no card that was shuffled in is dealt to a slot that was filled before", () => {
  const random = new Random(2);
  let checked = 0;
  walk(golf6, {}, 30, (position, { positions, rules, state }) => {
    if (position.refilled.length === 0 || position.turn > 69 || checked > 50) return;
    const sampled = golf6.create(rules);
    positions.sample(position, random, sampled);
    const faceDown = ({ layouts }) =>
      sorted(layouts.flatMap(({ cards, faces }) => [...cards].filter((_, slot) => faces[slot] === HIDDEN)));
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

test.each([
  [golf4, (state, seat) => golf4.scoreCards([...state.layouts[seat].cards], state.rules)],
  [scat, (state, seat) => handValue(state.hands[seat].list())],
])(
  "%# likely samples are about as good as the hands that greedy holds, and even ones are not",
  (game, worth) => {
    const setup = setupOf(game);
    const positions = game.positions(setup.rules);
    const referee = new Referee(game, setup.rules);
    const { state } = referee;
    const [sampled, random] = [game.create(setup.rules), new Random(6)];
    const makers = [botsOf(setup, "greedy"), botsOf(setup, "greedy")];
    const errors = { sample: 0, sampleLikely: 0 };
    for (let seed = 0; seed < 25; seed++) {
      const tracker = positions.track();
      referee.start([{ ...makers[0](0), memory: tracker }, makers[1](0)], seed);
      for (; !state.over; referee.play(referee.ask())) {
        if (state.seat !== 0 || state.view(0).turn < 6) continue;
        for (const method of Object.keys(errors)) {
          positions[method](tracker.position(state.view(0)), random, sampled);
          errors[method] += worth(sampled, 1 - sampled.seat) - worth(state, 1);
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
  [scat, "hand=AH+KH+QH,discards=9H", /worth 31/],
  [scat, "hand=AH+KH,discards=9H", /3 cards/],
  [scat, "hand=AH+KH+2C,discards=9H,myTotal=4", /myTotal must be/],
  [scat, "hand=AH+KH+2C,discards=XX", /jokers/],
])("%# a position that breaks the rules is refused", (game, text, message) => {
  expect(() => game.positions(rulesOf(game)).read(fieldsOf(text))).toThrow(message);
});
