// The two layouts of Golf, its deck and its switches.
import { type Card, JOKER, standardDeck } from "../../../core/cards.js";
import { filled } from "../../../core/fast/lists.js";
import { choice, flag, integer, type NumberSetting, type ValuesOf } from "../../../core/settings.js";
import { players, turnLimit } from "../../duel/rules/match.js";
import { starter } from "../../duel/rules/starter.js";

/** Four cards lie in two rows of two, and six in two rows of three. */
export type Slots = 4 | 6;
export const COLUMNS_OF_SIX = 3;
/** Of four cards, the near row starts here. Its owner sees it before play. */
export const FIRST_NEAR_SLOT = 2;
/** Of six cards, each player turns up this many before play. */
export const OPENING_FLIPS = 2;
/** With one deck, this many players of six cards would hold all the good ones. */
const PLAYERS_FOR_TWO_DECKS = 5;

function points(value: number, card: string): NumberSetting<never> {
  return integer({ min: -50, max: 50, default: value, about: `points for ${card}` });
}

const sharedSwitches = {
  rounds: integer({ min: 1, max: 99, default: 9, about: "rounds in a match" }),
  jokers: integer({ min: 0, max: 4, default: 2, about: "jokers in each deck" }),
  jokerValue: points(-2, "a joker"),
  kingValue: points(0, "a king"),
  courtValue: points(10, "a queen or a jack"),
  twoValue: points(2, "a two"),
  pairBy: choice({ options: ["rank", "value"], default: "rank", about: "what makes two cards alike" }),
  jokerPair: choice({ options: ["zero", "keep"], default: "zero", about: "keep: jokers never cancel" }),
  starter,
  players,
};

export const golf4Switches = {
  ...sharedSwitches,
  decks: choice({ options: [1, 2], default: 1, about: "decks shuffled together" }),
  fourValue: points(-6, "four alike"),
  triple: choice({
    options: ["all", "pair"],
    default: "all",
    about: "pair: one of three alike keeps its points",
  }),
  knockPenalty: integer({
    min: 0,
    max: 50,
    default: 0,
    about: "points added to a knocker who is not strictly lower",
  }),
  turnLimit,
};

export const golf6Switches = {
  ...sharedSwitches,
  courtValue: points(20, "a queen or a jack"),
  decks: choice({
    options: ["auto", 1, 2],
    default: "auto",
    about: "decks shuffled together; auto: two for five or six players",
  }),
  lastTurn: flag({
    default: false,
    about: "every other player has one more turn when a layout is all face up",
  }),
  returnDiscard: flag({ default: false, about: "a taken card may be dropped again, which uses the turn" }),
  flipOnDrop: flag({
    default: false,
    about: "after a drop, the player turns up one of their face-down cards",
  }),
  turnLimit,
};

type Golf4Rules = ValuesOf<typeof golf4Switches>;
type Golf6Rules = ValuesOf<typeof golf6Switches>;
type SharedRules = Pick<Golf6Rules, keyof Golf4Rules & keyof Golf6Rules>;
/** The switches that only one kind has are absent in the other. */
export type GolfRules = SharedRules & Partial<Omit<Golf4Rules & Golf6Rules, keyof SharedRules>>;

export function decksOf({ decks, players }: GolfRules): number {
  if (decks !== "auto") return decks;
  return players >= PLAYERS_FOR_TWO_DECKS ? 2 : 1;
}

export function golfDeck(rules: GolfRules): Card[] {
  const deck = [...standardDeck(), ...filled(rules.jokers, JOKER)];
  return decksOf(rules) === 1 ? deck : [...deck, ...deck];
}
