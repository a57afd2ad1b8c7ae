// One match of Golf, with four cards or six.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { type Mutable, NOBODY } from "../../../core/events.js";
import { filled } from "../../../core/fast/lists.js";
import type { GameState, Move, Seat } from "../../../core/game.js";
import { deriveSeed, type Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import { shuffleAmong } from "../../../core/shuffle-among.js";
import type { GivenRound, LoggedRound, LoggedState } from "../../../core/transcript.js";
import { lastPutBy } from "../../duel/rules/history.js";
import { Match } from "../../duel/rules/match.js";
import { DROP, flip, KNOCK, put, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import { cameFromRefill, knownCardsOf, type SampledCards } from "../../duel/rules/position.js";
import { seatAt } from "../../duel/rules/view.js";
import { Layout } from "./layout.js";
import { LegalMoves, stockCanBeDrawn } from "./legal-moves.js";
import { GolfScorer } from "./scorer.js";
import { addKnockPenalty } from "./showdown.js";
import { FIRST_NEAR_SLOT, type GolfRules, golfDeck, OPENING_FLIPS, type Slots } from "./switches.js";
import { type GolfPosition, GolfView, openedBefore, openingFlipsLeft } from "./view.js";

export class GolfState extends Match<GolfView> implements GameState<GolfView>, LoggedState {
  readonly layouts: readonly Layout[];
  /** Of the opening flips, or 1 for the flip that follows a drop. */
  private flipsLeft = 0;
  private dropped = false;
  private refills = 0;

  /** Four cards stay face down and end with a knock. Six are turned up until one layout is open. */
  private readonly playsFaceUp: boolean;
  private readonly scorer: GolfScorer;
  private readonly points: number[];
  /** One for each seat, so that no bot is lent the array of another. */
  private readonly legal: readonly LegalMoves[];

  constructor(
    readonly slots: Slots,
    readonly rules: GolfRules,
  ) {
    super(golfDeck(rules), rules);
    this.playsFaceUp = slots === 6;
    this.scorer = new GolfScorer(slots, rules);
    this.points = filled(rules.players, 0);
    this.layouts = everySeat(rules.players).map((seat) => new Layout(seat, slots, rules.players));
    this.legal = this.layouts.map(() => new LegalMoves(slots, rules));
  }

  legalList(): readonly Move[] {
    const legal = this.legal[this.seat];
    if (this.drawn !== NO_CARD) return legal.placings(this.took);
    if (this.flipsLeft === 0) return legal.draws(this.hasStock, this.mayKnock);
    return legal.flips(this.layouts[this.seat].faceDown);
  }

  isLegal(move: Move): boolean {
    if (this.drawn !== NO_CARD)
      return move === DROP
        ? this.legal[this.seat].mayDrop(this.took)
        : move >= put(0) && move < put(this.slots);
    if (this.flipsLeft > 0)
      return move === flip(slotOf(move)) && this.layouts[this.seat].isFaceDown(slotOf(move));
    return move === STOCK ? this.hasStock : move === TAKE || (move === KNOCK && this.mayKnock);
  }

  play(move: Move): void {
    if (move === STOCK) {
      if (this.stock.size === 0) this.refillStock();
      this.drawFromStock();
    } else if (move === TAKE) this.takeDiscard();
    else if (move === DROP) this.drop();
    else if (move === KNOCK) this.knock();
    else if (this.flipsLeft > 0) this.flip(slotOf(move));
    else this.put(slotOf(move));
  }

  view(seat: Seat): GolfView {
    const view = this.showTable(seat);
    if (this.flipsLeft > 0) view.phase = "flip";
    else view.phase = this.drawn === NO_CARD ? "draw" : "place";
    return view;
  }

  copyFrom(other: GolfState): void {
    this.copyMatch(other);
    for (let seat = 0; seat < this.players; seat++) this.layouts[seat].copyFrom(other.layouts[seat]);
    this.dropped = other.dropped;
    this.flipsLeft = other.flipsLeft;
    this.refills = other.refills;
  }

  /** Becomes `position`, with the cards of `dealt` where it knows none. */
  resume(position: GolfPosition, dealt: SampledCards, seed: number): void {
    const opening = position.phase === "flip" && !position.dropped;
    const opened = opening ? openedBefore(position.others) : 0;
    this.resumeMatch(position, dealt, seatAt(position, -(position.turn || opened)), seed);
    this.refills = position.refilled.length > 0 ? 1 : 0;
    this.dropped = position.dropped;
    this.flipsLeft = opening
      ? openingFlipsLeft(position.mine) + (position.others.length - opened) * OPENING_FLIPS
      : +position.dropped;
    for (let seat = 0; seat < this.players; seat++) this.resumeLayout(position, seat, dealt.hands[seat]);
  }

  redeal(seat: Seat, random: Random): void {
    // A refilled stock is made of known discards, so cards mix only with others of the same filling.
    const unseenFrom = (filling: number): Uint8Array[] =>
      this.slotsWhere((layout, slot) => layout.unseenFrom(seat, slot) === filling);
    for (let filling = 0; filling < this.refills; filling++) shuffleAmong(unseenFrom(filling), random);
    const secret = this.holdsSecretFrom(seat) ? [this.drawn] : [];
    shuffleAmong([...unseenFrom(this.refills), this.stock.left, secret], random);
    this.drawn = secret[0] ?? this.drawn;
    this.seed = random.nextSeed();
  }

  redealUnseen(random: Random): void {
    const dealt = this.slotsWhere((layout, slot) => layout.isSeenByNobody(slot));
    if (this.refills === 0) dealt.push(this.stock.left);
    else random.shuffle(this.stock.left);
    shuffleAmong(dealt, random);
    this.seed = random.nextSeed();
  }

  hide({ guesses }: LoggedRound): void {
    const isGuess = (layout: Layout, slot: number): boolean =>
      layout.isFaceDown(slot) && guesses.includes(layout.cards[slot]);
    for (const place of this.slotsWhere(isGuess)) place.fill(HIDDEN);
    if (!this.took && guesses.includes(this.drawn)) this.drawn = HIDDEN;
  }

  allCards(): Card[] {
    const inHand = this.drawn === NO_CARD ? [] : [this.drawn];
    return [...this.layouts.flatMap((layout) => [...layout.cards]), ...inHand, ...this.pileCards()];
  }

  protected isDecided(): boolean {
    return this.rounds === this.rules.rounds;
  }

  protected blankView(seat: Seat, opponents: readonly Seat[]): Mutable<GolfView> {
    const others = opponents.map((opponent) => this.layouts[opponent].showTo(seat));
    return new GolfView(this.layouts[seat].showTo(seat), others);
  }

  protected dealHands(): void {
    for (let seat = 0; seat < this.players; seat++) this.layouts[seat].deal(this.stock);
  }

  protected beforePlay(): void {
    this.refills = 0;
    this.dropped = false;
    this.mayKnock = !this.playsFaceUp;
    if (this.playsFaceUp) {
      this.flipsLeft = this.players * OPENING_FLIPS;
      if (this.given !== undefined) this.followOpeners(this.given);
      return;
    }
    for (let seat = 0; seat < this.players; seat++) {
      const layout = this.layouts[seat];
      for (let slot = FIRST_NEAR_SLOT; slot < this.slots; slot++) {
        const card = layout.peek(slot);
        if (this.wanted.peek) this.events.showOnly("peek", seat, card, slot);
      }
    }
  }

  /** Each as a pile of one card. */
  private slotsWhere(fits: (layout: Layout, slot: number) => boolean): Uint8Array[] {
    const places: Uint8Array[] = [];
    for (const layout of this.layouts) {
      for (let slot = 0; slot < this.slots; slot++)
        if (fits(layout, slot)) places.push(layout.cards.subarray(slot, slot + 1));
    }
    return places;
  }

  private get hasStock(): boolean {
    return stockCanBeDrawn(this.stock.size, this.discardCount);
  }

  private flip(slot: number): void {
    const layout = this.layouts[this.seat];
    layout.turnUp(slot);
    if (this.wanted.flip) this.events.show("flip", this.seat, layout.cards[slot], slot);
    this.flipsLeft--;
    if (this.dropped) {
      this.dropped = false;
      this.endTurn(layout.faceDown === 0);
      return;
    }
    if (this.flipsLeft % OPENING_FLIPS === 0) this.seat = this.next[this.seat];
    if (this.given !== undefined) this.followOpeners(this.given);
  }

  private followOpeners(given: readonly GivenRound[]): void {
    const openers = given[this.rounds - 1]?.openers;
    if (openers !== undefined)
      this.seat = openers[this.players * OPENING_FLIPS - this.flipsLeft] ?? this.starter;
  }

  /** All discards but the top one become the stock. */
  private refillStock(): void {
    const top = this.topDiscard;
    this.stock.shuffle(this.discards, deriveSeed(this.roundSeed, ++this.refills), this.discardCount - 1);
    const order = this.given?.[this.rounds - 1]?.orders?.[this.refills];
    if (order !== undefined) this.stock.stack(order);
    this.discardCount = 0;
    this.addDiscard(top);
    if (this.wanted.refill) this.events.show("refill", NOBODY);
  }

  private put(slot: number): void {
    const { seat, drawn } = this;
    const layout = this.layouts[seat];
    const replaced = layout.cards[slot];
    layout.cards[slot] = drawn;
    this.addDiscard(replaced);
    if (this.playsFaceUp) layout.turnUp(slot);
    else layout.peek(slot, this.refills, this.took);
    if (this.wanted.put) {
      if (this.playsFaceUp || this.took) this.events.show("put", seat, drawn, slot, replaced);
      else this.events.showOnly("put", seat, drawn, slot, replaced);
    }
    this.endTurn(layout.faceDown === 0);
  }

  private drop(): void {
    this.addDiscard(this.drawn);
    if (this.wanted.discard) this.events.show("discard", this.seat, this.drawn);
    if (this.rules.flipOnDrop) this.awaitFlip();
    else this.endTurn(false);
  }

  private awaitFlip(): void {
    this.drawn = NO_CARD;
    this.took = false;
    this.dropped = true;
    this.flipsLeft = 1;
  }

  private knock(): void {
    if (this.wanted.knock) this.events.show("knock", this.seat);
    this.endTurn(true);
  }

  /** A player goes out by knocking, or by having every card face up. */
  private endTurn(goesOut: boolean): void {
    this.countTurn();
    if (goesOut && this.knocker === NOBODY) this.knocker = this.seat;
    const endsAtOnce = goesOut && this.playsFaceUp && !this.rules.lastTurn;
    if (endsAtOnce || this.closesRound) this.scoreRound();
    else if (this.turn === this.rules.turnLimit) {
      this.cutRounds++;
      this.scoreRound();
    } else {
      this.mayKnock = this.knocker === NOBODY && !this.playsFaceUp;
      this.seat = this.next[this.seat];
    }
  }

  private scoreRound(): void {
    // Unless a seat is told, or the match ends with them on the table, nobody would see the cards.
    if (this.wanted.reveal || this.singleRound || this.isDecided()) this.turnAllUp();
    const { scorer, layouts, points } = this;
    for (let seat = 0; seat < points.length; seat++) points[seat] = scorer.score(layouts[seat].cards) | 0;
    addKnockPenalty(points, this.knocker, this.rules);
    this.finishRound(points);
  }

  private resumeLayout(position: GolfPosition, seat: Seat, cards: Uint8Array): void {
    const layout = this.layouts[seat];
    const mine = seat === position.seat;
    const known = knownCardsOf(position, seat);
    layout.turnAllDown();
    layout.cards.set(cards);
    for (let slot = 0; slot < this.slots; slot++) {
      if (this.playsFaceUp) {
        if (known[slot] !== HIDDEN) layout.turnUp(slot);
        continue;
      }
      const filled = lastPutBy(position.turns, seat, slot);
      const ownerSaw = mine
        ? known[slot] !== HIDDEN
        : known[slot] !== HIDDEN || filled >= 0 || slot >= FIRST_NEAR_SLOT;
      const allSaw = mine ? filled >= 0 && position.turns[filled].move === TAKE : known[slot] !== HIDDEN;
      const filling = cameFromRefill(position, filled) ? 1 : 0;
      if (ownerSaw) layout.peek(slot, filling, allSaw);
    }
  }

  private turnAllUp(): void {
    for (let seat = 0; seat < this.players; seat++) {
      const layout = this.layouts[seat];
      for (let slot = 0; slot < this.slots; slot++) {
        if (!layout.isFaceDown(slot)) continue;
        layout.turnUp(slot);
        if (this.wanted.reveal) this.events.show("reveal", seat, layout.cards[slot], slot);
      }
    }
  }
}
