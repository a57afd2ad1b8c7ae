// Finds which suits a game treats alike, by playing it beside a copy in which cards have changed suit. What is learned
// of one such suit then holds for the others.
import { type Card, JOKER, makeCard, rankOf, SUITS, suitOf } from "../../core/cards.js";
import { type AnyGame, type GameState, MOVE_CODES, type Move } from "../../core/game.js";
import { formatCard } from "../../core/notation.js";
import { Random } from "../../core/random.js";
import { everySeat, seatsOf } from "../../core/seats.js";

export type Suits = {
  /** By suit, the first that it can change places with. */
  readonly like: readonly number[];
  /** Whether it matters that two cards are of one suit. */
  readonly match: boolean;
};

export const DISTINCT_SUITS: Suits = { like: [0, 1, 2, 3], match: true };
/** A card in the name of a move. */
export const CARD_NAME = /[2-9TJQKA][CDHS]/g;
const LONGEST_GAME = 400;

/** The cards of two suits change places, or only those of the ranks for which `changes` holds. */
function exchange(one: number, other: number, changes: (rank: number) => boolean): (card: Card) => Card {
  return (card) => {
    const suit = suitOf(card);
    if (card === JOKER || (suit !== one && suit !== other) || !changes(rankOf(card))) return card;
    return makeCard(rankOf(card), one + other - suit);
  };
}

/** Whether a random game goes the same way, move for move, once every card is `changed`. */
function goesAlike(game: AnyGame, rules: object, changed: (card: Card) => Card, random: Random): boolean {
  const deal = [...game.deck(rules)];
  if (deal.map(changed).sort().join() !== deal.toSorted().join()) return false;
  const names = new Map(deal.map((card) => [formatCard(card), formatCard(changed(card))]));
  const [state, twin] = [game.create(rules), game.create(rules)];
  const buffer = new Uint8Array(MOVE_CODES);
  const movesIn = (each: GameState): Move[] => [...buffer.subarray(0, each.legalMoves(buffer))];
  const standing = (each: GameState): string =>
    everySeat(seatsOf(game, rules))
      .map((seat) => (each.over ? `${each.score(seat)} ${each.outcome(seat)}` : each.seat))
      .join();
  const seed = random.nextSeed();
  random.shuffle(deal);
  state.startFrom(deal, seed);
  twin.startFrom(deal.map(changed), seed);
  for (let left = LONGEST_GAME; left > 0 && !state.over && standing(state) === standing(twin); left--) {
    const [moves, others] = [movesIn(state), movesIn(twin)];
    const move = random.pick(moves);
    const name = game.formatMove(move).replace(CARD_NAME, (card) => names.get(card) ?? card);
    const same = others.find((other) => game.formatMove(other) === name);
    if (same === undefined || moves.length !== others.length) return false;
    state.play(move);
    twin.play(same);
  }
  return standing(state) === standing(twin);
}

/** It plays a game under each of `mixes` for each question. */
export function findSuits(game: AnyGame, mixes: readonly object[]): Suits {
  const random = new Random(0);
  const areAlike = (one: number, other: number, changes: (rank: number) => boolean): boolean =>
    mixes.every((rules) => goesAlike(game, rules, exchange(one, other, changes), random));
  const suits = [...Array(SUITS).keys()];
  const like = suits.map((suit) =>
    suits.findIndex((first) => first === suit || areAlike(first, suit, () => true)),
  );
  const isBlind = like.every((first) => first === 0) && areAlike(0, 1, (rank) => rank % 2 === 0);
  return { like, match: !isBlind };
}
