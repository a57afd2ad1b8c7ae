import { type GameState, golf4, golf6, HIDDEN, KNOCK, put, Random, rulesOf, STOCK, scat } from "cardlab/bot";
import { describe, expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { everySeat } from "../../../src/core/seats.js";

export const fieldsOf = (text) => Object.fromEntries(text.split(",").map((pair) => pair.split("=")));
export const sorted = (cards) => [...cards].sort((a, b) => a - b);

/** A written position has no seat numbers, so this names each player by their place after the seat to move. */
export function byPlace(position) {
  const { seat, opponents, totals, knocker, turns, ...rest } = position;
  const order = [seat, ...opponents];
  return {
    ...rest,
    totals: order.map((each) => totals[each]),
    knocker: order.indexOf(knocker),
    turns: turns.map((turn) => ({ ...turn, actor: order.indexOf(turn.actor) })),
  };
}

const ENDS_ROUNDS = [KNOCK, put(5)];

/** Calls `visit` at a `share` of the decisions of some matches at random, whose rounds often outlast the stock. */
export function walk(game, switches, matches, visit, share = 1) {
  const rules = rulesOf(game, {
    ...(game === scat ? { lives: 2 } : { rounds: 2, turnLimit: 70 }),
    ...switches,
  });
  const positions = game.positions(rules);
  const referee = new Referee(game, rules);
  const { state } = referee;
  const [random, picker] = [new Random(5), new Random(6)];
  for (let seed = 0; seed < matches; seed++) {
    const trackers = everySeat(rules.players).map(() => positions.track());
    referee.start(
      trackers.map((memory) => ({ memory })),
      seed,
    );
    while (!state.over) {
      if (picker.chance(share))
        visit(trackers[state.seat].position(state.view(state.seat)), { positions, rules, state });
      const patient = referee.legal().filter((move) => !ENDS_ROUNDS.includes(move) || random.chance(0.04));
      referee.play(random.pick(patient.includes(STOCK) ? [...patient, STOCK, STOCK] : patient));
    }
  }
}

/** Tests `share` of the positions of some matches. */
export function testRoundTrips(share: number) {
  describe.each([
    [golf4, {}],
    [golf4, { starter: "first", jokers: 4 }],
    [golf6, {}],
    [golf6, { flipOnDrop: true, lastTurn: true, returnDiscard: true, starter: "loser" }],
    [scat, {}],
    [scat, { starter: "winner" }],
    [golf4, { players: 3, decks: 2 }],
    [golf4, { players: 6, starter: "loser" }],
    [golf6, { players: 5, flipOnDrop: true, lastTurn: true }],
    [scat, { players: 4 }],
  ])("%# positions", (game, switches) => {
    test("what is written is read back", () => {
      walk(
        game,
        switches,
        2,
        (position, { positions }) => {
          const written = positions.write(position);
          expect(byPlace(positions.read(written))).toEqual(byPlace(position));
          const text = Object.entries(written).map(([key, value]) => `${key}=${[value].flat().join("+")}`);
          expect(byPlace(positions.read(fieldsOf(text.join())))).toEqual(byPlace(position));
        },
        share,
      );
    });

    test.each(["sample", "sampleLikely"])("a state from %s gives its position back", (method) => {
      const random = new Random(1);
      let joined: Referee | undefined;
      let dealt: GameState | undefined;
      walk(
        game,
        switches,
        3,
        (position, { positions, rules, state }) => {
          joined ??= new Referee(game, rules);
          const sampled = joined.state;
          dealt ??= game.create(rules);
          dealt.events.enabled = true;
          positions[method](position, random, dealt);
          const trackers = everySeat(rules.players).map(() => positions.track());
          joined.join(
            trackers.map((memory) => ({ memory })),
            dealt,
          );
          // The events tell this round alone, and with six cards not what a refill shuffled.
          const untold = { habits: position.habits, ...(game === golf6 && { refilled: position.refilled }) };
          const back = trackers[sampled.seat].position(sampled.view(sampled.seat));
          expect({ ...back, ...untold }).toEqual(position);
          expect(sampled.view(sampled.seat)).toEqual(state.view(state.seat));
          expect(joined.legal()).toEqual(state.legalList());
          expect(sorted(sampled.allCards())).toEqual(sorted(game.deck(rules)));
          expect(positions.legal(position)).toEqual(state.legalList());
          expect(sampled.starter).toBe(state.starter);

          for (const other of position.opponents) {
            const truth = game === scat ? sampled.hands[other].list() : sampled.layouts[other].cards;
            const recalled = trackers[other].position(sampled.view(other)).mine;
            expect(recalled.filter((card, slot) => card !== HIDDEN && card !== truth[slot])).toEqual([]);
          }
          // What the seat believes of each opponent is true.
          for (const [place, known] of position.others.entries()) {
            const seat = position.opponents[place];
            const truth = game === scat ? state.hands[seat].list() : [...state.layouts[seat].cards];
            expect(truth).toEqual(expect.arrayContaining(known.filter((card) => card !== HIDDEN)));
          }
        },
        share,
      );
    });
  });
}
