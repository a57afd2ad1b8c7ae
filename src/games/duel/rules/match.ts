// What Golf and Scat share: a table of players, rounds that each have their own deal, a stock and discards, a seat
// that starts, last turns after a knock, and totals of which the lowest wins.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { EventLog, type Mutable, NOBODY } from "../../../core/events.js";
import { writeList } from "../../../core/fast/lists.js";
import { DRAW, LOSS, type Move, type Outcome, type Seat, WIN } from "../../../core/game.js";
import { Pile } from "../../../core/pile.js";
import { deriveSeed, type Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import { integer } from "../../../core/settings.js";
import type { GivenRound, LoggedCards } from "../../../core/transcript.js";
import { STOCK } from "./moves.js";
import type { DuelPosition, SampledCards } from "./position.js";
import { type StartRule, starterAfter } from "./starter.js";
import { DUEL_EVENT_KINDS, type DuelView } from "./view.js";

export const players = integer({ min: 2, max: 6, default: 2, about: "players at the table" });

export const turnLimit = integer({
  min: 10,
  max: 10_000,
  default: 100,
  about: "turns after which a round is ended",
});

export interface MatchRules {
  readonly players: number;
  readonly starter: StartRule;
}

/** A match between two rounds. */
export interface Standing {
  readonly rounds: number;
  readonly totals: readonly number[];
  /** Those who play the next round, in seat order. There are none once the match is decided. */
  readonly playing: readonly Seat[];
  readonly starter: Seat;
}

/** How many rounds keep their shuffled deal, for the later games on the same deal. */
const DEALS_KEPT = 16;

export abstract class Match<View extends DuelView = DuelView> {
  readonly players: number;
  readonly events = new EventLog(DUEL_EVENT_KINDS);
  over = true;
  seat: Seat = 0;
  rounds = 0;
  turns = 0;
  cutRounds = 0;
  /** The seat that starts this round, or the next one once this one is scored. */
  starter: Seat = 0;
  /** Who has knocked or gone out in this round. Every other player then has a last turn. */
  knocker: Seat = NOBODY;
  given: readonly GivenRound[] | undefined = undefined;
  stock: Pile;
  drawn: Card = NO_CARD;
  /** Of the deals and refills to come. */
  seed = 0;

  protected readonly wanted = this.events.wanted;
  protected readonly discards: Uint8Array;
  protected discardCount = 0;
  protected topDiscard: Card = NO_CARD;
  protected readonly totals: Int32Array;
  /** The players of this round, in seat order. */
  protected playing: readonly Seat[];
  /** By seat, the next of them in the order of play. */
  protected readonly next: Int8Array;
  /** By seat, the views that bots are lent. The rules never read them. */
  protected readonly shown: Mutable<View>[] = [];
  protected turn = 0;
  protected took = false;
  /** Whether the seat to move may knock now. */
  protected mayKnock = false;
  /** A match from a listed deal is that one round. */
  protected singleRound = false;
  private readonly everybody: readonly Seat[];
  private readonly startRule: StartRule;
  private readonly deck: Uint8Array;
  private stocks: readonly Pile[];

  constructor(deck: readonly Card[], rules: MatchRules) {
    // A switch may arrive boxed as a float, which would make V8 count seats in floats.
    this.players = rules.players | 0;
    this.startRule = rules.starter;
    this.totals = new Int32Array(rules.players);
    this.playing = this.everybody = everySeat(rules.players);
    this.next = Int8Array.from(this.everybody, (seat) => (seat + 1) % rules.players);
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

  /** Deals `round` after `standing`, and is over when that round is. */
  playAlone(round: GivenRound, { rounds, totals, playing }: Standing): void {
    this.given = Array(rounds + 1).fill({ ...round, last: true });
    this.begin(0, false);
    this.rounds = rounds;
    this.totals.set(totals);
    this.seatPlayers(playing);
    this.nextRound();
  }

  /** After `playAlone`, once the round is over. */
  get standing(): Standing {
    const playing = this.isDecided() ? [] : this.survivors();
    const starter = playing.find((seat) => seat >= this.starter) ?? playing[0];
    return { rounds: this.rounds, totals: [...this.totals], playing, starter };
  }

  redealLogged(
    { rounds, seat, oneSided }: LoggedCards,
    move: Move,
    endsRound: boolean,
    random: Random,
  ): void {
    if (endsRound && rounds[this.rounds]?.starter !== undefined) {
      // The app's choice of starter may have depended on the cards that this move turns up, so they must stay.
      this.seed = random.nextSeed();
    } else if (!oneSided || move !== STOCK) this.redealUnseen(random);
    else if (this.seat === seat) {
      // When another seat's cards came to it is a guess. A card that nobody drew was surely in the stock.
      const { orders, drawn } = rounds[this.rounds - 1];
      this.stock.cards[this.stock.top] = random.pick(orders[0].slice(Math.min(drawn, orders[0].length - 1)));
    }
  }

  legalMoves(moves: Uint8Array): number {
    return writeList(this.legalList(), moves);
  }

  abstract legalList(): readonly Move[];
  abstract isLegal(move: Move): boolean;
  abstract play(move: Move): void;
  abstract redealUnseen(random: Random): void;

  score(seat: Seat): number {
    return this.totals[seat];
  }

  finishingOrder(seat: Seat): number {
    return this.totals[seat];
  }

  outcome(seat: Seat): Outcome {
    let outcome: Outcome = WIN;
    for (let other = 0; other < this.players; other++) {
      const behind = this.finishingOrder(seat) - this.finishingOrder(other);
      if (behind > 0) return LOSS;
      if (behind === 0 && other !== seat) outcome = DRAW;
    }
    return outcome;
  }

  /** Whether `seat` was dealt cards in this round. */
  isIn(seat: Seat): boolean {
    return this.playing.includes(seat);
  }

  /** Gives each seat its cards from the stock. */
  protected abstract dealHands(): void;
  /** Does whatever comes between the deal and the first turn. */
  protected abstract beforePlay(): void;
  protected abstract isDecided(): boolean;
  protected abstract blankView(seat: Seat, opponents: readonly Seat[]): Mutable<View>;

  /** Those of the round just scored who play the next. It is `playing` itself if all do. */
  protected survivors(): readonly Seat[] {
    return this.playing;
  }

  /** Whether the turn in progress is the last of the round. */
  protected get closesRound(): boolean {
    return this.next[this.seat] === this.knocker;
  }

  protected get roundSeed(): number {
    return deriveSeed(this.seed, this.rounds);
  }

  /** Whether another seat holds a card that it has just drawn from the stock. */
  protected holdsSecretFrom(seat: Seat): boolean {
    return seat !== this.seat && this.drawn !== NO_CARD && !this.took;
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

  /** Among `playing`. */
  protected placeOf(seat: Seat): number {
    return this.playing === this.everybody ? seat : this.playing.indexOf(seat);
  }

  protected countTurn(): void {
    this.turn++;
    this.turns++;
    this.drawn = NO_CARD;
    this.took = false;
  }

  /** `points` are by place in `playing`. */
  protected finishRound(points: readonly number[]): void {
    const { playing } = this;
    for (let place = 0; place < playing.length; place++) {
      this.totals[playing[place]] += points[place];
      if (this.wanted.score) this.events.showScore(playing[place], points[place]);
    }
    this.showTotals();
    this.mayKnock = false;
    this.starter = playing[starterAfter(this.startRule, this.placeOf(this.starter), points)];
    if (this.singleRound || this.isDecided()) this.over = true;
    else {
      const survivors = this.survivors();
      if (survivors !== playing) this.dismissAllBut(survivors);
      this.nextRound();
    }
  }

  /** The part of a seat's view that both games have. */
  protected showTable(seat: Seat): Mutable<View> {
    const view: Mutable<DuelView> = this.shown[seat];
    const { totals, knocker } = this;
    view.seat = seat;
    view.topDiscard = this.topDiscard;
    view.stockSize = this.stock.size;
    view.drawn = this.drawn;
    view.took = this.took;
    view.mayKnock = this.mayKnock;
    view.lastTurn = knocker !== NOBODY;
    view.knocker = knocker;
    view.round = this.rounds;
    view.turn = this.turn;
    view.myTotal = totals[seat];
    view.theirTotal = totals[this.next[seat]];
    if (seat !== this.seat) this.showWaiting(view, seat);
    return view as Mutable<View>;
  }

  /** Sets up all of `position` but the hands. `dealt` has a card for each that the position does not know. */
  protected resumeMatch(position: DuelPosition, dealt: SampledCards, starter: Seat, seed: number): void {
    const { discards } = position;
    this.seed = seed;
    this.over = this.singleRound = false;
    this.rounds = position.round;
    this.turn = this.turns = position.turn;
    this.cutRounds = 0;
    this.starter = starter;
    this.seat = position.seat;
    this.totals.set(position.totals);
    const { seat, opponents } = position;
    const allPlay = opponents.length + 1 === this.players;
    this.seatPlayers(allPlay ? this.everybody : [seat, ...opponents].sort());
    this.drawn = position.drawn;
    this.took = position.took;
    this.knocker = position.knocker;
    this.mayKnock = position.mayKnock;
    this.discardCount = 0;
    this.topDiscard = NO_CARD;
    for (let depth = 0; depth < discards.length; depth++) this.addDiscard(dealt.discards[depth]);
    this.stock.shuffle(dealt.stock, deriveSeed(seed, 0), dealt.stockSize);
  }

  protected copyMatch(other: Match<View>): void {
    this.stock.copyFrom(other.stock);
    this.discards.set(other.discards);
    this.totals.set(other.totals);
    this.seatPlayers(other.playing);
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
    this.knocker = other.knocker;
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
    this.rounds = this.turns = this.cutRounds = this.starter = 0;
    for (let seat = 0; seat < this.players; seat++) this.totals[seat] = 0;
    this.seatPlayers(this.everybody);
  }

  /** Also replaces the views: seats change hands between matches, and a bot may have changed its view. */
  private seatPlayers(playing: readonly Seat[]): void {
    const { players, next } = this;
    if (playing.length < players || this.playing.length < players) {
      for (let seat = 0; seat < players; seat++)
        next[seat] = playing.find((other) => other > seat) ?? playing[0];
    }
    this.playing = playing;
    for (let seat = 0; seat < players; seat++) {
      const opponents = [next[seat]];
      for (let other = next[next[seat]]; other !== seat && other !== opponents[0]; other = next[other])
        opponents.push(other);
      const view = this.blankView(seat, opponents);
      view.opponents = opponents;
      view.totals = this.everybody.slice();
      this.shown[seat] = view;
    }
    this.showTotals();
  }

  private dismissAllBut(survivors: readonly Seat[]): void {
    for (const seat of this.playing) if (!survivors.includes(seat)) this.events.show("out", seat);
    this.seatPlayers(survivors);
    if (!this.isIn(this.starter)) this.starter = this.next[this.starter];
  }

  /** A bot that has frozen its copy stops seeing the totals. The other seats must not notice. */
  private showTotals(): void {
    const { totals, players } = this;
    for (let seat = 0; seat < players; seat++) {
      const shown = this.shown[seat].totals as number[];
      try {
        for (let each = 0; each < players; each++) shown[each] = totals[each];
      } catch {}
    }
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
    this.took = false;
    this.knocker = NOBODY;
    if (this.wanted.round) this.events.show("round", this.seat);
    this.dealHands();
    this.addDiscard(this.stock.draw());
    if (this.wanted.upcard) this.events.show("upcard", NOBODY, this.topDiscard);
    this.beforePlay();
  }
}
