// What the scenes of Golf and Scat both say.
import type { Move } from "../../../core/game.js";
import type { PositionField } from "../../../core/kit/scene.js";
import type { SettingValue } from "../../../core/settings.js";
import { shortName } from "../../../core/wording.js";
import { DROP, flip, formatDuelMove, put, STOCK, slotOf, TAKE } from "../rules/moves.js";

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

export const DISCARDS_FIELD: PositionField = {
  key: "discards",
  label: "Discards, the top one last",
  kind: "cards",
  most: 52,
};

export function matchFields(totals: string, min: number, max: number): PositionField[] {
  return [
    { key: "myTotal", label: `Your ${totals}`, kind: "number", min, max, value: 0 },
    { key: "theirTotal", label: `Their ${totals}`, kind: "number", min, max, value: 0 },
    { key: "lastTurn", label: "This is the round's last turn", kind: "flag" },
  ];
}
