// The room search keeps a fast copy of the rules. This holds it to the engine.
import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CARD } from "../../../src/core/cards.js";
import { parseCards } from "../../../src/core/notation.js";
import { isAsGood, KIND_OF, statusOf } from "../../../src/games/scoundrel/ai/status.js";
import { RoomWays } from "../../../src/games/scoundrel/ai/ways.js";
import { cardPlayed, FLEE } from "../../../src/games/scoundrel/rules/moves.js";
import type { ScoundrelState } from "../../../src/games/scoundrel/rules/state.js";
import { anyRules, DEFAULT_RULES, randomPlay, shuffledDeck, started } from "./support.js";

/** By line: where the engine leaves a hero who survives it. */
function endsOf(
  state: ScoundrelState,
  room: readonly number[],
  toPlay: number,
  spare: ScoundrelState[],
  line: number[] = [],
) {
  if (state.hero.dead) return [];
  if (toPlay === 0) return [{ line, status: statusOf(state.hero), carried: room[0] ?? NO_CARD }];
  return [...state.legalList()].flatMap((move) => {
    if (move === FLEE) return [];
    const next = spare[toPlay];
    next.copyFrom(state);
    next.play(move);
    const rest = room.filter((card) => card !== cardPlayed(move));
    return endsOf(next, rest, toPlay - 1, spare, [...line, move]);
  });
}

function expectSameWays(state: ScoundrelState) {
  const view = { ...state.view(), room: [...state.view().room] };
  const ways = new RoomWays(state.rules);
  ways.listFrom(view, view.room, view.toPlay);
  const listed = Array.from({ length: ways.count }, (_, way) => ({
    line: ways.movesOf(way),
    status: ways.statuses[way],
    carried: ways.carried[way],
  }));
  const ends = endsOf(
    state,
    view.room,
    view.toPlay,
    [0, 1, 2, 3].map(() => started(state.rules, view.room)),
  );
  expect(ends).toEqual(expect.arrayContaining(listed));
  const isMatched = ({ status, carried }) =>
    listed.some((way) => KIND_OF[way.carried] === KIND_OF[carried] && isAsGood(way.status, status));
  expect(ends.filter((end) => !isMatched(end))).toEqual([]);
  const isBeaten = (way) =>
    listed.some(
      (other) => other !== way && other.carried === way.carried && isAsGood(other.status, way.status),
    );
  expect(listed.filter(isBeaten)).toEqual([]);
}

test("each listed way is a line of the engine's, no line beats them all, and none beats another, under random switches", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.constantFrom(6, 52), (rules, seed, size) => {
      for (const { state } of randomPlay(rules, shuffledDeck(rules, seed).slice(0, size), seed))
        expectSameWays(state);
    }),
    { numRuns: 60 },
  );
});

test.each([9, 10, 15])(
  "at a ceiling of %i, a potion before a ten does not lift health above it",
  (health) => {
    expectSameWays(started({ ...DEFAULT_RULES, health, potions: "any" }, parseCards("5H TS 6H AS 2D")));
  },
);
