// Kinds of mistake for a game whose kit names none. They are read from how it writes its moves: a word such as `stand`
// or `bid3` is a kind, and moves that are only a card differ in its `suit` or its `rank`.
import type { AnyGame } from "../../core/game.js";
import type { Mistake, MoveKinds } from "../../core/kit/move-kinds.js";

const RANKS = "23456789TJQKA";
const CARD = /[2-9TJQKA][CDHS]|XX/;

interface Parts {
  readonly card: string;
  readonly number: number;
  /** The word, or "card" for a move that has none. */
  readonly verb: string;
  /** The move, with its card and its number left open. */
  readonly form: string;
}

function partsOf(text: string): Parts {
  const [card = ""] = CARD.exec(text) ?? [];
  const rest = text.replace(CARD, " ");
  const [word] = /[a-z]{2,}/i.exec(rest) ?? [];
  const form = text.replace(CARD, "CARD").replace(/\d+/, "N");
  const verb = word ?? (card === "" ? "move" : "card");
  return { card, number: Number(/\d+/.exec(rest)?.[0]), verb, form: form === "CARD" ? "a card" : form };
}

function mistakeBetween(played: Parts, better: Parts): Mistake {
  const { verb, card, form } = played;
  const instead = `plays ${form} where ${better.form} is better`;
  if (verb !== better.verb) return { kind: verb === "card" ? better.verb : verb, about: instead };
  const named = (kind: string, about: string): Mistake =>
    verb === "card"
      ? { kind, about: `plays ${about}` }
      : { kind: verb, about: `plays ${verb} with ${about}` };
  if (card[0] !== better.card[0] && card[1] === better.card[1])
    return named(
      "rank",
      `too ${RANKS.indexOf(card[0]) > RANKS.indexOf(better.card[0]) ? "high" : "low"} a card`,
    );
  if (card !== better.card) return named("suit", "a card of the wrong suit");
  if (form !== better.form) return { kind: verb === "card" ? "way" : verb, about: instead };
  return named("number", `too ${played.number > better.number ? "high" : "low"} a number`);
}

export function defaultKinds(game: AnyGame): MoveKinds {
  return {
    mistakes: (_position, played) => (better) =>
      mistakeBetween(partsOf(game.formatMove(played)), partsOf(game.formatMove(better))),
  };
}
