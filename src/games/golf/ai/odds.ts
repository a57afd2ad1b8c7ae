// Card counting for Golf: what a draw may bring, and what a layout with face-down cards is likely to score.
import { CARD_CODES, type Card, HIDDEN, JOKER, NO_CARD, SUITS } from "../../../core/cards.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import { GolfScorer, golfPoints } from "../rules/scorer.js";
import { type GolfRules, golfDeck, type Slots } from "../rules/switches.js";

/** The slots that can pair, two by two. */
const SQUARE_LINES = [0, 1, 2, 3, 0, 2, 1, 3];
const COLUMN_LINES = [0, 3, 1, 4, 2, 5];

export class GolfOdds {
  readonly scorer: GolfScorer;
  /** One card for each kind that scores and pairs differently, since suits do not matter. */
  readonly kinds: Card[] = [];
  /** Each two entries are slots that can pair. */
  readonly lines: readonly number[];
  /** How many cards are unseen, of all kinds. */
  total = 0;
  private totalPoints = 0;
  private readonly deckMean: number;
  private readonly deckPoints: number;
  private readonly perWorth: number;
  /** By kind, as `unseen` is. */
  private readonly inDeck = new Int32Array(CARD_CODES);
  private readonly unseen = new Int32Array(CARD_CODES);
  private readonly kindOf = new Uint8Array(CARD_CODES);
  private readonly pointsOf = new Float64Array(CARD_CODES);
  /** The points that a pair of this card cancels. */
  private readonly pairSaving = new Int32Array(CARD_CODES);

  /** The layout last studied. By slot: what counting adds for its card, and its chance to pair for each copy. */
  private layout: readonly Card[] = [];
  private readonly counted: Float64Array;
  private readonly pairChance: Float64Array;

  constructor(slots: Slots, rules: GolfRules) {
    const scorer = new GolfScorer(slots, rules);
    this.scorer = scorer;
    this.perWorth = 1 / scorer.scale;
    this.lines = slots === 4 ? SQUARE_LINES : COLUMN_LINES;
    this.counted = new Float64Array(slots);
    this.pairChance = new Float64Array(slots);
    for (let card = 0; card <= JOKER; card++) {
      this.pointsOf[card] = golfPoints(card, rules);
      this.kindOf[card] = this.kinds.find((kind) => scorer.alike(kind, card)) ?? card;
      this.pairSaving[card] = scorer.alike(card, card) ? 2 * this.pointsOf[card] : 0;
      if (card % SUITS === 0 && this.kindOf[card] === card) this.kinds.push(card);
    }
    this.kindOf[HIDDEN] = HIDDEN;
    const deck = golfDeck(rules);
    for (const card of deck) this.inDeck[this.kindOf[card]]++;
    this.deckPoints = deck.reduce((sum, card) => sum + this.pointsOf[card], 0);
    this.deckMean = this.deckPoints / deck.length;
  }

  /** Counts the cards that are in no known place. An empty stock is refilled, so then the buried discards count too. */
  count(known: KnownCards, stockSize: number, drawn = known.drawn): void {
    const { kinds, unseen, inDeck } = this;
    const { mine, others, discards } = known;
    for (let index = 0; index < kinds.length; index++) unseen[kinds[index]] = inDeck[kinds[index]];
    this.total = this.scorer.scale;
    this.totalPoints = this.deckPoints;
    this.strikeOffAll(mine);
    for (let index = 0; index < others.length; index++) this.strikeOffAll(others[index]);
    if (stockSize > 0) this.strikeOffAll(discards);
    if (drawn !== NO_CARD) this.strikeOff(drawn);
    this.pointsOf[HIDDEN] = this.totalPoints / this.total;
  }

  /** A `HIDDEN` card counts as the mean of the unseen ones. */
  points(card: Card): number {
    return this.pointsOf[card];
  }

  /** How many unseen cards are of this card's kind. */
  copies(card: Card): number {
    return this.unseen[this.kindOf[card]];
  }

  /** Changes `copies` alone: -1 supposes that such a card is drawn, and 1 puts it back. */
  suppose(card: Card, change: number): void {
    this.unseen[this.kindOf[card]] += change;
  }

  /**
   * A layout's likely score, in which a `HIDDEN` card is any unseen one, and may pair with a known card.
   * `gain` then speaks of this layout.
   */
  study(layout: readonly Card[]): number {
    const { lines, counted, pairChance } = this;
    const perCard = 1 / this.total;
    const aboveMean = this.pointsOf[HIDDEN] - this.deckMean;
    let score = this.scorer.worth(layout) * this.perWorth;
    this.layout = layout;
    for (let slot = 0; slot < layout.length; slot++) {
      counted[slot] = layout[slot] === HIDDEN ? aboveMean : 0;
      pairChance[slot] = 0;
      score += counted[slot];
    }
    for (let end = 0; end < lines.length; end++) {
      if (layout[lines[end]] !== HIDDEN) continue;
      const partner = lines[end ^ 1];
      const saved = this.copies(layout[partner]) * this.pairSaving[layout[partner]] * perCard;
      pairChance[partner] += perCard;
      counted[lines[end]] -= saved;
      counted[partner] -= saved;
      score -= saved;
    }
    return score;
  }

  /** How much lower the likely score of the layout last studied would be with `card` in `slot`. */
  gain(slot: number, card: Card): number {
    const plain = this.scorer.gain(this.layout, slot, card) * this.perWorth;
    return plain + this.counted[slot] + this.pairChance[slot] * this.copies(card) * this.pairSaving[card];
  }

  /** The mean, over the unseen cards, of what the best swap would gain `layout` by the plain score. */
  meanGain(layout: readonly Card[]): number {
    const { kinds, unseen, scorer } = this;
    let gain = 0;
    for (let index = 0; index < kinds.length; index++)
      gain += unseen[kinds[index]] * Math.max(0, scorer.bestGain(layout, kinds[index]));
    return gain / scorer.scale / this.total;
  }

  private strikeOffAll(cards: readonly Card[]): void {
    for (let index = 0; index < cards.length; index++) this.strikeOff(cards[index]);
  }

  private strikeOff(card: Card): void {
    const kind = this.kindOf[card];
    if (this.unseen[kind] === 0) return;
    this.unseen[kind]--;
    this.total--;
    this.totalPoints -= this.pointsOf[card] | 0;
  }
}
