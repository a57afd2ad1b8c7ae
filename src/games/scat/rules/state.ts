// One match of Scat.
import { type Card, HIDDEN, JOKER, NO_CARD, standardDeck } from "../../../core/cards.js";
import { type Mutable, NOBODY } from "../../../core/events.js";
import { filled } from "../../../core/fast/lists.js";
import type { GameState, Move, Seat } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import { shuffleAmong } from "../../../core/shuffle-among.js";
import type { LoggedRound, LoggedState } from "../../../core/transcript.js";
import { Match } from "../../duel/rules/match.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { SampledCards } from "../../duel/rules/position.js";
import { seatAt } from "../../duel/rules/view.js";
import { Hand } from "./hand.js";
import { HAND_SIZE, THIRTY_ONE } from "./scoring.js";
import { showdownLosses, thirtyOneLosses } from "./showdown.js";
import type { ScatRules } from "./switches.js";
import { type ScatPosition, ScatView } from "./view.js";

export const MOST_ROUNDS = 1000;

export class ScatState extends Match<ScatView> implements GameState<ScatView>, LoggedState {
  /** A player who is out has no cards. */
  readonly hands: readonly Hand[];
  /** For each card, the last round in which it was taken from the discards, and so seen by every seat. */
  private readonly takenInRound = new Uint16Array(JOKER);
  /** By seat, the last round in which it was dealt cards. */
  private readonly lastRound: Uint16Array;
  /** By place in `playing`, as a round ends. */
  private worths: number[] = [];
  private losses: number[] = [];

  constructor(readonly rules: ScatRules) {
    super(standardDeck(), rules);
    this.hands = everySeat(rules.players).map(() => new Hand());
    this.lastRound = new Uint16Array(rules.players);
  }

  legalList(): readonly Move[] {
    const hand = this.hands[this.seat];
    if (this.drawn === NO_CARD) return hand.draws(this.stock.size, this.knocker !== NOBODY);
    return hand.discards(this.drawn, this.took);
  }

  isLegal(move: Move): boolean {
    if (this.drawn !== NO_CARD)
      return move < JOKER && this.hands[this.seat].has(move) && !(this.took && move === this.drawn);
    return move === STOCK
      ? this.stock.size > 0
      : move === TAKE || move === (this.knocker === NOBODY ? KNOCK : STAND);
  }

  play(move: Move): void {
    if (move < STOCK) this.discard(move);
    else if (move === KNOCK || move === STAND) this.keepHand(move);
    else this.draw(move);
  }

  view(seat: Seat): ScatView {
    const view = this.showTable(seat);
    const hand = this.hands[seat];
    view.mustDiscard = hand.size > HAND_SIZE;
    view.hand = hand.lend();
    return view;
  }

  /** Those still in go by their losses. After them, whoever went out later is placed higher. */
  override finishingOrder(seat: Seat): number {
    const { lives } = this.rules;
    return this.totals[seat] < lives ? this.totals[seat] : lives + MOST_ROUNDS - this.lastRound[seat];
  }

  copyFrom(other: ScatState): void {
    this.copyMatch(other);
    for (let seat = 0; seat < this.players; seat++) this.hands[seat].copyFrom(other.hands[seat]);
    this.lastRound.set(other.lastRound);
    this.takenInRound.set(other.takenInRound);
  }

  /** Becomes `position`, with the cards of `dealt` where it knows none. */
  resume(position: ScatPosition, dealt: SampledCards, seed: number): void {
    this.resumeMatch(position, dealt, seatAt(position, -position.turn), seed);
    this.lastRound.fill(0);
    for (const hand of this.hands) hand.clear();
    for (const seat of this.playing) {
      const cards = dealt.hands[seat];
      this.hands[seat].deal(cards[0], cards[1], cards[2]);
      this.lastRound[seat] = this.rounds;
    }
    if (this.drawn !== NO_CARD) this.hands[this.seat].add(this.drawn);
    this.takenInRound.fill(0);
    if (this.took) this.takenInRound[this.drawn] = this.rounds;
    for (const known of position.others)
      for (const card of known) if (card !== HIDDEN) this.takenInRound[card] = this.rounds;
    for (const turn of position.turns)
      if (turn.mine && turn.move === TAKE) this.takenInRound[turn.top] = this.rounds;
  }

  redeal(seat: Seat, random: Random): void {
    if (this.over) return;
    const others = this.playing.filter((other) => other !== seat);
    const inTurn = this.seat !== seat && this.drawn !== NO_CARD ? this.hands[this.seat] : undefined;
    inTurn?.remove(this.drawn);
    const held = others.map((other) => this.hands[other].list());
    const unseen = held.map((cards) => cards.filter((card) => !this.wasTaken(card)));
    const secret = this.holdsSecretFrom(seat) ? [this.drawn] : [];
    do {
      shuffleAmong([this.stock.left, ...unseen, secret], random);
      for (const [place, other] of others.entries()) {
        const [a, b, c] = held[place].filter((card) => this.wasTaken(card)).concat(unseen[place]);
        this.hands[other].deal(a, b, c);
      }
      // The round goes on, so the seat knows that no other hand is worth 31.
    } while (others.some((other) => this.hands[other].value(this.rules) === THIRTY_ONE));
    this.drawn = secret[0] ?? this.drawn;
    inTurn?.add(this.drawn);
    this.seed = random.nextSeed();
  }

  redealUnseen(random: Random): void {
    random.shuffle(this.stock.left);
    this.seed = random.nextSeed();
  }

  hide({ guesses }: LoggedRound): void {
    // A card that has been taken or shown lies where every seat saw it go.
    const isGuess = (card: Card): boolean => !this.over && guesses.includes(card) && !this.wasTaken(card);
    for (const hand of this.hands) {
      for (const card of hand.list().filter(isGuess)) {
        hand.remove(card);
        hand.add(HIDDEN);
      }
    }
    if (isGuess(this.drawn)) this.drawn = HIDDEN;
  }

  allCards(): Card[] {
    return [...this.hands.flatMap((hand) => hand.list()), ...this.pileCards()];
  }

  protected isDecided(): boolean {
    return this.survivors().length === 1 || this.rounds === MOST_ROUNDS;
  }

  protected override survivors(): readonly Seat[] {
    const { playing, totals } = this;
    const { lives } = this.rules;
    for (let place = 0; place < playing.length; place++)
      if (totals[playing[place]] >= lives) return playing.filter((seat) => totals[seat] < lives);
    return playing;
  }

  protected blankView(): Mutable<ScatView> {
    return new ScatView();
  }

  protected dealHands(): void {
    if (this.rounds === 1) this.takenInRound.fill(0);
    for (let seat = 0; seat < this.players; seat++) {
      const hand = this.hands[seat];
      if (this.totals[seat] >= this.rules.lives) hand.clear();
      else {
        hand.deal(this.dealTo(seat), this.dealTo(seat), this.dealTo(seat));
        this.lastRound[seat] = this.rounds;
      }
    }
  }

  protected beforePlay(): void {
    const { playing } = this;
    this.mayKnock = true;
    let isDealt31 = false;
    for (let place = 0; place < playing.length; place++)
      isDealt31 ||= this.hands[playing[place]].value(this.rules) === THIRTY_ONE;
    if (isDealt31) this.endRound("thirty-one");
  }

  private wasTaken(card: Card): boolean {
    return this.takenInRound[card] === this.rounds;
  }

  private dealTo(seat: Seat): Card {
    const card = this.stock.draw();
    if (this.wanted.peek) this.events.showOnly("peek", seat, card);
    return card;
  }

  private draw(move: Move): void {
    if (move === STOCK) this.drawFromStock();
    else {
      this.takeDiscard();
      this.takenInRound[this.drawn] = this.rounds;
    }
    this.hands[this.seat].add(this.drawn);
  }

  private discard(card: Card): void {
    const { seat } = this;
    const emptiedStock = !this.took && this.stock.size === 0;
    const hand = this.hands[seat];
    hand.remove(card);
    const isThirtyOne = hand.value(this.rules) === THIRTY_ONE;
    this.addDiscard(card);
    if (this.wanted.discard) this.events.show("discard", seat, card);
    this.countTurn();
    if (isThirtyOne) this.endRound("thirty-one");
    else if (emptiedStock && !this.closesRound) this.endRound("no loss");
    else this.passTurn();
  }

  /** A knock, or a stand after one. */
  private keepHand(move: Move): void {
    this.events.show(move === KNOCK ? "knock" : "stand", this.seat);
    this.countTurn();
    if (move === KNOCK) this.knocker = this.seat;
    this.passTurn();
  }

  private passTurn(): void {
    if (this.closesRound) this.endRound("showdown");
    else if (this.turn < this.rules.turnLimit) {
      this.seat = this.next[this.seat];
      this.mayKnock = this.knocker === NOBODY;
    } else {
      this.cutRounds++;
      this.endRound("no loss");
    }
  }

  private endRound(ending: "thirty-one" | "showdown" | "no loss"): void {
    const { playing, rules } = this;
    if (this.wanted.reveal) this.revealHands();
    if (this.losses.length !== playing.length) {
      this.worths = filled(playing.length, 0);
      this.losses = filled(playing.length, 0);
    }
    const { worths, losses } = this;
    for (let place = 0; place < playing.length; place++)
      worths[place] = this.hands[playing[place]].value(rules);
    if (ending === "showdown") showdownLosses(worths, this.placeOf(this.knocker), rules, losses);
    else if (ending === "thirty-one") thirtyOneLosses(worths, losses);
    else losses.fill(0);
    this.finishRound(losses);
  }

  private revealHands(): void {
    for (const seat of this.playing) {
      for (let place = 0; place < HAND_SIZE; place++)
        this.events.show("reveal", seat, this.hands[seat].at(place));
    }
  }
}
