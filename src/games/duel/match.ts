// What Golf and Scat share: two seats, rounds that each have their own deal, a stock and discards, a start
// that alternates, and totals of which the lower wins.
import { type Card, HIDDEN, NO_CARD } from "../../core/cards.js";
import { EventLog, type Mutable, NOBODY } from "../../core/events.js";
import { DRAW, LOSS, type Outcome, otherSeat, type Seat, WIN } from "../../core/game.js";
import { Pile } from "../../core/pile.js";
import { deriveSeed } from "../../core/random.js";
import { integer } from "../../core/settings.js";
import { STOCK, TAKE } from "./moves.js";
import type { DuelEventKind, DuelView } from "./view.js";

export const turnLimit = integer({
  min: 10,
  max: 10_000,
  default: 100,
  about: "turns after which a round is ended",
});

export abstract class Match {
  readonly events = new EventLog<DuelEventKind>();
  over = true;
  seat: Seat = 0;
  rounds = 0;
  turns = 0;
  cutRounds = 0;

  protected readonly stock: Pile;
  protected readonly discards: Uint8Array;
  protected discardCount = 0;
  protected readonly totals = new Int32Array(2);
  protected turn = 0;
  protected drawn: Card = NO_CARD;
  protected took = false;
  protected lastTurn = false;
  /** A match from a listed deal is that one round. */
  protected singleRound = false;
  protected seed = 0;
  private readonly deck: Uint8Array;

  constructor(deck: readonly Card[]) {
    this.deck = Uint8Array.from(deck);
    this.stock = new Pile(deck.length);
    this.discards = new Uint8Array(deck.length);
  }

  start(seed: number): void {
    this.begin(seed, false);
    this.nextRound();
  }

  startFrom(deal: readonly Card[], seed: number): void {
    this.begin(seed, true);
    this.stock.stack(deal);
    this.openRound();
  }

  score(seat: Seat): number {
    return this.totals[seat];
  }

  outcome(seat: Seat): Outcome {
    const lead = this.totals[otherSeat(seat)] - this.totals[seat];
    if (lead === 0) return DRAW;
    return lead > 0 ? WIN : LOSS;
  }

  /** Gives each seat its cards from the stock. */
  protected abstract dealHands(): void;
  /** Does whatever comes between the deal and the first turn. */
  protected abstract beforePlay(): void;
  protected abstract isDecided(): boolean;
  protected abstract get mayKnock(): boolean;

  protected get topDiscard(): Card {
    return this.discardCount === 0 ? NO_CARD : this.discards[this.discardCount - 1];
  }

  protected get starter(): Seat {
    return (this.rounds - 1) & 1;
  }

  protected get roundSeed(): number {
    return deriveSeed(this.seed, this.rounds);
  }

  /** Whether the other seat holds a card that it has just drawn from the stock. */
  protected holdsSecretFrom(seat: Seat): boolean {
    return seat !== this.seat && this.drawn !== NO_CARD && !this.took;
  }

  /** Lists `stock` and `take`. Only a short deal can leave nothing to draw. */
  protected listDraws(moves: Uint8Array, stockCanBeDrawn: boolean): number {
    let count = 0;
    if (stockCanBeDrawn) moves[count++] = STOCK;
    moves[count++] = TAKE;
    return count;
  }

  protected drawFromStock(): void {
    this.drawn = this.stock.draw();
    this.events.showOnly("stock", this.seat, this.drawn);
  }

  protected takeDiscard(): void {
    this.drawn = this.discards[--this.discardCount];
    this.took = true;
    this.events.show("take", this.seat, this.drawn);
  }

  protected addDiscard(card: Card): void {
    this.discards[this.discardCount++] = card;
  }

  protected countTurn(): void {
    this.turn++;
    this.turns++;
    this.drawn = NO_CARD;
    this.took = false;
  }

  protected finishRound(firstSeatPoints: number, secondSeatPoints: number): void {
    this.totals[0] += firstSeatPoints;
    this.totals[1] += secondSeatPoints;
    this.events.showScore(0, firstSeatPoints);
    this.events.showScore(1, secondSeatPoints);
    if (this.singleRound || this.isDecided()) this.over = true;
    else this.nextRound();
  }

  protected showTable(view: Mutable<DuelView>, seat: Seat): void {
    view.topDiscard = this.topDiscard;
    view.stockSize = this.stock.size;
    view.drawn = this.holdsSecretFrom(seat) ? HIDDEN : this.drawn;
    view.took = this.took;
    view.mayKnock = seat === this.seat && !this.over && this.mayKnock;
    view.lastTurn = this.lastTurn;
    view.round = this.rounds;
    view.turn = this.turn;
    view.myTotal = this.totals[seat];
    view.theirTotal = this.totals[otherSeat(seat)];
  }

  protected copyMatch(other: Match): void {
    this.stock.copyFrom(other.stock);
    this.discards.set(other.discards);
    this.totals.set(other.totals);
    this.over = other.over;
    this.seat = other.seat;
    this.rounds = other.rounds;
    this.turns = other.turns;
    this.cutRounds = other.cutRounds;
    this.discardCount = other.discardCount;
    this.turn = other.turn;
    this.drawn = other.drawn;
    this.took = other.took;
    this.lastTurn = other.lastTurn;
    this.singleRound = other.singleRound;
    this.seed = other.seed;
  }

  protected pileCards(): Card[] {
    return [...this.stock.remaining(), ...this.discards.subarray(0, this.discardCount)];
  }

  private begin(seed: number, singleRound: boolean): void {
    this.seed = seed;
    this.singleRound = singleRound;
    this.over = false;
    this.rounds = this.turns = this.cutRounds = this.totals[0] = this.totals[1] = 0;
  }

  private nextRound(): void {
    this.stock.shuffle(this.deck, deriveSeed(this.seed, this.rounds + 1));
    this.openRound();
  }

  private openRound(): void {
    this.rounds++;
    this.seat = this.starter;
    this.turn = this.discardCount = 0;
    this.drawn = NO_CARD;
    this.took = this.lastTurn = false;
    this.events.show("round", this.seat);
    this.dealHands();
    this.addDiscard(this.stock.draw());
    this.events.show("upcard", NOBODY, this.topDiscard);
    this.beforePlay();
  }
}
