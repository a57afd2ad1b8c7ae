// One match of Golf, with four cards or six.
import { type Card, HIDDEN, NO_CARD } from "../../core/cards.js";
import { type Mutable, NOBODY } from "../../core/events.js";
import { type GameState, type Move, otherSeat, type Seat } from "../../core/game.js";
import { filled } from "../../core/lists.js";
import { deriveSeed, type Random } from "../../core/random.js";
import { Match } from "../duel/match.js";
import { DROP, flip, KNOCK, put, STOCK, slotOf, TAKE } from "../duel/moves.js";
import { UnseenPlaces } from "../duel/unseen.js";
import { Layout } from "./layout.js";
import { type GolfRules, golfDeck, type Slots } from "./rules.js";
import { GolfScorer } from "./scorer.js";
import type { GolfView } from "./view.js";

const FIRST_NEAR_SLOT = 2;
const FLIPS_EACH = 2;

type Shown = Mutable<GolfView> & { mine: Card[]; theirs: Card[] };

function blankView(slots: Slots): Shown {
  return {
    phase: "draw",
    mine: filled(slots, HIDDEN),
    theirs: filled(slots, HIDDEN),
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

export class GolfState extends Match implements GameState<GolfView> {
  readonly layouts: readonly Layout[];
  private flipsLeft = 0;
  private refills = 0;

  /** Four cards stay face down and end with a knock. Six are turned up until one layout is open. */
  private readonly playsFaceUp: boolean;
  private readonly mayReturnDiscard: boolean;
  private readonly scorer: GolfScorer;
  private readonly shown: readonly Shown[];

  constructor(
    readonly slots: Slots,
    readonly rules: GolfRules,
  ) {
    super(golfDeck(rules));
    this.playsFaceUp = slots === 6;
    this.mayReturnDiscard = rules.returnDiscard === true;
    this.scorer = new GolfScorer(slots, rules);
    this.layouts = [new Layout(slots), new Layout(slots)];
    this.shown = [blankView(slots), blankView(slots)];
  }

  legalMoves(moves: Uint8Array): number {
    let count = 0;
    if (this.flipsLeft > 0) {
      const { faces } = this.layouts[this.seat];
      for (let slot = 0; slot < this.slots; slot++) if (faces[slot] === HIDDEN) moves[count++] = flip(slot);
    } else if (this.drawn === NO_CARD) {
      count = this.listDraws(moves, this.stock.size > 0 || this.discardCount > 1);
      if (this.mayKnock) moves[count++] = KNOCK;
    } else {
      for (let slot = 0; slot < this.slots; slot++) moves[count++] = put(slot);
      if (!this.took || this.mayReturnDiscard) moves[count++] = DROP;
    }
    return count;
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
    const view = this.shown[seat];
    this.showTable(view, seat);
    if (this.flipsLeft > 0) view.phase = "flip";
    else view.phase = this.drawn === NO_CARD ? "draw" : "place";
    const mine = this.layouts[seat].faces;
    const theirs = this.layouts[otherSeat(seat)].faces;
    for (let slot = 0; slot < this.slots; slot++) {
      view.mine[slot] = mine[slot];
      view.theirs[slot] = theirs[slot];
    }
    return view;
  }

  copyFrom(other: GolfState): void {
    this.copyMatch(other);
    for (const [seat, layout] of this.layouts.entries()) layout.copyFrom(other.layouts[seat]);
    this.flipsLeft = other.flipsLeft;
    this.refills = other.refills;
  }

  redeal(seat: Seat, random: Random): void {
    // A refilled stock is made of known discards, so cards mix only with others of the same filling.
    const fillings = Array.from({ length: this.refills + 1 }, () => new UnseenPlaces());
    for (const layout of this.layouts) {
      for (let slot = 0; slot < this.slots; slot++) {
        const filling = layout.unseenFrom(seat, slot);
        if (filling !== undefined) fillings[filling].addAt(layout.cards, slot);
      }
    }
    fillings[this.refills].addPile(this.stock);
    if (this.holdsSecretFrom(seat)) {
      fillings[this.refills].add(this.drawn, (card) => {
        this.drawn = card;
      });
    }
    for (const places of fillings) places.shuffle(random);
    this.seed = random.nextSeed();
  }

  allCards(): Card[] {
    const inHand = this.drawn === NO_CARD ? [] : [this.drawn];
    return [...this.layouts.flatMap((layout) => [...layout.cards]), ...inHand, ...this.pileCards()];
  }

  protected get mayKnock(): boolean {
    return !this.playsFaceUp && !this.lastTurn && this.drawn === NO_CARD;
  }

  protected isDecided(): boolean {
    return this.rounds === this.rules.rounds;
  }

  protected dealHands(): void {
    for (let seat = 0; seat < 2; seat++) {
      for (let slot = 0; slot < this.slots; slot++) this.layouts[seat].deal(slot, this.stock.draw());
    }
  }

  protected beforePlay(): void {
    this.refills = 0;
    if (this.playsFaceUp) {
      this.flipsLeft = 2 * FLIPS_EACH;
      return;
    }
    for (let seat = 0; seat < 2; seat++) {
      const layout = this.layouts[seat];
      for (let slot = FIRST_NEAR_SLOT; slot < this.slots; slot++) {
        layout.showTo(seat, slot);
        this.events.showOnly("peek", seat, layout.cards[slot], slot);
      }
    }
  }

  private flip(slot: number): void {
    const layout = this.layouts[this.seat];
    layout.turnUp(slot);
    this.events.show("flip", this.seat, layout.cards[slot], slot);
    if (--this.flipsLeft % FLIPS_EACH === 0) this.seat = otherSeat(this.seat);
  }

  /** All discards but the top one become the stock. */
  private refillStock(): void {
    const top = this.topDiscard;
    this.stock.shuffle(this.discards, deriveSeed(this.roundSeed, ++this.refills), this.discardCount - 1);
    this.discardCount = 0;
    this.addDiscard(top);
    this.events.show("refill", NOBODY);
  }

  private put(slot: number): void {
    const { seat, drawn } = this;
    const layout = this.layouts[seat];
    const replaced = layout.cards[slot];
    this.addDiscard(replaced);
    layout.replace(slot, drawn, this.refills);
    if (this.playsFaceUp) layout.turnUp(slot);
    layout.showTo(seat, slot);
    if (this.took) layout.showTo(otherSeat(seat), slot);
    if (this.playsFaceUp || this.took) this.events.show("put", seat, drawn, slot, replaced);
    else this.events.showOnly("put", seat, drawn, slot, replaced);
    this.endTurn(layout.faceDown === 0);
  }

  private drop(): void {
    this.addDiscard(this.drawn);
    this.events.show("discard", this.seat, this.drawn);
    this.endTurn(false);
  }

  private knock(): void {
    this.events.show("knock", this.seat);
    this.endTurn(true);
  }

  /** A player goes out by knocking, or by having every card face up. */
  private endTurn(goesOut: boolean): void {
    this.countTurn();
    const endsAtOnce = goesOut && this.playsFaceUp && !this.rules.lastTurn;
    if (this.lastTurn || endsAtOnce) {
      this.scoreRound();
    } else if (this.turn === this.rules.turnLimit) {
      this.cutRounds++;
      this.scoreRound();
    } else {
      this.lastTurn = goesOut;
      this.seat = otherSeat(this.seat);
    }
  }

  private scoreRound(): void {
    for (let seat = 0; seat < 2; seat++) {
      const layout = this.layouts[seat];
      for (let slot = 0; slot < this.slots; slot++) {
        if (layout.faces[slot] !== HIDDEN) continue;
        layout.turnUp(slot);
        this.events.show("reveal", seat, layout.cards[slot], slot);
      }
    }
    this.finishRound(
      this.scorer.score(this.layouts[0].cards) | 0,
      this.scorer.score(this.layouts[1].cards) | 0,
    );
  }
}
