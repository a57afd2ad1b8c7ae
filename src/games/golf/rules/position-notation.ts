// A Golf position as users write it.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { filled } from "../../../core/fast/lists.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/positions/fields.js";
import type { Turn } from "../../duel/rules/history.js";
import type { Hands } from "../../duel/rules/memory.js";
import type { DuelPosition } from "../../duel/rules/position.js";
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
import { placeOfSeat } from "../../duel/rules/view.js";
import { golfPoints } from "./scorer.js";
import { FIRST_NEAR_SLOT, type GolfRules, golfDeck, OPENING_FLIPS } from "./switches.js";
import { type GolfPosition, isHidden, openedBefore, openingFlipsLeft } from "./view.js";

const MOST_TOTAL = 100_000;
/** A guess at the opponent's play takes a discard of fewer points than this for a card that they replaced. */
const USUALLY_DROPPED = 7;

function fieldsOf({ theirsInSight: faceUp }: Hands, players: number): string[] {
  const keys = ["mine", ...duelFields(players), "refilled", "timesOut", "pointsWhenOut", "marginWhenOut"];
  return faceUp ? [...keys.filter((key) => key !== "turns" && key !== "upcard"), "dropped"] : keys;
}

function usualRound(totals: readonly number[]): number {
  if (totals.every((total) => total === 0)) return 1;
  throw new InputError("totals other than 0 need `round`, since the first round starts from 0.");
}

/** Beyond those seen before play, a turn shows one card at most. */
function turnsShown(cards: readonly Card[], mine: boolean): number {
  if (cards.length === 6) return Math.max(0, -openingFlipsLeft(cards));
  return cards.filter((card, slot) => card !== HIDDEN && (!mine || slot < FIRST_NEAR_SLOT)).length;
}

function readLayout(fields: FieldReader, key: string, slots: number, usual?: Card[]): Card[] {
  const layout = fields.cardsOrHidden(key, usual);
  if (layout.length === slots) return layout;
  throw new InputError(
    `${key} needs ${slots} cards in slot order, with ?? for an unknown one, not ${layout.length}.`,
  );
}

/** Each player fills the far row first, and an opponent later replaces some cards and drops others. */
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
  position: DuelPosition,
  fields: FieldReader,
  dropped: boolean,
  rules: GolfRules,
): boolean {
  const { mine, others, drawn, turn, lastTurn } = position;
  if (!mine.some(isHidden))
    throw new InputError("mine is all face up, so your round is over. Write ?? for a face-down card.");
  if (lastTurn && !rules.lastTurn)
    throw new InputError("there is a last turn only under the switch lastTurn=true.");
  const firstAllUp = others.findIndex((layout) => !layout.some(isHidden));
  if (firstAllUp + 1 !== placeOfSeat(position, position.knocker))
    throw new InputError(
      others.length === 1
        ? "theirs is all face up in a last turn, and at no other time."
        : "the knocker's layout is all face up, and no other is unless its owner has had their last turn.",
    );
  if (dropped && (!rules.flipOnDrop || drawn !== NO_CARD))
    throw new InputError("dropped needs the switch flipOnDrop=true, and no drawn card.");
  const opening = turn === 0 && drawn === NO_CARD && !dropped && openingFlipsLeft(mine) > 0;
  for (const [other, layout] of others.entries()) {
    const key = keyFor("theirs", other);
    if (opening && openingFlipsLeft(layout) < 0)
      throw new InputError(`before your opening flips, ${key} has at most ${OPENING_FLIPS} cards face up.`);
    if (!opening && !fields.has(key))
      throw new InputError(`the position needs \`${key}\`, since every player has turned cards up by now.`);
  }
  return opening || dropped;
}

export function readPosition(given: PositionFields, hands: Hands, rules: GolfRules): GolfPosition {
  const faceUp = hands.theirsInSight;
  const fields = new FieldReader(given, fieldsOf(hands, rules.players));
  const mine = readLayout(fields, "mine", hands.size);
  const others = keysFor("theirs", rules.players).map((key) =>
    readLayout(fields, key, hands.size, filled(hands.size, HIDDEN)),
  );
  const drawn = readCard(fields, "drawn");
  const took = fields.flag("took", false);
  if (took && drawn === NO_CARD) throw new InputError("took is true, so give the card taken as drawn.");
  const bounds = {
    ...rules,
    deck: golfDeck(rules),
    leastTotal: -MOST_TOTAL,
    mostTotal: MOST_TOTAL,
    usualRound,
    turnsShown,
  };
  const opened = faceUp && openingFlipsLeft(mine) > 0 ? openedBefore(others) : 0;
  const table = {
    ...readTable(fields, { mine, others, drawn }, took, bounds, opened),
    refilled: fields.cardsOrHidden("refilled", []),
  };
  const dropped = fields.flag("dropped", false);
  const flips = faceUp && checkSixCards(table, fields, dropped, rules);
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
  const { mine, others, drawn, took, dropped, refilled } = position;
  return {
    mine: mine.map(formatCard),
    ...Object.fromEntries(others.map((layout, other) => [keyFor("theirs", other), layout.map(formatCard)])),
    ...(drawn !== NO_CARD && { drawn: formatCard(drawn) }),
    ...(took && { took }),
    ...(dropped && { dropped }),
    ...writeTable(position, golfDeck(rules).length),
    ...(refilled.length > 0 && { refilled: refilled.map(formatCard) }),
  };
}
