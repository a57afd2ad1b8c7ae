import type { InputError } from "../../core/errors.js";
import { GAMES } from "../../games/index.js";
import { unknownName } from "./suggest.js";

export function unknownGame(word: string): InputError {
  const names = GAMES.map(({ name }) => name);
  return unknownName("game", word, names);
}
