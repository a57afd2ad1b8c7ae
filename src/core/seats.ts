// How many sit at a table, and how a finished game is shared out among them.
import { InputError } from "./errors.js";
import { type AnyGame, DRAW, type GameState, LOSS, type Seat } from "./game.js";

/** By the number of seats: the least count of parts into which every possible tie divides a win. */
const PARTS_OF_A_WIN = [2, 2, 2, 6, 12, 60, 60, 420, 840, 2520, 2520];

export const MOST_SEATS = PARTS_OF_A_WIN.length - 1;

export function seatsOf(game: AnyGame, rules: object): number {
  const seats = game.seatsUnder?.(rules) ?? game.seats;
  const [least, most] = game.seats === 1 ? [1, 1] : [2, MOST_SEATS];
  if (Number.isInteger(seats) && seats >= least && seats <= most) return seats | 0;
  throw new InputError(
    `these rules give ${game.name} ${seats} seats. \`seatsUnder\` must give 2 to ${MOST_SEATS}, or 1 in a game whose \`seats\` is 1.`,
  );
}

export function everySeat(seats: number): Seat[] {
  return Array.from({ length: seats }, (_, seat) => seat);
}

/** What `shareOf` gives a lone winner. Shares are whole numbers, so that tallies merge exactly. */
export function wholeWin(seats: number): number {
  return PARTS_OF_A_WIN[seats];
}

/** This seat's part of `wholeWin`, once the game is over. A draw that nobody shares is half. */
export function shareOf(state: GameState, seat: Seat, seats: number): number {
  const outcome = state.outcome(seat);
  if (outcome !== DRAW) return outcome === LOSS ? 0 : wholeWin(seats);
  let sharers = 0;
  for (let other = 0; other < seats; other++) if (state.outcome(other) === DRAW) sharers++;
  return wholeWin(seats) / Math.max(2, sharers);
}

/** `shareOf`, from 0 to 1. */
export function winShare(state: GameState, seat: Seat, seats: number): number {
  return shareOf(state, seat, seats) / wholeWin(seats);
}

/** Above 0 if `other` finished ahead of `seat`, and 0 if they tied. */
function behind(game: AnyGame, state: GameState, seat: Seat, other: Seat): number {
  if (state.finishingOrder !== undefined) return state.finishingOrder(seat) - state.finishingOrder(other);
  const byOutcome = state.outcome(other) - state.outcome(seat);
  if (byOutcome !== 0 || state.outcome(seat) !== LOSS) return byOutcome;
  const lead = state.score(other) - state.score(seat);
  return game.better === "higher" ? lead : -lead;
}

/** From 1, once the game is over. Seats that tie share their places, so it may end in a half. */
export function placeOf(game: AnyGame, state: GameState, seat: Seat, seats: number): number {
  let place = 1;
  for (let other = 0; other < seats; other++) {
    if (other !== seat) place += (1 + Math.sign(behind(game, state, seat, other))) / 2;
  }
  return place;
}
