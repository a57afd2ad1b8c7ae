// The mistakes and situations that Golf and Scat share, in their players' words.
import type { Move } from "../../../core/game.js";
import { bandOf, type Mistake } from "../../../core/kit/move-kinds.js";
import { KNOCK, STAND, STOCK, TAKE } from "../rules/moves.js";
import type { DuelPosition } from "../rules/position.js";

/** The mistake, if it was made at the start of a turn. */
export function drawMistake(played: Move, better: Move): Mistake | undefined {
  if (played === KNOCK) return { kind: "knock", about: "knocks too early" };
  if (better === KNOCK) return { kind: "knock", about: "knocks too late" };
  if (played === STAND) return { kind: "stand", about: "stands when drawing is better" };
  if (better === STAND) return { kind: "stand", about: "draws when standing is better" };
  if (played === TAKE) return { kind: "draw", about: "takes a poor discard" };
  if (played === STOCK) return { kind: "draw", about: "leaves a good discard" };
  return undefined;
}

export function duelSituations({ turn, lastTurn, myTotal, totals, opponents }: DuelPosition): string[] {
  const stage = bandOf(Math.floor(turn / (opponents.length + 1)), [
    [1, "on the first two turns of a round"],
    [4, "on the third to fifth turn"],
    [Infinity, "from the sixth turn on"],
  ]);
  const standing = bandOf(myTotal - Math.min(...opponents.map((seat) => totals[seat])), [
    [-1, "when ahead in the match"],
    [0, "when level in the match"],
    [Infinity, "when behind in the match"],
  ]);
  return [lastTurn ? "on the round's last turn" : stage, standing];
}
