// Scoundrel's switches, and the deck that they give.
import { ACE, type Card, JACK, rankOf, standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { formatCard, parseCards } from "../../../core/notation.js";
import { choice, flag, integer, type TextSetting, type ValuesOf } from "../../../core/settings.js";
import { isMonster } from "./moves.js";

const USUAL_DECK = standardDeck().filter((card) => isMonster(card) || rankOf(card) < JACK);
/** With every red court card and red ace added. */
export const MOST_CARDS = standardDeck().length;
const NONE = "none";

function listedCards(text: string): Card[] {
  return text.toLowerCase() === NONE ? [] : parseCards(text.replaceAll("+", " "));
}

function cardList(about: string, example: string, check: (cards: readonly Card[]) => void): TextSetting {
  return {
    kind: "text",
    form: `cards joined by +, such as ${example}`,
    default: NONE,
    about,
    normalize(text) {
      const cards = listedCards(text).sort((a, b) => a - b);
      const twice = cards.find((card, index) => card === cards[index - 1]);
      if (twice !== undefined) throw new InputError(`${formatCard(twice)} is named twice.`);
      check(cards);
      return cards.length === 0 ? NONE : cards.map(formatCard).join("+");
    },
  };
}

function checkRemoved(cards: readonly Card[]): void {
  const foreign = cards.find((card) => !USUAL_DECK.includes(card));
  if (foreign !== undefined) throw new InputError(`${formatCard(foreign)} is not in the Scoundrel deck.`);
  if (cards.length === USUAL_DECK.length) throw new InputError("at least one card must be left.");
}

function checkAdded(cards: readonly Card[]): void {
  const wrong = cards.find((card) => card >= MOST_CARDS || USUAL_DECK.includes(card));
  if (wrong === undefined) return;
  throw new InputError(
    `${formatCard(wrong)} cannot be added. Name red court cards or red aces, such as JD+AH.`,
  );
}

export const scoundrelSwitches = {
  health: integer({
    min: 1,
    max: 99,
    default: 20,
    about: "health at the start, and its ceiling unless maxHealth is set",
  }),
  maxHealth: integer({ min: 1, max: 99, or: "health", default: "health", about: "the ceiling on health" }),
  weapon: integer({
    min: 0,
    max: ACE,
    default: 0,
    about: "a fresh weapon held from the start, of 2 to 14; 0 is none",
  }),
  wear: choice({
    options: ["strict", "loose", "none"],
    default: "strict",
    about: "a used weapon hits: weaker monsters than its last kill, weaker or equal, or any",
  }),
  flee: choice({
    options: ["once", "never", "later"],
    default: "once",
    about: "once: not from two rooms in a row; later: nor from the game's first room",
  }),
  fleeOrder: choice({
    options: ["drawn", "reversed", "shuffled"],
    default: "drawn",
    about: "the order in which a fled room goes under the deck",
  }),
  potions: choice({ options: ["one", "any"], default: "one", about: "how many potions heal in a room" }),
  potionBonus: flag({
    default: false,
    about: "ending on a potion at full health adds its value to the score",
  }),
  remove: cardList("cards left out of the deck", "AS+AC", checkRemoved),
  add: cardList("red court cards and red aces put back, worth 11 to 14", "JD+AH", checkAdded),
  lossCounts: choice({
    options: ["all", "deck"],
    default: "all",
    about: "the monsters that a loss counts: all that are left, or only those in the deck",
  }),
  overkill: flag({ default: false, about: "a loss also counts the damage beyond the last point of health" }),
};

export type ScoundrelRules = ValuesOf<typeof scoundrelSwitches>;

export function checkScoundrelRules(rules: ScoundrelRules): void {
  const { health, maxHealth, weapon } = rules;
  if (fullHealthOf(rules) < health) {
    throw new InputError(`maxHealth (${maxHealth}) is below health (${health}). Raise it, or lower health.`);
  }
  if (weapon === 1) throw new InputError("weapon must be 0 (none), or from 2 to 14, not 1.");
}

export function fullHealthOf({ health, maxHealth }: Pick<ScoundrelRules, "health" | "maxHealth">): number {
  // A switch may arrive boxed as a float, which would make V8 keep health as one.
  return (typeof maxHealth === "number" ? maxHealth : health) | 0;
}

export function scoundrelDeck(rules: ScoundrelRules): Card[] {
  const removed = listedCards(rules.remove);
  const kept = USUAL_DECK.filter((card) => !removed.includes(card));
  return [...kept, ...listedCards(rules.add)].sort((a, b) => a - b);
}
