// Tells whether a redealt game is possible, from the Game contract alone. The game is played again from the deal that
// would have led to it, and the seat to move must see all that it really saw.
import { CARD_CODES, type Card, HIDDEN, NO_CARD } from "../cards.js";
import { blankEvent, type GameEvent } from "../events.js";
import { type AnyGame, type GameState, type Move, movesOf, type Seat, startGame } from "../game.js";
import { formatCard } from "../notation.js";
import type { Play } from "../transcript.js";
import { nearness } from "./climb.js";

/** An event as its actor saw it. */
export interface PastEvent extends GameEvent {
  readonly secret: boolean;
  readonly round: number;
}

/** The deal, or a move: what it showed, and who was to move next. */
interface PastStep {
  readonly events: readonly PastEvent[];
  readonly next: Seat;
}

/** Another deal, played as far as it goes like the real one. */
export interface Retraced extends Play {
  readonly deal: readonly Card[];
  /** As `Climb.rate` gives it. A possible deal reaches `Retrace.goal`. */
  readonly height: number;
}

type Likeness = "different" | "alike" | "same";

/** `cards`, with each of `from` replaced by the card at the same place in `to`. Copies are matched in order. */
function substitute(cards: readonly Card[], from: readonly Card[], to: readonly Card[]): Card[] {
  const lastPlace = new Int16Array(CARD_CODES).fill(-1);
  return cards.map((card) => {
    lastPlace[card] = from.indexOf(card, lastPlace[card] + 1);
    return to[lastPlace[card]] ?? card;
  });
}

function stepOf({ events, rounds, seat }: GameState): PastStep {
  const past = Array.from({ length: events.count }, (_, index) => {
    const { actor } = events.read(index, 0, blankEvent());
    const [own, onlookers] = [actor, actor + 1].map((viewer) => events.read(index, viewer, blankEvent()));
    return { ...own, secret: own.card !== onlookers.card, round: rounds };
  });
  return { events: past, next: seat };
}

export class Retrace {
  /** The game as it really went. It is kept, since one position is sampled many times. */
  readonly actual: GameState;
  /** Of its first round. */
  deal: readonly Card[] = [];
  private played: Play & { moves: Move[] } = { seed: -1, moves: [] };
  private steps: PastStep[] = [];
  /** What has been worked out about the position that `actual` is in. */
  private found: { cards?: Card[]; seen?: Set<Card>; repeats?: boolean } = {};
  private readonly trial: GameState;
  private readonly before: GameState;
  private readonly event = blankEvent();

  constructor(
    readonly game: AnyGame,
    readonly rules: object,
  ) {
    [this.actual, this.trial, this.before] = [game.create(rules), game.create(rules), game.create(rules)];
    this.actual.events.enabled = this.trial.events.enabled = true;
  }

  get moves(): readonly Move[] {
    return this.played.moves;
  }

  /** The deal and each move. */
  get goal(): number {
    return this.steps.length;
  }

  get events(): PastEvent[] {
    return this.steps.flatMap(({ events }) => events);
  }

  get cards(): readonly Card[] {
    this.found.cards ??= this.actual.allCards();
    return this.found.cards;
  }

  /** The cards that the seat to move was shown in the first round, or has in view. */
  get seen(): ReadonlySet<Card> {
    if (this.found.seen !== undefined) return this.found.seen;
    const { actual, game } = this;
    const view = actual.rounds > 1 ? "" : JSON.stringify(game.describe(actual.view(actual.seat)));
    const shown = this.events
      .filter(({ round }) => round <= 1)
      .flatMap((event) => (this.isHidden(event) ? [event.replaced] : [event.card, event.replaced]));
    this.found.seen = new Set([...shown, ...this.cards.filter((card) => view.includes(formatCard(card)))]);
    return this.found.seen;
  }

  /** Whether the seat to move did not see the event's card. */
  isHidden({ secret, actor }: PastEvent): boolean {
    return secret && actor !== this.actual.seat;
  }

  /** Brings `actual` to the end of `play`. */
  reach({ seed, deal, moves }: Play): this {
    const { played } = this;
    const leadsThere =
      played.seed === seed &&
      played.deal === deal &&
      played.moves.every((move, index) => move === moves[index]);
    if (!leadsThere) this.begin(seed, deal);
    for (const move of moves.slice(this.played.moves.length)) {
      this.played.moves.push(move);
      this.actual.play(move);
      this.keepStep();
    }
    return this;
  }

  /**
   * The game behind `sample`, a copy of `actual` that was redealt for the seat to move. It is undefined where the
   * contract cannot tell: after the first round, or if the same deal does not repeat the game.
   */
  behind(sample: GameState): Retraced | undefined {
    if (this.actual.rounds > 1) return undefined;
    this.found.repeats ??= this.replay([], [])?.height === this.goal;
    if (!this.found.repeats) return undefined;
    const { cards, seen } = this;
    const sampled = sample.allCards();
    // A hand that is kept in order shifts its known cards, so the unseen ones are matched among themselves.
    const [from, to] = [cards, sampled].map((all) => all.filter((card) => !seen.has(card)));
    const retraced = this.replay(from, to);
    if (retraced?.height === this.goal) return retraced;
    const movesACopy = (card: Card, place: number): boolean =>
      card !== sampled[place] && seen.has(card) && cards.indexOf(card) !== cards.lastIndexOf(card);
    return cards.some(movesACopy) ? undefined : retraced;
  }

  private begin(seed: number, deal: readonly Card[] | undefined): void {
    const { actual } = this;
    this.played = { seed, deal, moves: [] };
    this.steps = [];
    this.deal = deal ?? this.dealOf(seed);
    actual.events.clear();
    startGame(actual, seed, deal);
    this.keepStep();
  }

  /** The contract has no way to ask for a seed's deal, so a known deal is laid out, to see where each card goes. */
  private dealOf(seed: number): Card[] {
    const deck = this.game.deck(this.rules);
    this.actual.startFrom(deck, seed);
    const laidOut = this.actual.allCards();
    this.actual.start(seed);
    return substitute(deck, laidOut, this.actual.allCards());
  }

  private keepStep(): void {
    this.steps.push(stepOf(this.actual));
    this.actual.events.clear();
    this.found = {};
  }

  /** Plays the game with each card of `from` replaced by that of `to`. */
  private replay(from: readonly Card[], to: readonly Card[]): Retraced | undefined {
    const { trial, steps } = this;
    const retraced = { seed: this.played.seed, deal: substitute(this.deal, from, to), moves: [] as Move[] };
    const swapped = (card: Card): Card => to[from.indexOf(card)] ?? card;
    this.rewind(retraced);
    if (this.likeness(steps[0], swapped) === "different") return { ...retraced, height: 0 };
    for (const [index, real] of this.played.moves.entries()) {
      const step = steps[index + 1];
      const legal = movesOf(trial);
      let move = legal.includes(real) && this.tryMove(real, step, swapped) === "same" ? real : undefined;
      if (move === undefined) {
        const showsCard = step.events.some(({ card }) => card !== NO_CARD && card !== HIDDEN);
        const name = this.game.formatMove(real);
        // The move was made with a card that is no longer there, and no event says what would stand for it.
        if (!showsCard && from.some((card) => swapped(card) !== card && name.includes(formatCard(card))))
          return undefined;
        // A move may name a hidden card, or a place in a hand that is now in another order.
        if (showsCard) move = this.findMove(retraced, legal, step, swapped);
      }
      if (move === undefined) return { ...retraced, height: index + 1 + nearness(legal.length) };
      retraced.moves.push(move);
    }
    return { ...retraced, height: this.goal };
  }

  private rewind({ seed, deal, moves }: Omit<Retraced, "height">): void {
    this.trial.events.clear();
    this.trial.startFrom(deal, seed);
    for (const move of moves) this.trial.play(move);
  }

  /** Plays the legal move that looks most like `step`, if any looks like it. */
  private findMove(
    soFar: Omit<Retraced, "height">,
    legal: readonly Move[],
    step: PastStep,
    swapped: (card: Card) => Card,
  ): Move | undefined {
    const { trial, before } = this;
    this.rewind(soFar);
    before.copyFrom(trial);
    const tryAfresh = (move: Move): Likeness => {
      trial.copyFrom(before);
      return this.tryMove(move, step, swapped);
    };
    return (
      legal.find((move) => tryAfresh(move) === "same") ?? legal.find((move) => tryAfresh(move) === "alike")
    );
  }

  private tryMove(move: Move, step: PastStep, swapped: (card: Card) => Card): Likeness {
    this.trial.events.clear();
    this.trial.play(move);
    return this.likeness(step, swapped);
  }

  /** Steps are alike if the seat to move cannot tell them apart, and the same if their secret cards correspond too. */
  private likeness({ events, next }: PastStep, swapped: (card: Card) => Card): Likeness {
    const { trial } = this;
    if (trial.over || trial.seat !== next || trial.events.count !== events.length) return "different";
    let likeness: Likeness = "same";
    for (const [index, past] of events.entries()) {
      const { kind, actor, card, replaced, points } = trial.events.read(index, past.actor, this.event);
      if (kind !== past.kind || actor !== past.actor || replaced !== past.replaced || points !== past.points)
        return "different";
      if (!this.isHidden(past) && card !== past.card) return "different";
      if (card !== swapped(past.card)) likeness = "alike";
    }
    return likeness;
  }
}
