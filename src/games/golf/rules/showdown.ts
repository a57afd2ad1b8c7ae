// What the players take for a round of Golf, once their layouts are scored.
import { NOBODY } from "../../../core/events.js";
import type { GolfRules } from "./switches.js";

/** A knocker who is not strictly lower than every other player takes the penalty too. */
export function knockerPoints(score: number, lowestOther: number, { knockPenalty = 0 }: GolfRules): number {
  return score < lowestOther ? score : score + knockPenalty;
}

/** Turns the layouts' `scores` into the round's points. `knocker` is a place among them, or `NOBODY`. */
export function addKnockPenalty(scores: number[], knocker: number, rules: GolfRules): void {
  if (knocker === NOBODY || !rules.knockPenalty) return;
  let lowestOther = Number.POSITIVE_INFINITY;
  for (let player = 0; player < scores.length; player++)
    if (player !== knocker) lowestOther = Math.min(lowestOther, scores[player]);
  scores[knocker] = knockerPoints(scores[knocker], lowestOther, rules);
}
