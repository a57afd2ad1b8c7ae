// The weak levels, watched as a player would watch them. What counts as plainly bad here is worked out apart from the dial.
import { type Bot, formatCard, golf4, golf6, handValue, KNOCK, rulesOf, scat, TAKE } from "cardlab/bot";
import { expect, test } from "vitest";
import { Referee } from "../../src/core/referee.js";
import { botsOf, moveAfter, setupOf } from "./duel-support.js";

const setupFor = (game, rules = {}) => setupOf(game, rules, `${game.name}-3`);

/** Plays the dial in the first seat against `greedy`, and shows `watch` each of its moves with the whole state. */
function watched(setup, params, matches, watch = (_move: number, _view, _state) => {}) {
  const referee = new Referee(setup.game, setup.rules);
  const dials = botsOf(setup, "dial", params);
  const rivals = Array.from({ length: referee.seats - 1 }, () => botsOf(setup, "greedy"));
  const totals = { turns: 0, rounds: 0 };
  for (let seed = 0; seed < matches; seed++) {
    referee.start([dials(seed), ...rivals.map((make) => make(seed))] as Bot[], seed);
    for (const { state } = referee; !state.over; ) {
      const move = referee.ask();
      if (state.seat === 0) watch(move, state.view(0), state);
      referee.play(move);
    }
    totals.turns += referee.state.turns;
    totals.rounds += referee.state.rounds;
  }
  return totals.turns / totals.rounds;
}

test.each([0, 0.4, 0.8])("at skill %d, holding an ace and a two, it never takes a queen", (skill) => {
  const setup = setupFor(golf4);
  const dials = botsOf(setup, "dial", { skill });
  for (let seed = 0; seed < 200; seed++)
    expect(moveAfter(setup, dials(seed), "7C 8C AC 2H 4D 5D 6D 7D QD", "")).not.toBe("take");
});

test.each([
  [golf4, 2],
  [golf6, 2],
  [golf4, 5],
])("in $name the weakest dial takes no ten or court card that it cannot pair", (game, players) => {
  let takes = 0;
  watched(setupFor(game, { players }), { skill: 0 }, 6, (move, { topDiscard }, { layouts }) => {
    const [rank] = formatCard(topDiscard);
    takes += Number(move === TAKE);
    if (move === TAKE && "TJQ".includes(rank))
      expect(Array.from<number>(layouts[0].cards).map((card) => formatCard(card)[0])).toContain(rank);
  });
  expect(takes).toBeGreaterThan(30);
});

test("in Scat the weakest dial knocks on no hopeless hand, and takes no card that lowers its hand", () => {
  const rules = rulesOf(scat);
  let [before, knocks] = [0, 0];
  watched(setupFor(scat), { skill: 0 }, 20, (move, { hand, took }) => {
    if (move === TAKE || move === KNOCK) before = handValue(hand, rules);
    knocks += Number(move === KNOCK);
    if (move === KNOCK) expect(before).toBeGreaterThan(16);
    if (took)
      expect(
        handValue(
          hand.filter((card) => card !== move),
          rules,
        ),
      ).toBeGreaterThanOrEqual(before);
  });
  expect(knocks).toBeGreaterThan(10);
});

test.each([golf4, golf6, scat])(
  "in $name a hasty dial's rounds are a turn shorter than a patient one's, weak or strong",
  (game) => {
    for (const skill of [0.4, 1]) {
      const [patient, hasty] = [-1, 1].map((style) => watched(setupFor(game), { skill, style }, 10));
      expect(patient - hasty).toBeGreaterThan(1);
    }
  },
);
