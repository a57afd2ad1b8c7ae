// A Scat position as users write it.
import { type Card, HIDDEN, JOKER, NO_CARD, standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/positions/fields.js";
import type { Hands } from "../../duel/rules/memory.js";
import {
  duelFields,
  keyFor,
  keysFor,
  readCard,
  readTable,
  readTurns,
  writeTable,
} from "../../duel/rules/position-notation.js";
import { guessTurns } from "../../duel/rules/turn-notation.js";
import { HAND_SIZE, handValue, leastUseful, THIRTY_ONE } from "./scoring.js";
import { MOST_ROUNDS } from "./state.js";
import type { ScatRules } from "./switches.js";
import type { ScatPosition } from "./view.js";

function inOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => a - b);
}

/** The round changes no chance, so any will do by which these losses could have been taken. */
function usualRound(losses: readonly number[]): number {
  return 1 + Math.max(...losses);
}

function turnsShown(cards: readonly Card[], mine: boolean): number {
  return mine ? 0 : cards.filter((card) => card !== HIDDEN).length;
}

function readTheirs(fields: FieldReader, key: string, rules: ScatRules): Card[] {
  const known = fields.cardsOrHidden(key, []);
  if (known.length > HAND_SIZE)
    throw new InputError(`${key} has at most ${HAND_SIZE} cards, not ${known.length}.`);
  const theirs = inOrder([...known, HIDDEN, HIDDEN, HIDDEN]).slice(0, HAND_SIZE);
  if (!theirs.includes(HIDDEN) && handValue(theirs, rules) === THIRTY_ONE)
    throw new InputError(`${key} is worth 31, so the round is over.`);
  return theirs;
}

/** Which card came from the stock changes no move's worth. This is one that leaves no 31 in the hand before it. */
function guessDrawn(hand: readonly Card[], rules: ScatRules): Card {
  return (
    hand.find(
      (card) =>
        card !== leastUseful(hand, rules) &&
        handValue(
          hand.filter((other) => other !== card),
          rules,
        ) < THIRTY_ONE,
    ) ?? hand[HAND_SIZE]
  );
}

function readLowestKnock({ lowestKnock }: PositionFields, fields: FieldReader): number {
  return Number(lowestKnock) === 30.5 ? 30.5 : fields.integer("lowestKnock", 0, THIRTY_ONE, 0);
}

export function readPosition(given: PositionFields, hands: Hands, rules: ScatRules): ScatPosition {
  const playersIn = new FieldReader(given, Object.keys(given)).integer(
    "playersIn",
    2,
    rules.players,
    rules.players,
  );
  const fields = new FieldReader(given, ["hand", ...duelFields(playersIn), "playersIn", "lowestKnock"]);
  const hand = inOrder(fields.cards("hand"));
  const taken = given.took === false || given.took === "false" ? NO_CARD : readCard(fields, "took");
  const named = taken === NO_CARD ? readCard(fields, "drawn") : taken;
  if (named !== NO_CARD && hand.length === HAND_SIZE && !hand.includes(named)) hand.push(named);
  const mustDiscard = hand.length === HAND_SIZE + 1;
  if (!mustDiscard && hand.length !== HAND_SIZE)
    throw new InputError(`hand has 3 cards, or 4 after a draw, not ${hand.length}.`);
  if (named !== NO_CARD && !(mustDiscard && hand.includes(named)))
    throw new InputError(`${formatCard(named)} was drawn or taken, so it is one of four cards in hand.`);
  if (hand.includes(JOKER)) throw new InputError("Scat has no jokers.");
  const drawn = named === NO_CARD && mustDiscard ? guessDrawn(hand, rules) : named;
  const mine = hand.filter((_, place) => place !== hand.indexOf(drawn));
  if (!mustDiscard && handValue(mine, rules) === THIRTY_ONE)
    throw new InputError("hand is worth 31, so the round is over.");

  const bounds = {
    ...rules,
    deck: standardDeck(),
    rounds: MOST_ROUNDS,
    leastTotal: 0,
    mostTotal: rules.lives - 1,
    usualRound,
    turnsShown,
  };
  const table = readTable(
    fields,
    { mine, others: keysFor("theirs", playersIn).map((key) => readTheirs(fields, key, rules)), drawn },
    taken !== NO_CARD,
    bounds,
  );
  return {
    ...table,
    hand: inOrder(hand),
    mustDiscard,
    mayKnock: !mustDiscard && !table.lastTurn,
    turns: fields.has("turns") ? readTurns(fields, table, hands) : guessTurns(table, false, () => NO_SLOT),
    habits: { lowestKnock: readLowestKnock(given, fields) },
  };
}

export function writePosition(position: ScatPosition, rules: ScatRules): PositionFields {
  const { hand, drawn, took } = position;
  const playersIn = position.opponents.length + 1;
  const known = position.others
    .map(
      (cards, other) =>
        [keyFor("theirs", other), cards.filter((card) => card !== HIDDEN).map(formatCard)] as const,
    )
    .filter(([, cards]) => cards.length > 0);
  return {
    hand: hand.map(formatCard),
    ...(playersIn < rules.players && { playersIn }),
    ...Object.fromEntries(known),
    ...(drawn !== NO_CARD && { [took ? "took" : "drawn"]: formatCard(drawn) }),
    ...writeTable(position, JOKER),
  };
}
