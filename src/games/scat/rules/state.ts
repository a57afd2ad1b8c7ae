// One match of Scat.
import { type Card, HIDDEN, JOKER, NO_CARD, standardDeck } from "../../../core/cards.js";
import type { Mutable } from "../../../core/events.js";
import { type GameState, type Move, otherSeat, type Seat } from "../../../core/game.js";
import { ListPool } from "../../../core/lists.js";
import type { Random } from "../../../core/random.js";
import { Match } from "../../duel/rules/match.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { SampledCards } from "../../duel/rules/position.js";
import { UnseenPlaces } from "../../duel/rules/unseen.js";
import { Hand } from "./hand.js";
import { FAILED_KNOCK_LOSSES, HAND_SIZE, THIRTY_ONE } from "./scoring.js";
import type { ScatRules } from "./switches.js";
import type { ScatPosition, ScatView } from "./view.js";

export const MOST_ROUNDS = 1000;

function blankView(): Mutable<ScatView> {
  return {
    hand: [],
    mustDiscard: false,
    topDiscard: NO_CARD,
    stockSize: 0,
    drawn: NO_CARD,
    took: false,
    mayKnock: false,
    lastTurn: false,
    round: 0,
    turn: 0,
    myTotal: 0,
    theirTotal: 0,
  };
}

export class ScatState extends Match implements GameState<ScatView> {
  readonly hands: readonly Hand[] = [new Hand(), new Hand()];
  /** For each card, the last round in which it was taken from the discards, and so seen by both seats. */
  private readonly takenInRound = new Uint16Array(JOKER);

  private readonly shown = [blankView(), blankView()];
  /** One for each seat, so that a bot that keeps its hand's array never finds the other hand in it. */
  private readonly handLists = [new ListPool(), new ListPool()];
  private readonly moveLists = [new ListPool(), new ListPool()];

  constructor(readonly rules: ScatRules) {
    super(standardDeck(), rules.starter);
  }

  legalList(): readonly Move[] {
    const lists = this.moveLists[this.seat];
    if (this.drawn === NO_CARD) {
      const withoutDrawing = this.lastTurn ? STAND : KNOCK;
      // Only a short deal can leave nothing to draw.
      return this.stock.size > 0 ? lists.three(STOCK, TAKE, withoutDrawing) : lists.two(TAKE, withoutDrawing);
    }
    // A card is also the move that discards it.
    const hand = this.hands[this.seat];
    return this.took ? hand.lendWithout(this.drawn, lists) : hand.lend(lists);
  }

  isLegal(move: Move): boolean {
    if (this.drawn !== NO_CARD) return this.hands[this.seat].has(move) && !(this.took && move === this.drawn);
    return move === STOCK ? this.stock.size > 0 : move === TAKE || move === (this.lastTurn ? STAND : KNOCK);
  }

  play(move: Move): void {
    if (move === STOCK) {
      this.drawFromStock();
      this.hands[this.seat].add(this.drawn);
    } else if (move === TAKE) {
      this.takeDiscard();
      this.hands[this.seat].add(this.drawn);
      this.takenInRound[this.drawn] = this.rounds;
    } else if (move === KNOCK) this.knock();
    else if (move === STAND) this.stand();
    else this.discard(move);
  }

  view(seat: Seat): ScatView {
    const view = this.shown[seat];
    const hand = this.hands[seat];
    this.showTable(view, seat);
    view.hand = hand.lend(this.handLists[seat]);
    view.mustDiscard = hand.size > HAND_SIZE;
    return view;
  }

  copyFrom(other: ScatState): void {
    this.copyMatch(other);
    for (let seat = 0; seat < 2; seat++) this.hands[seat].copyFrom(other.hands[seat]);
    this.takenInRound.set(other.takenInRound);
  }

  /** Becomes `position`, with the cards of `dealt` where it knows none. */
  resume(position: ScatPosition, dealt: SampledCards, seed: number): void {
    const { mine, theirs } = dealt;
    this.resumeMatch(position, dealt, position.turn % 2 === 0, seed);
    this.hands[this.seat].deal(mine[0], mine[1], mine[2]);
    this.hands[otherSeat(this.seat)].deal(theirs[0], theirs[1], theirs[2]);
    if (this.drawn !== NO_CARD) this.hands[this.seat].add(this.drawn);
    this.takenInRound.fill(0);
    if (this.took) this.takenInRound[this.drawn] = this.rounds;
    for (const card of position.theirs) if (card !== HIDDEN) this.takenInRound[card] = this.rounds;
    for (const turn of position.turns)
      if (turn.mine && turn.move === TAKE) this.takenInRound[turn.top] = this.rounds;
  }

  redeal(seat: Seat, random: Random): void {
    if (this.over) return;
    const theirs = this.hands[otherSeat(seat)];
    const holdsSecret = this.holdsSecretFrom(seat);
    const inTurn = this.seat !== seat && this.drawn !== NO_CARD;
    if (inTurn) theirs.remove(this.drawn);

    const unseen = new UnseenPlaces();
    unseen.addPile(this.stock);
    for (let place = 0; place < HAND_SIZE; place++) {
      if (this.takenInRound[theirs.cards[place]] !== this.rounds) unseen.addAt(theirs.cards, place);
    }
    if (holdsSecret) {
      unseen.add(this.drawn, (card) => {
        this.drawn = card;
      });
    }
    // The round goes on, so the seat knows that the other hand is not worth 31.
    do unseen.shuffle(random);
    while (theirs.value(this.rules) === THIRTY_ONE);

    theirs.cards.subarray(0, HAND_SIZE).sort();
    if (inTurn) theirs.add(this.drawn);
    this.seed = random.nextSeed();
  }

  redealUnseen(random: Random): void {
    this.shuffleStock(random);
    this.seed = random.nextSeed();
  }

  allCards(): Card[] {
    return [...this.hands.flatMap((hand) => hand.list()), ...this.pileCards()];
  }

  protected isDecided(): boolean {
    return Math.max(this.totals[0], this.totals[1]) >= this.rules.lives || this.rounds === MOST_ROUNDS;
  }

  protected renewViews(): void {
    this.shown[0] = blankView();
    this.shown[1] = blankView();
  }

  protected dealHands(): void {
    if (this.rounds === 1) this.takenInRound.fill(0);
    for (let seat = 0; seat < 2; seat++) {
      const hand = this.hands[seat];
      hand.deal(this.dealTo(seat), this.dealTo(seat), this.dealTo(seat));
    }
  }

  protected beforePlay(): void {
    this.mayKnock = true;
    const first = this.hasThirtyOne(0);
    const second = this.hasThirtyOne(1);
    if (first || second) this.endRound(first ? 1 : 0, first && second ? 0 : 1);
  }

  private dealTo(seat: Seat): Card {
    const card = this.stock.draw();
    if (this.wanted.peek) this.events.showOnly("peek", seat, card);
    return card;
  }

  private hasThirtyOne(seat: Seat): boolean {
    return this.hands[seat].value(this.rules) === THIRTY_ONE;
  }

  private discard(card: Card): void {
    const { seat } = this;
    const emptiedStock = !this.took && this.stock.size === 0;
    this.hands[seat].remove(card);
    this.addDiscard(card);
    if (this.wanted.discard) this.events.show("discard", seat, card);
    this.countTurn();
    if (this.hasThirtyOne(seat)) this.endRound(otherSeat(seat), 1);
    else if (this.lastTurn) this.showDown();
    else if (emptiedStock) this.endRound(seat, 0);
    else this.passTurn();
  }

  private knock(): void {
    if (this.wanted.knock) this.events.show("knock", this.seat);
    this.countTurn();
    this.lastTurn = true;
    this.passTurn();
  }

  private stand(): void {
    if (this.wanted.stand) this.events.show("stand", this.seat);
    this.countTurn();
    this.showDown();
  }

  private passTurn(): void {
    if (this.turn < this.rules.turnLimit) {
      this.seat = otherSeat(this.seat);
      this.mayKnock = !this.lastTurn;
    } else {
      this.cutRounds++;
      this.endRound(this.seat, 0);
    }
  }

  /** The lower hand takes one loss, or two if it is the knocker's. */
  private showDown(): void {
    const knocker = otherSeat(this.seat);
    const lead = this.hands[knocker].value(this.rules) - this.hands[this.seat].value(this.rules);
    if (lead < 0) this.endRound(knocker, FAILED_KNOCK_LOSSES);
    else this.endRound(this.seat, lead === 0 && this.rules.knockTie === "draw" ? 0 : 1);
  }

  private endRound(loser: Seat, losses: number): void {
    if (this.wanted.reveal) this.revealHands();
    this.finishRound(loser === 0 ? losses : 0, loser === 1 ? losses : 0);
  }

  private revealHands(): void {
    for (let seat = 0; seat < 2; seat++) {
      const { cards } = this.hands[seat];
      for (let place = 0; place < HAND_SIZE; place++) this.events.show("reveal", seat, cards[place]);
    }
  }
}
