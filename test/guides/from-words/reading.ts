// What a reader of any card does: looks a figure up, picks the best of some choices, and spots a pair.
import { type Card, HIDDEN, JOKER, rankOf } from "cardlab/bot";

/** A card's list such as "2–3 → 1; 4–5 → 4", as each band's upper end and its figure. */
export type Bands = readonly (readonly [upTo: number, figure: number])[];

export const OR_MORE = Number.POSITIVE_INFINITY;

export function figureFor(value: number, bands: Bands): number {
  const band = bands.find(([upTo]) => value <= upTo);
  if (!band) throw new Error(`The card has no figure for ${value}.`);
  return band[1];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the choices with the highest score. */
export function firstBest<T>(choices: readonly T[], score: (choice: T) => number): T {
  const scores = choices.map(score);
  return choices[scores.indexOf(Math.max(...scores))];
}

/** Whether two Golf cards make a pair. An unseen card pairs with nothing. */
export function alike(a: Card, b: Card): boolean {
  if (a === HIDDEN || b === HIDDEN) return false;
  return a === JOKER || b === JOKER ? a === b : rankOf(a) === rankOf(b);
}
