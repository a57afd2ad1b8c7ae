// What is Golf's own in reading an app's events.
import type { Move, Seat } from "../../core/game.js";
import { eachValue, type LogsPart } from "../../core/kit/logs.js";
import { duelLogs } from "../duel/logs/part.js";
import { DROP, flip, KNOCK, put, STOCK, TAKE } from "../duel/rules/moves.js";
import type { GolfGame } from "./rules/game.js";
import { golf4Switches, OPENING_FLIPS } from "./rules/switches.js";

/** The flips as far as the log has them, and then those still due. */
function openersOf(starter: Seat, movers: readonly Seat[], players: number): Seat[] | undefined {
  const usual = Array.from(
    { length: players * OPENING_FLIPS },
    (_, flips) => (starter + Math.floor(flips / OPENING_FLIPS)) % players,
  );
  const due = [...usual];
  const openers = usual.map((_, index) => due.splice(Math.max(0, due.indexOf(movers[index])), 1)[0]);
  return openers.join() === usual.join() ? undefined : openers;
}

export function golfLogs(game: GolfGame): LogsPart<GolfGame> {
  const { slots } = game;
  const { jokers, rounds } = golf4Switches;
  const eachSlot = (move: (slot: number) => Move): Move[] =>
    Array.from({ length: slots }, (_, slot) => move(slot));
  return duelLogs(
    game,
    ({ players }) => ({
      moves: [STOCK, TAKE, DROP, ...eachSlot(put), ...(slots === 4 ? [KNOCK] : eachSlot(flip))],
      showsCard: (move, before) => move !== STOCK && (slots === 6 || move === DROP || before !== STOCK),
      openers: slots === 6 ? (starter, movers) => openersOf(starter, movers, players) : undefined,
    }),
    (deals, rules) => [
      ...eachValue("jokers", rules.jokers + 1, jokers.max),
      ...eachValue("jokers", jokers.min, rules.jokers - 1),
      { rounds: Math.min(rounds.max, Math.max(rules.rounds, deals)) },
    ],
  );
}
