// What has happened at the table, in a sentence. The playtest page and the replay viewer both say it.
import { otherSeat, type Seat } from "../../core/game.js";
import type { DuelScene, Scene } from "./types.js";
import { points } from "./words.js";

export function deedSentence({ deed }: Scene, names: readonly string[]): string {
  return deed === null ? "" : `${names[deed.seat]} ${deed.text}.`;
}

export function showdownSentence(scene: DuelScene, names: readonly string[]): string {
  const scores = scene.sheet[scene.sheet.length - 1];
  const seats = [scene.seat, otherSeat(scene.seat)];
  const opening = `Round ${scene.round}:`;
  if (scene.kind === "golf") {
    return `${opening} ${seats.map((seat) => `${names[seat]} ${points(scores[seat])}`).join(", ")}.`;
  }
  const loser = seats.find((seat) => scores[seat] > 0);
  if (loser === undefined) return `${opening} nobody took a loss.`;
  const hands = `${scene.worth[loser]} against ${scene.worth[otherSeat(loser)]}`;
  return `${opening} ${names[loser]} took ${scores[loser] === 1 ? "a loss" : "two losses"}, with ${hands}.`;
}

export interface Result {
  /** Null for a draw, and for a death in Scoundrel. */
  readonly winner: Seat | null;
  readonly scores: readonly number[];
}

export function resultSentence({ winner, scores }: Result, names: readonly string[]): string {
  if (scores.length === 1) {
    return `${names[0]} ${winner === null ? "died in" : "cleared"} the dungeon, and scored ${points(scores[0])}.`;
  }
  if (winner === null) return `A draw, at ${points(scores[0])} each.`;
  return `${names[winner]} won the match, ${points(scores[winner])} to ${points(scores[otherSeat(winner)])}.`;
}
