import { distance } from "fastest-levenshtein";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";

function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const scored = known.map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }));
  const [best] = scored.sort((a, b) => a.edits - b.edits);
  return best !== undefined && best.edits <= Math.max(2, word.length / 3) ? best.name : undefined;
}

/** The error for a name that is not one of `known`. `what` is a noun such as "golf4 bot". */
export function unknownName(what: string, word: string, known: readonly string[]): InputError {
  const guess = nearest(word, known);
  const hint = guess === undefined ? "" : ` Did you mean "${guess}"?`;
  const choices = known.length === 0 ? "There are none." : `Choose from: ${known.join(", ")}.`;
  return new InputError(`unknown ${what} ${quote(word)}.${hint} ${choices}`);
}
