// Guesses at the cards left, for a player who recalls only how many there are. They are not all equally likely: a
// battered hero has met the monsters, and a healthy one has had the weapons and potions.
import { ACE, type Card } from "../../../core/cards.js";
import { Random } from "../../../core/random.js";
import { Hero, type HeroStatus } from "../rules/hero.js";
import { isMonster, isWeapon, ROOM_SIZE, strength } from "../rules/moves.js";
import { type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";

const COMPLETIONS = 80;
/** Each is the best of this many random decks. */
const CANDIDATES = 8;

// In points of health, as played games show: a point of each card, and of a fresh weapon in hand.
const WEAPON_POINT = 2.5;
const POTION_POINT = 0.9;
const HELD_POINT = 2;
/** What a card costs on average. Whatever a kinder deck would save on this is spilled. */
const USUAL_COST = 0.55;

function worthOf(cards: readonly Card[]): number {
  const point = (card: Card): number => (isMonster(card) ? -1 : isWeapon(card) ? WEAPON_POINT : POTION_POINT);
  return cards.reduce((total, card) => total + point(card) * strength(card), 0);
}

function fitnessOf({ health, weapon, weaponReach }: HeroStatus): number {
  return health + (HELD_POINT * weapon * weaponReach) / ACE;
}

/** None if the cards left are known. */
export function completionsOf(
  position: ScoundrelPosition,
  rules: ScoundrelRules,
  length = COMPLETIONS,
): ScoundrelPosition[] {
  const { room, unseen, fled, deckSize } = position;
  const count = unseenInDeck(position);
  if (count === 0 || count === unseen.length) return [];
  const deck = scoundrelDeck(rules);
  const gained = fitnessOf(position) - fitnessOf(new Hero(rules));
  const spilled =
    (deck.length - room.length - deckSize) * Math.max(0, worthOf(deck) / deck.length + USUAL_COST);
  const expected = worthOf(deck) - worthOf([...room, ...fled]) - gained - spilled;
  // If the cards played are known, or none has been, the others that are missing were never dealt.
  const isShortDeal =
    gained === 0 || deck.length - room.length - fled.length - unseen.length >= ROOM_SIZE - 1;
  const random = new Random(0);
  const guess = (): { cards: Card[]; error: number } => {
    const cards = [...unseen];
    random.shuffle(cards);
    cards.length = count;
    return { cards, error: Math.abs(worthOf(cards) - expected) };
  };
  return Array.from({ length }, () => {
    const guesses = Array.from({ length: isShortDeal ? 1 : CANDIDATES }, guess);
    return {
      ...position,
      unseen: guesses.reduce((best, one) => (one.error < best.error ? one : best)).cards,
    };
  });
}
