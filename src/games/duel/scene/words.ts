// What the scenes of Golf and Scat both say.
import type { Move } from "../../../core/game.js";
import type { PositionField } from "../../../core/kit/scene.js";
import { everySeat } from "../../../core/seats.js";
import type { SettingValue } from "../../../core/settings.js";
import { shortName } from "../../../core/wording.js";
import { DROP, flip, formatDuelMove, put, STOCK, slotOf, TAKE } from "../rules/moves.js";
import { keyFor } from "../rules/position-notation.js";

const STARTERS: Record<string, string> = {
  first: "The first seat starts every round.",
  loser: "The loser of a round starts the next.",
  winner: "The winner of a round starts the next.",
};

export function nameDuelMove(move: Move): string {
  if (move >= flip(0)) return `turn up slot ${slotOf(move) + 1}`;
  if (move >= put(0)) return `put it in slot ${slotOf(move) + 1}`;
  if (move === STOCK) return "draw from the stock";
  if (move === TAKE) return "take the discard";
  if (move === DROP) return "drop it";
  return move < STOCK ? `discard the ${shortName(move)}` : formatDuelMove(move);
}

export function drawPrompt(lastTurn: boolean): string {
  return `${lastTurn ? "Last turn: tap" : "Tap"} the stock or the discard.`;
}

export function commonRules(rules: {
  readonly turnLimit: number;
  readonly starter?: SettingValue;
}): (string | false)[] {
  return [STARTERS[String(rules.starter)] ?? false, `A round stops after ${rules.turnLimit} turns.`];
}

export function lastTurns(players: number): string {
  return `${players === 2 ? "the" : "every"} other player has one last turn`;
}

export function discardsField(most: number): PositionField {
  return { key: "discards", label: "Discards, the top one last", kind: "cards", most };
}

/** The key and the label of a field for each opponent. The one who moves next is opponent 1. */
export function forOpponents(players: number, name: string, what: string): { key: string; label: string }[] {
  return everySeat(players - 1).map((other) => ({
    key: keyFor(name, other),
    label: players === 2 ? `Their ${what}` : `Opponent ${other + 1}'s ${what}`,
  }));
}

export function matchFields(players: number, totals: string, min: number, max: number): PositionField[] {
  const everybody = [
    { key: "myTotal", label: `Your ${totals}` },
    ...forOpponents(players, "theirTotal", totals),
  ];
  const knocker = { key: "knocker", label: "The opponent who ended it", min: 1, max: players - 1 };
  return [
    ...everybody.map((named): PositionField => ({ ...named, kind: "number", min, max })),
    { key: "lastTurn", label: "This is the round's last turn", kind: "flag" },
    ...(players === 2 ? [] : [{ ...knocker, kind: "number" } as const]),
  ];
}
