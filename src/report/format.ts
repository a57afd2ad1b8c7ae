// Counts, lists and users' words as text.
import { formatCount } from "../run/input/numbers.js";

export { listed } from "../core/wording.js";
export { formatCount };

/** "1 game", "2,000 games". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** Users' text with its control characters made visible, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
