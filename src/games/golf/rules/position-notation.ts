// A Golf position as users write it.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { filled } from "../../../core/lists.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/position-fields.js";
import type { Turn } from "../../duel/rules/history.js";
import type { Hands } from "../../duel/rules/memory.js";
import type { DuelPosition } from "../../duel/rules/position.js";
import {
  DUEL_FIELDS,
  readCard,
  readTable,
  readTurns,
  writeTable,
} from "../../duel/rules/position-notation.js";
import { guessTurns } from "../../duel/rules/turn-notation.js";
import { golfPoints } from "./scorer.js";
import { FIRST_NEAR_SLOT, type GolfRules, golfDeck, OPENING_FLIPS } from "./switches.js";
import { type GolfPosition, isHidden, openingFlipsLeft } from "./view.js";

const FIELDS = `mine ${DUEL_FIELDS} refilled timesOut pointsWhenOut marginWhenOut`.split(" ");
const SIX_CARD_FIELDS = [...FIELDS.filter((key) => key !== "turns" && key !== "upcard"), "dropped"];
const MOST_TOTAL = 100_000;
/** A guess at the opponent's play takes a discard of fewer points than this for a card that they replaced. */
const USUALLY_DROPPED = 7;

function readLayout(fields: FieldReader, key: string, slots: number, usual?: Card[]): Card[] {
  const layout = fields.cardsOrHidden(key, usual);
  if (layout.length === slots) return layout;
  throw new InputError(
    `${key} needs ${slots} cards in slot order, with ?? for an unknown one, not ${layout.length}.`,
  );
}

/** Each player fills the far row first, and the opponent later replaces some cards and drops others. */
function guessFourCardTurns(position: DuelPosition, rules: GolfRules): Turn[] {
  return guessTurns(position, true, (mine, earlier, discarded) => {
    const slot = earlier % position.mine.length;
    if (mine) return earlier < FIRST_NEAR_SLOT && position.mine[slot] !== HIDDEN ? slot : NO_SLOT;
    const replaces = earlier < FIRST_NEAR_SLOT || golfPoints(discarded, rules) < USUALLY_DROPPED;
    return replaces ? slot : NO_SLOT;
  });
}

/** Returns whether the seat must flip a card. */
function checkSixCards(
  { mine, theirs, drawn, turn, lastTurn }: DuelPosition,
  dropped: boolean,
  rules: GolfRules,
): boolean {
  if (!mine.some(isHidden))
    throw new InputError("mine is all face up, so your round is over. Write ?? for a face-down card.");
  if (lastTurn && !rules.lastTurn)
    throw new InputError("there is a last turn only under the switch lastTurn=true.");
  if (lastTurn === theirs.some(isHidden))
    throw new InputError("theirs is all face up in a last turn, and at no other time.");
  if (dropped && (!rules.flipOnDrop || drawn !== NO_CARD))
    throw new InputError("dropped needs the switch flipOnDrop=true, and no drawn card.");
  const opening = turn === 0 && drawn === NO_CARD && !dropped && openingFlipsLeft(mine) > 0;
  if (opening && openingFlipsLeft(theirs) < 0)
    throw new InputError(`before your opening flips, theirs has at most ${OPENING_FLIPS} cards face up.`);
  return opening || dropped;
}

export function readPosition(given: PositionFields, hands: Hands, rules: GolfRules): GolfPosition {
  const faceUp = hands.theirsInSight;
  const fields = new FieldReader(given, faceUp ? SIX_CARD_FIELDS : FIELDS);
  const mine = readLayout(fields, "mine", hands.size);
  const theirs = readLayout(fields, "theirs", hands.size, filled(hands.size, HIDDEN));
  const drawn = readCard(fields, "drawn");
  const took = fields.flag("took", false);
  if (took && drawn === NO_CARD) throw new InputError("took is true, so give the card taken as drawn.");
  const bounds = { ...rules, deck: golfDeck(rules), leastTotal: -MOST_TOTAL, mostTotal: MOST_TOTAL };
  const table = {
    ...readTable(fields, { mine, theirs, drawn }, took, bounds),
    refilled: fields.cardsOrHidden("refilled", []),
  };
  const dropped = fields.flag("dropped", false);
  const flips = faceUp && checkSixCards(table, dropped, rules);
  const turns = faceUp
    ? []
    : fields.has("turns")
      ? readTurns(fields, table, hands)
      : guessFourCardTurns(table, rules);
  return {
    ...table,
    turns,
    dropped,
    phase: flips ? "flip" : drawn === NO_CARD ? "draw" : "place",
    mayKnock: !faceUp && drawn === NO_CARD && !table.lastTurn,
    habits: {
      timesOut: fields.integer("timesOut", 0, rules.rounds, 0),
      pointsWhenOut: fields.integer("pointsWhenOut", -MOST_TOTAL, MOST_TOTAL, 0),
      marginWhenOut: fields.integer("marginWhenOut", -MOST_TOTAL, MOST_TOTAL, 0),
    },
  };
}

export function writePosition(position: GolfPosition, rules: GolfRules): PositionFields {
  const { mine, theirs, drawn, took, dropped, refilled } = position;
  return {
    mine: mine.map(formatCard),
    theirs: theirs.map(formatCard),
    ...(drawn !== NO_CARD && { drawn: formatCard(drawn) }),
    ...(took && { took }),
    ...(dropped && { dropped }),
    ...writeTable(position, golfDeck(rules).length),
    ...(refilled.length > 0 && { refilled: refilled.map(formatCard) }),
  };
}
