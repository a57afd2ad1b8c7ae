// Cards, scores and chances as a page writes and speaks them.
import type { Card } from "./cards.js";
import { formatCard } from "./notation.js";

export const JOKER_FACE = "XX";

const SUIT_SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SUIT_NAMES: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANK_NAMES: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };
/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = "\uFE0E";

export function rankText(face: string): string {
  return face[0] === "T" ? "10" : face[0];
}

/** Such as `10♥`. */
export function shortName(card: Card | string): string {
  const face = typeof card === "string" ? card : formatCard(card);
  if (face === "??") return "face-down card";
  return face === JOKER_FACE ? "joker" : rankText(face) + SUIT_SIGNS[face[1]] + AS_TEXT;
}

/** Such as `10 of hearts`, for a screen reader. */
export function fullName(face: string): string {
  if (!(face[1] in SUIT_NAMES)) return shortName(face);
  return `${RANK_NAMES[face[0]] ?? rankText(face)} of ${SUIT_NAMES[face[1]]}`;
}

/** With a true minus sign. */
export function points(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : points(value);
}

/** A whole percentage. Only an exact chance of 0 or 1 reads as a certainty. */
export function chanceText({ chance, exact }: { readonly chance: number; readonly exact: boolean }): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && !(exact && chance === 0)) return "<1%";
  return whole === 100 && !(exact && chance === 1) ? ">99%" : `${whole}%`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as `North, East and South`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
