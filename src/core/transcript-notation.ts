// A play in the notation that files hold: records, a run's kept games and open tables.
import type { Cursor } from "./cursor.js";
import { DeckCheck } from "./deals.js";
import type { AnyGame } from "./game.js";
import { formatCards, parseCards } from "./notation.js";
import type { Play } from "./transcript.js";

export interface WrittenPlay {
  readonly seed: number;
  readonly deal?: string;
  readonly moves: string[];
}

export function writePlay(game: AnyGame, { seed, deal, moves }: Play): WrittenPlay {
  return { seed, deal: deal && formatCards(deal), moves: moves.map((move) => game.formatMove(move)) };
}

/** Plays it through, and leaves `cursor` at its end. Throws an `InputError` if it breaks the rules. */
export function readPlay(cursor: Cursor, { seed, deal: text, moves }: WrittenPlay): Play {
  const deal = text === undefined ? undefined : parseCards(text);
  if (deal !== undefined) new DeckCheck(cursor.game, cursor.rules).deal(deal, true);
  return { seed, deal, moves: cursor.start({ seed, deal }).playWritten(moves).moves };
}
