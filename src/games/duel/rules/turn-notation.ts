// A round's turns as users write them: `stock/put1/9C`, `take/7C`, `knock`. A draw ends with the card discarded.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { formatCard, parseCard, quote } from "../../../core/notation.js";
import type { Turn } from "./history.js";
import type { Hands } from "./memory.js";
import { formatDuelMove, KNOCK, put, STAND, STOCK, TAKE } from "./moves.js";
import type { DuelPosition } from "./position.js";
import { placeOfSeat, type Seating, seatAt } from "./view.js";

const TURN = /^(?:knock|stand|(stock|refill|take)\/(?:put([1-9])\/|drop\/)?([^/]+))$/;

export function formatTurn({ move, slot, discarded, refill }: Turn): string {
  if (move === KNOCK || move === STAND) return formatDuelMove(move);
  const placing = slot === NO_SLOT ? [] : [formatDuelMove(put(slot))];
  return [refill ? "refill" : formatDuelMove(move), ...placing, formatCard(discarded)].join("/");
}

/** The last of `words` is the turn of the player before this seat. */
export function parseTurns(
  words: readonly string[],
  upcard: Card,
  { size, slotted }: Hands,
  seating: Seating,
): Turn[] {
  let discarded = upcard;
  return words.map((word, index) => {
    const [whole, draw, slot, card] = TURN.exec(word.toLowerCase()) ?? [];
    if (
      whole === undefined ||
      (whole === "stand" && slotted) ||
      (slot !== undefined && (!slotted || Number(slot) > size))
    ) {
      const examples = slotted ? "stock/put1/9C, stock/QS, take/put2/7D" : "stock/9C, take/7D";
      throw new InputError(`${quote(word)} is not a turn. Write one as ${examples} or knock.`);
    }
    const top = discarded;
    if (card !== undefined) discarded = parseCard(card);
    const move = whole === "knock" ? KNOCK : whole === "stand" ? STAND : draw === "take" ? TAKE : STOCK;
    const actor = seatAt(seating, index - words.length);
    return {
      mine: actor === seating.seat,
      actor,
      move,
      top,
      slot: slot === undefined ? NO_SLOT : Number(slot) - 1,
      discarded,
      refill: draw === "refill",
    };
  });
}

/** How many turns ago the knock was, counting its own, or 0 if there has been none. */
export function turnsSinceKnock(position: Seating & Pick<DuelPosition, "lastTurn" | "knocker">): number {
  return position.lastTurn ? position.opponents.length + 1 - placeOfSeat(position, position.knocker) : 0;
}

/** Throws unless `turns` leave the top of the pile as `position` has it, and have a knock only by its knocker. */
export function checkTurns(position: DuelPosition): void {
  const { turns, discards, drawn, took, turn, refilled } = position;
  if (turns.length > turn) throw new InputError(`turns lists ${turns.length} turns, and turn is ${turn}.`);
  const knockAt = turns.length - turnsSinceKnock(position);
  if (turns.some(({ move }, index) => (move === KNOCK) !== (index === knockAt)))
    throw new InputError(
      "the knocker's last turn must be knock if lastTurn is true, and turns have no other knock.",
    );
  if (turns.some(({ move }, index) => move === STAND && index < knockAt))
    throw new InputError("turns may have stand only after a knock.");
  let pile = [turns[0].top];
  for (const { move, discarded, refill } of turns) {
    if (refill) pile = pile.slice(-1);
    if (move === TAKE) pile.pop();
    if (move === TAKE || move === STOCK) pile.push(discarded);
  }
  if (refilled.length > 0) pile = pile.slice(-1);
  const listed = (took ? [...discards, drawn] : discards).slice(-pile.length);
  if (pile.every((card, depth) => listed[depth] === card || listed[depth] === HIDDEN)) return;
  throw new InputError(
    `turns would leave the discards as ${pile.map(formatCard).join("+")}. Mend them, or give upcard: the first discard of the round.`,
  );
}

/**
 * Turns that could have led to a position that lists none. Without them an opponent would seem never to have
 * improved their hand. `slotAt` names the slot that a seat fills from the stock, given its turns before that one.
 */
export function guessTurns(
  position: DuelPosition,
  slotted: boolean,
  slotAt: (mine: boolean, earlier: number, discarded: Card) => number,
): Turn[] {
  const pile = position.took ? [...position.discards, position.drawn] : [...position.discards];
  const taken = position.others.map((cards) => [...cards.entries()].filter(([, card]) => card !== HIDDEN));
  const players = position.opponents.length + 1;
  const sinceKnock = turnsSinceKnock(position);
  const count = Math.min(position.turn, pile.length - 1 + taken.flat().length + +position.lastTurn);
  const turns: Turn[] = [];
  for (let ago = 1; ago <= count; ago++) {
    const actor = seatAt(position, -ago);
    const mine = actor === position.seat;
    const discarded = pile[pile.length - 1];
    const shown = mine || ago === sinceKnock ? undefined : taken[placeOfSeat(position, actor) - 1].pop();
    let move = STOCK;
    let slot = NO_SLOT;
    if (ago === sinceKnock) move = KNOCK;
    else if (shown !== undefined) {
      move = TAKE;
      if (slotted) slot = shown[0];
      pile[pile.length - 1] = shown[1];
    } else if (pile.length > 1 && pile[pile.length - 2] !== HIDDEN) {
      slot = slotAt(mine, Math.floor((count - ago) / players), discarded);
      pile.pop();
    } else break;
    turns.unshift({ mine, actor, move, top: pile[pile.length - 1], slot, discarded, refill: false });
  }
  return turns;
}
