// A Scat position as users write it.
import { type Card, HIDDEN, JOKER, NO_CARD, standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/position-fields.js";
import type { Hands } from "../../duel/rules/memory.js";
import {
  DUEL_FIELDS,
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

const FIELDS = `hand ${DUEL_FIELDS} lowestKnock`.split(" ");

function inOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => a - b);
}

function readTheirs(fields: FieldReader, rules: ScatRules): Card[] {
  const known = fields.cardsOrHidden("theirs", []);
  if (known.length > HAND_SIZE)
    throw new InputError(`theirs has at most ${HAND_SIZE} cards, not ${known.length}.`);
  const theirs = inOrder([...known, HIDDEN, HIDDEN, HIDDEN]).slice(0, HAND_SIZE);
  if (!theirs.includes(HIDDEN) && handValue(theirs, rules) === THIRTY_ONE)
    throw new InputError("theirs is worth 31, so the round is over.");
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
  const fields = new FieldReader(given, FIELDS);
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
  };
  const table = readTable(
    fields,
    { mine, theirs: readTheirs(fields, rules), drawn },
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

export function writePosition(position: ScatPosition): PositionFields {
  const { hand, drawn, took } = position;
  const theirs = position.theirs.filter((card) => card !== HIDDEN);
  return {
    hand: hand.map(formatCard),
    ...(theirs.length > 0 && { theirs: theirs.map(formatCard) }),
    ...(drawn !== NO_CARD && { [took ? "took" : "drawn"]: formatCard(drawn) }),
    ...writeTable(position, JOKER),
  };
}
