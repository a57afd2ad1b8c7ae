// Cards as a page writes and speaks them.
import { FACE_DOWN, type Face } from "./types.js";

export const JOKER_FACE: Face = "XX";

const SUIT_SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SUIT_NAMES: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANK_NAMES: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };
/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = "\uFE0E";

export function rankText(face: Face): string {
  return face[0] === "T" ? "10" : face[0];
}

/** Such as `10♥`. */
export function shortName(face: Face): string {
  return face === JOKER_FACE ? "joker" : rankText(face) + SUIT_SIGNS[face[1]] + AS_TEXT;
}

/** Such as `10 of hearts`, for a screen reader. */
export function fullName(face: Face): string {
  if (face === FACE_DOWN) return "face-down card";
  return face === JOKER_FACE ? "joker" : `${RANK_NAMES[face[0]] ?? rankText(face)} of ${SUIT_NAMES[face[1]]}`;
}

/** With a true minus sign. */
export function points(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : points(value);
}
