// Positions for a game that has no `positions` of its own. A position is written as the game so far. To sample it,
// the game is played again, and what the seat to move has not seen is dealt afresh.
import { CARD_CODES, type Card, HIDDEN } from "./cards.js";
import { DeckCheck } from "./deals.js";
import { at, InputError } from "./errors.js";
import { blankEvent, type EventLog, type GameEvent, NOBODY } from "./events.js";
import { type AnyGame, type GameState, type Json, MOVE_CODES, type Move, type Seat } from "./game.js";
import { formatCard, indexOfMove, quote } from "./notation.js";
import type { PositionFields, Positions } from "./position.js";
import { FieldReader } from "./position-fields.js";
import { deriveSeed, Random } from "./random.js";

/** It holds the hidden cards, so only what `sample` makes of it may reach a bot. */
export interface History {
  readonly seed: number;
  readonly deal?: readonly Card[];
  readonly moves: Move[];
}

/** What commands need of any game's positions. `Follower` gives those of a game in play. */
export type AnyPositions = Omit<Positions, "track">;

/** All that a bot may have of a history. */
export interface Redealer {
  /** Deals afresh what the seat to move has not seen. The state is reused. */
  sample(seed: number): GameState;
  /** The game that would have led to the last sample. It is known only in the first round. */
  past(): History | undefined;
}

interface PastEvent extends GameEvent {
  readonly actor: Seat;
  readonly secret: boolean;
  readonly round: number;
}

function wordsOf(value: Json | undefined): string[] {
  const words = Array.isArray(value) ? value.map(String) : String(value ?? "").split(/[+\s]/);
  return words.filter((word) => word !== "");
}

/** `cards`, with each of `from` replaced by the card at the same place in `to`. Copies are matched in order. */
function substitute(cards: readonly Card[], from: readonly Card[], to: readonly Card[]): Card[] {
  const lastPlace = new Int16Array(CARD_CODES).fill(-1);
  return cards.map((card) => {
    lastPlace[card] = from.indexOf(card, lastPlace[card] + 1);
    return to[lastPlace[card]] ?? card;
  });
}

function pastEvents({ events, rounds }: GameState): PastEvent[] {
  return Array.from({ length: events.count }, (_, index) => {
    const [first, second] = [0, 1].map((seat) => events.read(index, seat, blankEvent()));
    const actor = [first, second].findIndex(({ mine }) => mine);
    const secret = first.card !== second.card;
    return { ...(second.mine ? second : first), actor: actor < 0 ? NOBODY : actor, secret, round: rounds };
  });
}

function tell(log: EventLog, { kind, actor, secret, slot, replaced, points }: PastEvent, card: Card): void {
  if (kind === "score") log.showScore(actor, points);
  else if (secret) log.showOnly(kind, actor, card, slot, replaced);
  else log.show(kind, actor, card, slot, replaced);
}

class HistoryPositions implements AnyPositions {
  private readonly deck: readonly Card[];
  /** The game as it really went, up to `reached`. It is kept, since one position is sampled many times. */
  private readonly actual: GameState;
  private reached: History | undefined = undefined;
  private past: PastEvent[] = [];
  private actualCards: Card[] | undefined = undefined;
  private actualDeal: readonly Card[] = [];

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
  ) {
    this.deck = game.deck(rules);
    this.actual = game.create(rules);
    this.actual.events.enabled = true;
  }

  copy(position: History): History {
    return { ...position, moves: [...position.moves] };
  }

  sample(position: History, random: Random, into: GameState): void {
    this.reach(position);
    into.copyFrom(this.actual);
    into.redeal(this.actual.seat, random);
    into.events.clear();
    if (into.events.enabled) this.retell(into);
  }

  read(fields: PositionFields): History {
    if ((fields.deal ?? fields.seed) === undefined) {
      throw new InputError(
        `a position of ${this.game.name} is its deal (or seed) and the moves so far: deal=CARD+...,moves=MOVE+...`,
      );
    }
    const reader = new FieldReader(fields, ["deal", "short", "seed", "moves"]);
    const seed = reader.integer("seed", 0, Number.MAX_SAFE_INTEGER, 0);
    const listed = reader.has("deal") ? reader.cards("deal") : undefined;
    const deal = listed && this.readDeal(listed, reader.flag("short", false));
    const position: History = { seed, deal, moves: [] };
    this.begin(position);
    for (const [index, word] of wordsOf(fields.moves).entries()) {
      const move = at(`move ${index + 1}`, () => this.readMove(word));
      position.moves.push(move);
      this.advance(move);
    }
    if (this.actual.over)
      throw new InputError("the game is over after these moves, so there is none to make.");
    if (listed !== undefined && listed.length < this.depthSeen(position)) {
      throw new InputError(
        `the seat to move has seen the deal as far as card ${this.depthSeen(position)}, and \`deal\` lists only ${listed.length}. List that many, with any card for a hidden one.`,
      );
    }
    return position;
  }

  write(position: History): PositionFields {
    const { seed, deal, moves } = position;
    const rest = { seed, moves: moves.map((move) => this.game.formatMove(move)) };
    if (deal === undefined) return rest;
    if (deal.length < this.deck.length) return { deal: deal.map(formatCard), short: true, ...rest };
    // Unseen cards that lie in the deck's own order need not be written.
    const fewest = Math.max(1, this.depthSeen(position));
    let top = Math.max(fewest, deal.length - 1);
    while (top > fewest && this.deck.indexOf(deal[top - 1]) < this.deck.indexOf(deal[top])) top--;
    const suffices = this.completed(deal.slice(0, top)).join() === deal.join();
    return { deal: (suffices ? deal.slice(0, top) : deal).map(formatCard), ...rest };
  }

  /** The deal that would have led to `sample`, which must be the last one made. */
  dealBehind(sample: GameState): Card[] | undefined {
    if (this.actual.rounds > 1) return undefined;
    this.actualCards ??= this.actual.allCards();
    return substitute(this.actualDeal, this.actualCards, sample.allCards());
  }

  /** The contract has no way to ask for a seed's deal, so a known deal is laid out, to see where each card goes. */
  private dealOf(seed: number): Card[] {
    const { deck } = this;
    this.actual.startFrom(deck, seed);
    const laidOut = this.actual.allCards();
    this.actual.start(seed);
    return substitute(deck, laidOut, this.actual.allCards());
  }

  /** `top`, with the rest of the deck under it. */
  private completed(top: readonly Card[]): Card[] {
    const rest = [...this.deck];
    for (const card of top) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
    return [...top, ...rest];
  }

  /** How far down the first deal lies the last card that the seat to move was shown, from 1. */
  private depthSeen(position: History): number {
    this.reach(position);
    return this.past
      .filter(({ round }) => round <= 1)
      .flatMap(({ secret, actor, card, replaced }) =>
        secret && actor !== this.actual.seat ? [replaced] : [card, replaced],
      )
      .reduce((depth, card) => Math.max(depth, this.actualDeal.indexOf(card) + 1), 0);
  }

  private readDeal(cards: Card[], isShort: boolean): Card[] {
    const deal = isShort ? cards : this.completed(cards);
    at("deal", () => new DeckCheck(this.game, this.rules).deal(deal, true));
    return deal;
  }

  private readMove(word: string): Move {
    if (this.actual.over) throw new InputError(`${quote(word)} comes after the end of the game.`);
    const buffer = new Uint8Array(MOVE_CODES);
    const legal = [...buffer.subarray(0, this.actual.legalMoves(buffer))];
    const names = legal.map((move) => this.game.formatMove(move));
    const index = indexOfMove(names, word);
    if (index >= 0) return legal[index];
    throw new InputError(`${quote(word)} is not legal here. The legal moves are: ${names.join(" ")}.`);
  }

  private reach(position: History): void {
    const { reached } = this;
    const leadsThere =
      reached?.seed === position.seed &&
      reached.deal === position.deal &&
      reached.moves.every((move, index) => move === position.moves[index]);
    if (!leadsThere) this.begin(position);
    const played = leadsThere ? reached.moves.length : 0;
    for (let index = played; index < position.moves.length; index++) this.advance(position.moves[index]);
  }

  private begin({ seed, deal }: History): void {
    this.reached = { seed, deal, moves: [] };
    this.past = [];
    this.actualDeal = deal ?? this.dealOf(seed);
    this.actual.events.clear();
    if (deal === undefined) this.actual.start(seed);
    else this.actual.startFrom(deal, seed);
    this.keepEvents();
  }

  private advance(move: Move): void {
    this.reached?.moves.push(move);
    this.actual.play(move);
    this.keepEvents();
  }

  private keepEvents(): void {
    this.past.push(...pastEvents(this.actual));
    this.actual.events.clear();
    this.actualCards = undefined;
  }

  /** Tells the game so far as if the opponent had been shown the cards that now lie in their places. */
  private retell(sample: GameState): void {
    const { seat, rounds } = this.actual;
    let sampledCards: Card[] | undefined;
    for (const event of this.past) {
      let { card } = event;
      if (event.secret && event.actor !== seat) {
        this.actualCards ??= this.actual.allCards();
        sampledCards ??= sample.allCards();
        card = (event.round === rounds ? sampledCards[this.actualCards.indexOf(card)] : undefined) ?? HIDDEN;
      }
      tell(sample.events, event, card);
    }
  }
}

/** The positions of any game: its own, or else histories. */
export function positionsOf(game: AnyGame, rules: object): AnyPositions {
  return game.positions?.(rules) ?? new HistoryPositions(game, rules);
}

const REDEALING = ["startFrom", "copyFrom", "redeal", "allCards"] as const;

/** A game in plain JavaScript may leave out the part of the contract that ordinary play does not use. */
export function canRedeal(state: GameState): boolean {
  return REDEALING.every((name) => name in state);
}

export function requireRedeal(game: AnyGame, state: GameState): void {
  if (!canRedeal(state))
    throw new InputError(`to look ahead in ${game.name}, its state needs ${REDEALING.join(", ")}.`);
}

/** Makes what a referee lends to a bot in place of a position, for each `history` that it is keeping. */
export function redealersFor(game: AnyGame, rules: object): (history: History) => Redealer {
  const positions = new HistoryPositions(game, rules);
  const sample = game.create(rules);
  requireRedeal(game, sample);
  const random = new Random();
  return (history) => ({
    sample(seed) {
      // A bot that knew the stream could undo the shuffle, so the deal's seed, which it never gets, is mixed in.
      random.reseed(deriveSeed(history.seed, deriveSeed(seed, 0) >>> 0));
      sample.events.enabled = true;
      positions.sample(history, random, sample);
      return sample;
    },
    past() {
      const deal = positions.dealBehind(sample);
      return deal && { seed: 0, deal, moves: [...history.moves] };
    },
  });
}
