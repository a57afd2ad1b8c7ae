// What Golf and Scat share: two seats, rounds that each have their own deal, a stock and discards, a seat
// that starts, and totals of which the lower wins.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { EventLog, type Mutable, NOBODY } from "../../../core/events.js";
import { DRAW, LOSS, type Move, type Outcome, otherSeat, type Seat, WIN } from "../../../core/game.js";
import { writeList } from "../../../core/lists.js";
import { Pile } from "../../../core/pile.js";
import { deriveSeed, type Random } from "../../../core/random.js";
import { choice, integer } from "../../../core/settings.js";
import type { DuelPosition, SampledCards } from "./position.js";
import { DUEL_EVENT_KINDS, type DuelView } from "./view.js";

export const turnLimit = integer({
  min: 10,
  max: 10_000,
  default: 100,
  about: "turns after which a round is ended",
});

export const starter = choice({
  options: ["alternate", "first", "loser", "winner"],
  default: "alternate",
  about: "who starts a later round: the first seat, or the loser or winner of the round before",
});

export type StartRule = (typeof starter)["default"];

/** Who starts the round after one that `started` began. The seat with more points lost it. */
export function nextStarter(
  rule: StartRule,
  started: Seat,
  firstSeatPoints: number,
  secondSeatPoints: number,
): Seat {
  if (rule === "first") return 0;
  if (rule === "alternate" || firstSeatPoints === secondSeatPoints) return otherSeat(started);
  const loser = firstSeatPoints > secondSeatPoints ? 0 : 1;
  return rule === "loser" ? loser : otherSeat(loser);
}

/** What was settled elsewhere about a round, as in an app's log. What is left out goes by the seed and the rules. */
export interface GivenRound {
  readonly starter?: Seat;
  /** The deal, and then each refill of the stock. */
  readonly orders?: readonly (readonly Card[])[];
  /** Who makes each opening flip. */
  readonly openers?: readonly Seat[];
  /** Whether the match stops after it. */
  readonly last?: boolean;
}

/** How many rounds keep their shuffled deal, for the second game of a pair. */
const DEALS_KEPT = 16;

export abstract class Match {
  readonly events = new EventLog(DUEL_EVENT_KINDS);
  over = true;
  seat: Seat = 0;
  rounds = 0;
  turns = 0;
  cutRounds = 0;
  /** The seat that starts this round, or the next one once this one is scored. */
  starter: Seat = 0;
  /** From the first round on. A copy of the state does not get them. */
  given: readonly GivenRound[] | undefined = undefined;
  stock: Pile;
  drawn: Card = NO_CARD;
  /** Of the deals and refills to come. */
  seed = 0;

  protected readonly wanted = this.events.wanted;
  protected readonly discards: Uint8Array;
  protected discardCount = 0;
  protected topDiscard: Card = NO_CARD;
  protected readonly totals = new Int32Array(2);
  protected turn = 0;
  protected took = false;
  protected lastTurn = false;
  /** Whether the seat to move may knock now. */
  protected mayKnock = false;
  /** A match from a listed deal is that one round. */
  protected singleRound = false;
  private readonly deck: Uint8Array;
  private stocks: readonly Pile[];

  constructor(
    deck: readonly Card[],
    private readonly startRule: StartRule = "alternate",
  ) {
    this.deck = Uint8Array.from(deck);
    this.stocks = Array.from({ length: DEALS_KEPT }, () => new Pile(deck.length));
    this.stock = this.stocks[0];
    this.discards = new Uint8Array(deck.length);
  }

  shareShuffles(other: this): void {
    this.stocks = other.stocks;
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

  legalMoves(moves: Uint8Array): number {
    return writeList(this.legalList(), moves);
  }

  abstract legalList(): readonly Move[];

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
  /** Replaces the views that bots are lent. Seats change hands between matches, and a bot may have changed its view. */
  protected abstract renewViews(): void;

  protected get roundSeed(): number {
    return deriveSeed(this.seed, this.rounds);
  }

  /** Whether the other seat holds a card that it has just drawn from the stock. */
  protected holdsSecretFrom(seat: Seat): boolean {
    return seat !== this.seat && this.drawn !== NO_CARD && !this.took;
  }

  protected shuffleStock(random: Random): void {
    const { stock } = this;
    stock.settle();
    random.shuffle(stock.cards, stock.top, stock.bottom);
  }

  protected drawFromStock(): void {
    this.drawn = this.stock.draw();
    this.mayKnock = false;
    if (this.wanted.stock) this.events.showOnly("stock", this.seat, this.drawn);
  }

  protected takeDiscard(): void {
    this.drawn = this.topDiscard;
    this.topDiscard = --this.discardCount === 0 ? NO_CARD : this.discards[this.discardCount - 1];
    this.mayKnock = false;
    this.took = true;
    if (this.wanted.take) this.events.show("take", this.seat, this.drawn);
  }

  protected addDiscard(card: Card): void {
    this.discards[this.discardCount++] = this.topDiscard = card;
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
    if (this.wanted.score) {
      this.events.showScore(0, firstSeatPoints);
      this.events.showScore(1, secondSeatPoints);
    }
    this.mayKnock = false;
    this.starter = nextStarter(this.startRule, this.starter, firstSeatPoints, secondSeatPoints);
    if (this.singleRound || this.isDecided()) this.over = true;
    else this.nextRound();
  }

  protected showTable(view: Mutable<DuelView>, seat: Seat): void {
    view.topDiscard = this.topDiscard;
    view.stockSize = this.stock.size;
    view.drawn = this.drawn;
    view.took = this.took;
    view.mayKnock = this.mayKnock;
    view.lastTurn = this.lastTurn;
    view.round = this.rounds;
    view.turn = this.turn;
    view.myTotal = this.totals[seat];
    view.theirTotal = this.totals[1 - seat];
    if (seat !== this.seat) this.showWaiting(view, seat);
  }

  /** Sets up all of `position` but the hands. `dealt` has a card for each that the position does not know. */
  protected resumeMatch(position: DuelPosition, dealt: SampledCards, started: boolean, seed: number): void {
    const { discards } = position;
    this.seed = seed;
    this.over = this.singleRound = false;
    this.rounds = position.round;
    this.turn = this.turns = position.turn;
    this.cutRounds = 0;
    this.starter = this.startRule === "first" ? 0 : (position.round - 1) & 1;
    this.seat = started ? this.starter : otherSeat(this.starter);
    this.totals[this.seat] = position.myTotal;
    this.totals[otherSeat(this.seat)] = position.theirTotal;
    this.drawn = position.drawn;
    this.took = position.took;
    this.lastTurn = position.lastTurn;
    this.mayKnock = position.mayKnock;
    this.discardCount = 0;
    this.topDiscard = NO_CARD;
    for (let depth = 0; depth < discards.length; depth++) this.addDiscard(dealt.discards[depth]);
    this.stock.shuffle(dealt.stock, deriveSeed(seed, 0), dealt.stockSize);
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
    this.starter = other.starter;
    this.discardCount = other.discardCount;
    this.topDiscard = other.topDiscard;
    this.mayKnock = other.mayKnock;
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

  private showWaiting(view: Mutable<DuelView>, seat: Seat): void {
    view.mayKnock = false;
    if (this.holdsSecretFrom(seat)) view.drawn = HIDDEN;
  }

  private begin(seed: number, singleRound: boolean): void {
    this.seed = seed;
    this.singleRound = singleRound;
    this.over = false;
    this.rounds = this.turns = this.cutRounds = this.totals[0] = this.totals[1] = this.starter = 0;
    this.renewViews();
  }

  private nextRound(): void {
    this.stock = this.stocks[this.rounds % DEALS_KEPT];
    this.stock.shuffleDeck(this.deck, deriveSeed(this.seed, this.rounds + 1));
    if (this.given !== undefined) this.arrange(this.given[this.rounds]);
    this.openRound();
  }

  private arrange({ starter = this.starter, orders, last = false }: GivenRound = {}): void {
    this.starter = starter;
    this.singleRound = last;
    if (orders !== undefined) this.stock.stack(orders[0]);
  }

  private openRound(): void {
    this.rounds++;
    this.seat = this.starter;
    this.turn = this.discardCount = 0;
    this.drawn = NO_CARD;
    this.took = this.lastTurn = false;
    if (this.wanted.round) this.events.show("round", this.seat);
    this.dealHands();
    this.addDiscard(this.stock.draw());
    if (this.wanted.upcard) this.events.show("upcard", NOBODY, this.topDiscard);
    this.beforePlay();
  }
}
