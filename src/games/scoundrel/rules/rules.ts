// Scoundrel's deck, moves and switches.
import { type Card, DIAMONDS, HEARTS, JACK, rankOf, standardDeck, suitOf } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move } from "../../../core/game.js";
import { formatCard, parseCards } from "../../../core/notation.js";
import { choice, flag, integer, type TextSetting, type ValuesOf } from "../../../core/settings.js";

export const ROOM_SIZE = 4;

export function isWeapon(card: Card): boolean {
  return suitOf(card) === DIAMONDS;
}

export function isPotion(card: Card): boolean {
  return suitOf(card) === HEARTS;
}

export function isMonster(card: Card): boolean {
  // Clubs and spades are the suits whose two bits are equal.
  return ((card ^ (card >> 1)) & 1) === 0;
}

/** What a monster hits for, a weapon blocks or a potion heals. */
export function strength(card: Card): number {
  return rankOf(card);
}

// A card is also the move that fights it bare-handed, takes it or drinks it.
const ARMED = 64;
export const FLEE: Move = 128;

/** The move that fights `monster` with the weapon. */
export function withWeapon(monster: Card): Move {
  return monster | ARMED;
}

export function usesWeapon(move: Move): boolean {
  return (move & ARMED) !== 0;
}

/** The card that a move other than `FLEE` plays. */
export function cardPlayed(move: Move): Card {
  return move & ~ARMED;
}

export function formatScoundrelMove(move: Move): string {
  if (move === FLEE) return "flee";
  return formatCard(cardPlayed(move)) + (usesWeapon(move) ? "w" : "");
}

const FULL_DECK = standardDeck().filter((card) => isMonster(card) || rankOf(card) < JACK);
export const FULL_DECK_SIZE = FULL_DECK.length;
const NONE = "none";

function parseRemoved(text: string): Card[] {
  return text.toLowerCase() === NONE ? [] : parseCards(text.replaceAll("+", " "));
}

const removedCards: TextSetting = {
  kind: "text",
  form: "cards joined by +, such as AS+AC",
  default: NONE,
  about: "cards left out of the deck",
  normalize(text) {
    const cards = parseRemoved(text).sort((a, b) => a - b);
    for (const [index, card] of cards.entries()) {
      if (!FULL_DECK.includes(card))
        throw new InputError(`${formatCard(card)} is not in the Scoundrel deck.`);
      if (card === cards[index - 1]) throw new InputError(`${formatCard(card)} is named twice.`);
    }
    if (cards.length === FULL_DECK.length) throw new InputError("at least one card must be left.");
    return cards.length === 0 ? NONE : cards.map(formatCard).join("+");
  },
};

export const scoundrelSwitches = {
  health: integer({ min: 1, max: 99, default: 20, about: "health at the start, and its ceiling" }),
  wear: choice({
    options: ["strict", "loose", "none"],
    default: "strict",
    about: "a used weapon hits: weaker monsters than its last kill, weaker or equal, or any",
  }),
  flee: choice({ options: ["once", "never"], default: "once", about: "once: not from two rooms in a row" }),
  fleeOrder: choice({
    options: ["drawn", "shuffled"],
    default: "drawn",
    about: "the order in which a fled room goes under the deck",
  }),
  potions: choice({ options: ["one", "any"], default: "one", about: "how many potions heal in a room" }),
  potionBonus: flag({
    default: false,
    about: "ending on a potion at full health adds its value to the score",
  }),
  remove: removedCards,
};

export type ScoundrelRules = ValuesOf<typeof scoundrelSwitches>;

export function scoundrelDeck(rules: ScoundrelRules): Card[] {
  const removed = parseRemoved(rules.remove);
  return FULL_DECK.filter((card) => !removed.includes(card));
}
