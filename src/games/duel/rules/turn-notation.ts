// A round's turns as users write them: `stock/put1/9C`, `take/7C`, `knock`. Each ends with the card discarded.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NO_SLOT } from "../../../core/events.js";
import { formatCard, parseCard, quote } from "../../../core/notation.js";
import type { Turn } from "./history.js";
import type { Hands } from "./memory.js";
import { formatDuelMove, KNOCK, put, STOCK, TAKE } from "./moves.js";
import type { DuelPosition } from "./position.js";

const TURN = /^(?:knock|(stock|refill|take)\/(?:put([1-9])\/|drop\/)?([^/]+))$/;

export function formatTurn({ move, slot, discarded, refill }: Turn): string {
  if (move === KNOCK) return "knock";
  const placing = slot === NO_SLOT ? [] : [formatDuelMove(put(slot))];
  return [refill ? "refill" : formatDuelMove(move), ...placing, formatCard(discarded)].join("/");
}

/** The last of `words` is the opponent's turn. */
export function parseTurns(words: readonly string[], upcard: Card, { size, slotted }: Hands): Turn[] {
  let discarded = upcard;
  return words.map((word, index) => {
    const [whole, draw, slot, card] = TURN.exec(word.toLowerCase()) ?? [];
    if (whole === undefined || (slot !== undefined && (!slotted || Number(slot) > size))) {
      const examples = slotted ? "stock/put1/9C, stock/QS, take/put2/7D" : "stock/9C, take/7D";
      throw new InputError(`${quote(word)} is not a turn. Write one as ${examples} or knock.`);
    }
    const top = discarded;
    if (card !== undefined) discarded = parseCard(card);
    const move = draw === undefined ? KNOCK : draw === "take" ? TAKE : STOCK;
    const mine = (words.length - index) % 2 === 0;
    return {
      mine,
      move,
      top,
      slot: slot === undefined ? NO_SLOT : Number(slot) - 1,
      discarded,
      refill: draw === "refill",
    };
  });
}

/** Throws unless `turns` leave the top of the pile as `position` has it, and a knock only before a last turn. */
export function checkTurns({ turns, discards, drawn, took, lastTurn, turn, refilled }: DuelPosition): void {
  if (turns.length > turn) throw new InputError(`turns lists ${turns.length} turns, and turn is ${turn}.`);
  if (turns.some(({ move }, index) => (move === KNOCK) !== (lastTurn && index === turns.length - 1)))
    throw new InputError("turns must end with knock if lastTurn is true, and have no other knock.");
  let pile = [turns[0].top];
  for (const { move, discarded, refill } of turns) {
    if (refill) pile = pile.slice(-1);
    if (move === TAKE) pile.pop();
    if (move !== KNOCK) pile.push(discarded);
  }
  if (refilled.length > 0) pile = pile.slice(-1);
  const listed = (took ? [...discards, drawn] : discards).slice(-pile.length);
  if (pile.every((card, depth) => listed[depth] === card || listed[depth] === HIDDEN)) return;
  throw new InputError(
    `turns would leave the discards as ${pile.map(formatCard).join("+")}. Mend them, or give upcard: the first discard of the round.`,
  );
}

/**
 * Turns that could have led to a position that lists none. Without them the opponent would seem never to have
 * improved their hand. `slotAt` names the slot that a seat fills from the stock, given its turns before that one.
 */
export function guessTurns(
  position: DuelPosition,
  slotted: boolean,
  slotAt: (mine: boolean, earlier: number, discarded: Card) => number,
): Turn[] {
  const pile = position.took ? [...position.discards, position.drawn] : [...position.discards];
  const taken = [...position.theirs.entries()].filter(([, card]) => card !== HIDDEN);
  const count = Math.min(position.turn, pile.length - 1 + taken.length + +position.lastTurn);
  const turns: Turn[] = [];
  for (let index = count - 1; index >= 0; index--) {
    const mine = turns.length % 2 === 1;
    const discarded = pile[pile.length - 1];
    let move = STOCK;
    let slot = NO_SLOT;
    if (position.lastTurn && turns.length === 0) move = KNOCK;
    else if (!mine && taken.length > 0) {
      const [place, card] = taken.pop() as [number, Card];
      move = TAKE;
      if (slotted) slot = place;
      pile[pile.length - 1] = card;
    } else if (pile.length > 1 && pile[pile.length - 2] !== HIDDEN) {
      slot = slotAt(mine, index >> 1, discarded);
      pile.pop();
    } else break;
    turns.unshift({ mine, move, top: pile[pile.length - 1], slot, discarded, refill: false });
  }
  return turns;
}
