// Who takes losses when a round of Scat ends. `worths` are those of the players' hands, and `losses` are written
// in the same order.
import { FAILED_KNOCK_LOSSES, THIRTY_ONE } from "./scoring.js";
import type { ScatRules } from "./switches.js";

/** A 31 costs every player without one a loss. */
export function thirtyOneLosses(worths: ArrayLike<number>, losses: number[]): void {
  for (let player = 0; player < worths.length; player++)
    losses[player] = worths[player] === THIRTY_ONE ? 0 : 1;
}

/**
 * Each player with the lowest hand takes one loss. A knocker who is lowest alone takes two. A knocker who ties for
 * lowest takes none, and under `knockTie=draw` nobody does.
 */
export function showdownLosses(
  worths: ArrayLike<number>,
  knocker: number,
  rules: ScatRules,
  losses: number[],
): void {
  let lowestOther = THIRTY_ONE;
  for (let player = 0; player < worths.length; player++)
    if (player !== knocker && worths[player] < lowestOther) lowestOther = worths[player];
  const lead = worths[knocker] - lowestOther;
  const othersLose = lead > 0 || (lead === 0 && rules.knockTie === "knocker");
  for (let player = 0; player < worths.length; player++)
    losses[player] = othersLose && worths[player] === lowestOther ? 1 : 0;
  losses[knocker] = lead < 0 ? FAILED_KNOCK_LOSSES : 0;
}
