// The events of a sampled round so far, so that bots can join it. The round is undone turn by turn to find what
// each seat must have been dealt and drawn, and is then told forwards.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { type EventLog, NO_SLOT, NOBODY } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import { lastPutBy, type Turn } from "./history.js";
import type { Match } from "./match.js";
import type { Hands } from "./memory.js";
import { KNOCK, STOCK, TAKE } from "./moves.js";
import { type DuelPosition, knownCardsOf, type SampledCards } from "./position.js";

function tookBefore(turns: readonly Turn[], end: number, actor: Seat, card: Card): boolean {
  for (let index = 0; index < end; index++) {
    const turn = turns[index];
    if (turn.actor === actor && turn.move === TAKE && turn.top === card) return true;
  }
  return false;
}

export class Recap {
  /** By seat the hand as dealt, and by turn the card that was drawn or taken. */
  private readonly dealt: readonly Uint8Array[];
  private readonly drawn: Card[] = [];

  constructor(
    private readonly hands: Hands,
    players: number,
  ) {
    this.dealt = Array.from({ length: players }, () => new Uint8Array(hands.size));
  }

  /** `state` has just resumed `position`. */
  tell(position: DuelPosition, dealt: SampledCards, state: Match): void {
    const { events, seat } = state;
    events.clear();
    if (!events.enabled) return;
    const { turns, discards, drawn, took } = position;
    for (let player = 0; player < state.players; player++) {
      this.dealt[player].set(dealt.hands[player]);
      if (!state.isIn(player)) events.show("out", player);
    }
    while (this.drawn.length < turns.length) this.drawn.push(NO_CARD);
    let pile = discards.length + +took;
    let refilled = false;
    for (let index = turns.length - 1; index >= 0; index--) {
      this.drawn[index] = this.undo(turns, index);
      if (turns[index].move === STOCK) pile--;
      refilled ||= turns[index].refill;
    }

    events.show("round", state.starter);
    this.tellHand(events, position, seat);
    for (const opponent of position.opponents) this.tellHand(events, position, opponent);
    // Where the turns do not reach back to the deal, the rest of the pile is turned up at once.
    for (let depth = 0; depth < pile - 1 && !refilled; depth++)
      events.show("upcard", NOBODY, dealt.discards[depth]);
    events.show("upcard", NOBODY, turns.length > 0 ? turns[0].top : took ? drawn : position.topDiscard);
    for (let index = 0; index < turns.length; index++) this.tellTurn(events, turns[index], this.drawn[index]);
    if (took) events.show("take", seat, drawn);
    else if (drawn !== NO_CARD) {
      if (discards.length === 1 && position.refilled.length > 0) events.show("refill", NOBODY);
      events.showOnly("stock", seat, drawn);
    }
  }

  /** Returns the card that the turn drew or took. */
  private undo(turns: readonly Turn[], index: number): Card {
    const { actor, discarded } = turns[index];
    const hand = this.dealt[actor];
    const slot = this.hands.slotted ? turns[index].slot : this.placeFilled(turns, index, hand);
    if (slot < 0) return discarded;
    const kept = hand[slot];
    hand[slot] = discarded;
    return kept;
  }

  /** In a loose hand, a card from the stock is supposed dropped again, unless the discard is known to have been held. */
  private placeFilled(turns: readonly Turn[], index: number, hand: Uint8Array): number {
    const { actor, move, top, discarded } = turns[index];
    if (move === TAKE) return hand.indexOf(top);
    if (move !== STOCK || !tookBefore(turns, index, actor, discarded)) return NO_SLOT;
    let place = hand.length - 1;
    while (place > 0 && tookBefore(turns, index, actor, hand[place])) place--;
    return place;
  }

  private tellHand(events: EventLog, position: DuelPosition, seat: Seat): void {
    const { size, slotted, firstPeeked, theirsInSight } = this.hands;
    const { turns } = position;
    const cards = this.dealt[seat];
    const known = knownCardsOf(position, seat);
    for (let slot = firstPeeked; slot < size; slot++)
      events.showOnly("peek", seat, cards[slot], slotted ? slot : NO_SLOT);
    // Then the cards that are known although no listed turn showed them.
    for (let slot = 0; slot < size; slot++) {
      if (known[slot] === HIDDEN) continue;
      if (slotted ? lastPutBy(turns, seat, slot) >= 0 : tookBefore(turns, turns.length, seat, known[slot]))
        continue;
      if (seat !== position.seat || theirsInSight) events.show("flip", seat, cards[slot], slot);
      else if (slot < firstPeeked) events.showOnly("peek", seat, cards[slot], slot);
    }
  }

  private tellTurn(
    events: EventLog,
    { actor: seat, move, slot, discarded, refill }: Turn,
    drawn: Card,
  ): void {
    if (move !== STOCK && move !== TAKE) {
      events.show(move === KNOCK ? "knock" : "stand", seat);
      return;
    }
    if (refill) events.show("refill", NOBODY);
    if (move === TAKE) events.show("take", seat, drawn);
    else events.showOnly("stock", seat, drawn);
    if (slot === NO_SLOT) events.show("discard", seat, discarded);
    else if (move === TAKE) events.show("put", seat, drawn, slot, discarded);
    else events.showOnly("put", seat, drawn, slot, discarded);
  }
}
