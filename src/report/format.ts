// Counts, lists and users' words as text.
export { listed } from "../core/wording.js";
export { counted, formatCount } from "../run/input/numbers.js";

/** Users' text with its control characters made visible, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
