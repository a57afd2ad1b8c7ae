// What makes a card or a button play a move, and shows the move's chance.
import type { JSX } from "preact";
import { chanceText } from "../../core/wording.js";
import type { NamedChance } from "../scene/replay.js";

export interface Controls {
  /** Empty in a replay. */
  readonly legal: readonly string[];
  /** Best first. */
  readonly chances?: readonly NamedChance[];
  play?(move: string): void;
}

/** The page finds moves and their keys by these attributes. */
export function moveAttributes(controls: Controls, move?: string, key?: string): object | undefined {
  if (move === undefined || !controls.legal.includes(move)) return undefined;
  return {
    "data-move": move,
    "data-hinted": controls.chances?.[0].move === move ? "" : undefined,
    "aria-keyshortcuts": key?.toUpperCase(),
    onClick: () => controls.play?.(move),
  };
}

export function ChanceChip({ chances, move }: Controls & { move?: string }): JSX.Element | null {
  const rank = chances?.findIndex((each) => each.move === move) ?? -1;
  if (chances === undefined || rank < 0) return null;
  return <span class={rank === 0 ? "chip best" : "chip"}>{chanceText(chances[rank])}</span>;
}
