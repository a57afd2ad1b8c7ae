// Scoundrel in words: moves, the final score, the rules in brief, and the keys of its positions.
import { ACE } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { PositionField } from "../../../core/kit/scene.js";
import { shortName } from "../../../core/wording.js";
import { Hero } from "../rules/hero.js";
import {
  cardPlayed,
  FLEE,
  isMonster,
  isPotion,
  isWeapon,
  ROOM_SIZE,
  strength,
  usesWeapon,
} from "../rules/moves.js";
import { type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";

const WEAR = {
  strict: " After a kill it works only on weaker monsters than the last.",
  loose: " After a kill it works only on monsters no stronger than the last.",
  none: "",
};
const FLEE_ORDER = { drawn: "in order", reversed: "in reverse order", shuffled: "shuffled" };

function foughtHow(move: Move): string {
  return usesWeapon(move) ? "with the weapon" : "bare-handed";
}

export function nameScoundrelMove(move: Move): string {
  if (move === FLEE) return "flee";
  const card = cardPlayed(move);
  if (isMonster(card)) return `fight the ${shortName(card)} ${foughtHow(move)}`;
  return `${isWeapon(card) ? "take" : "drink"} the ${shortName(card)}`;
}

/** In the past tense. `change` is what the move did to health. */
export function tellMove(move: Move, change: number): string {
  if (move === FLEE) return "fled the room";
  const card = cardPlayed(move);
  const name = shortName(card);
  if (isWeapon(card)) return `took the ${name} as a weapon`;
  if (isPotion(card)) return `drank the ${name}${change === 0 ? ", to no effect" : ` and healed ${change}`}`;
  return `fought the ${name} ${foughtHow(move)}${change === 0 ? ", unhurt" : ` and lost ${-change} health`}`;
}

export function explainScore(score: number, { health, room }: ScoundrelView, rules: ScoundrelRules): string {
  if (health > 0) {
    const bonus =
      score === health ? "" : `, ${health}, plus ${score - health} for ending on a potion at full health`;
    return `A win scores the health left${bonus}.`;
  }
  const inRoom =
    rules.lossCounts === "deck" ? 0 : room.filter(isMonster).reduce((sum, card) => sum + strength(card), 0);
  const overkill = rules.overkill ? -health : 0;
  const inDeck = `${0 - score - inRoom - overkill} in the deck`;
  const monsters = rules.lossCounts === "deck" ? inDeck : `${inRoom} in the room and ${inDeck}`;
  const beyond = overkill > 0 ? ` The ${overkill} damage beyond the last point of health counts too.` : "";
  return `A loss scores minus the strength of the monsters left: ${monsters}.${beyond}`;
}

export function scoundrelRules(rules: ScoundrelRules): (string | false)[] {
  const { fullHealth } = new Hero(rules);
  const health =
    fullHealth === rules.health
      ? `have ${fullHealth} health at most`
      : `start with ${rules.health} health, of ${fullHealth} at most`;
  const listed = (cards: string): string => cards.replaceAll("+", ", ");
  return [
    `Play every card and stay alive. You ${health}.`,
    "Play three of a room's four cards. The fourth is carried into the next room.",
    "Clubs and spades are monsters, and hurt by their value: jack 11, queen 12, king 13, ace 14.",
    `A diamond is a weapon, and takes its value off the damage.${WEAR[rules.wear]}`,
    rules.weapon > 0 && `You start with a weapon of ${rules.weapon}.`,
    `A heart is a potion, and heals its value.${rules.potions === "one" ? " Only the first in a room works." : ""}`,
    rules.flee !== "never"
      ? `You may flee a room that you have not touched, but not ${rules.flee === "later" ? "the first, nor " : ""}two in a row. It goes under the deck, ${FLEE_ORDER[rules.fleeOrder]}.`
      : "There is no fleeing.",
    `A win scores the health left. A loss scores minus the monsters left${rules.lossCounts === "deck" ? " in the deck" : ""}${rules.overkill ? ", and minus the damage beyond your last point of health" : ""}.`,
    rules.potionBonus && "Ending on a potion at full health adds its value to your score.",
    rules.remove !== "none" && `Left out of the deck: ${listed(rules.remove)}.`,
    rules.add !== "none" && `Added to the deck, as weapons and potions of 11 to 14: ${listed(rules.add)}.`,
  ];
}

export function scoundrelFields(rules: ScoundrelRules): PositionField[] {
  const most = scoundrelDeck(rules).length;
  const number = (key: string, label: string, min: number, max: number, value?: number) =>
    ({ key, label, kind: "number", min, max, value }) as const;
  return [
    { key: "room", label: "Room", kind: "cards", most: ROOM_SIZE },
    { key: "gone", label: "Already played", kind: "cards", most },
    { key: "unseen", label: "Or the only cards not yet seen", kind: "cards", most },
    { key: "fled", label: "Fled, and now at the bottom of the deck", kind: "cards", most },
    number("health", "Health", 1, new Hero(rules).fullHealth, rules.health),
    number("weapon", "Weapon (0 for none)", 0, ACE, rules.weapon),
    number("lastKill", "Its last kill (0 for none)", 0, ACE, 0),
    number("deckSize", "Cards left in the deck (if not listed)", 0, most),
    number("toPlay", "Cards still to play here (if not a new room)", 1, ROOM_SIZE - 1),
    { key: "potionSpent", label: "A potion has been drunk in this room", kind: "flag" },
    {
      key: "mayFlee",
      label: "The room may be fled, if it is untouched",
      kind: "flag",
      value: rules.flee !== "never",
    },
  ];
}
