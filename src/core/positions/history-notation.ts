// A position of a game without `positions`, as users write it: the deal, with ?? for an unknown card, and the moves.
import { type Card, HIDDEN } from "../cards.js";
import { DeckCheck } from "../deals.js";
import { at, InputError } from "../errors.js";
import { type AnyGame, type GameState, type Move, movesOf, startGame } from "../game.js";
import { formatCard, indexOfMove, quote } from "../notation.js";
import type { PositionFields } from "../position.js";
import { Random } from "../random.js";
import type { Play } from "../transcript.js";
import { climb, nearness } from "./climb.js";
import { FieldReader } from "./fields.js";
import { Retrace } from "./retrace.js";

/** A card that so many redeals leave in its place is known. */
const REDEALS_TO_TELL = 8;
/** Random games that are played to learn whether a game has later rounds, which a deal cannot give. */
const GAMES_TO_TELL = 4;
const MOST_MOVES_TO_TELL = 10_000;

/** How far some moves in notation could be played, and what was legal there. */
interface Attempt {
  readonly moves: Move[];
  readonly names: readonly string[];
}

function isNamedIn(word: string, card: Card): boolean {
  return word.toUpperCase().replaceAll("10", "T").includes(formatCard(card));
}

export class HistoryNotation {
  protected readonly past: Retrace;
  private readonly deck: readonly Card[];
  private readonly state: GameState;
  private isOneRound: boolean | undefined = undefined;

  constructor(
    private readonly game: AnyGame,
    rules: object,
  ) {
    this.past = new Retrace(game, rules);
    this.deck = game.deck(rules);
    this.state = game.create(rules);
  }

  read(fields: PositionFields): Play {
    if ((fields.deal ?? fields.seed) === undefined) {
      throw new InputError(
        `a position of ${this.game.name} is its deal (or seed) and the moves so far: deal=CARD+...,moves=MOVE+...`,
      );
    }
    const reader = new FieldReader(fields, ["deal", "short", "seed", "moves"]);
    const seed = reader.integer("seed", 0, Number.MAX_SAFE_INTEGER, 0);
    const words = reader.has("moves") ? reader.words("moves") : [];
    if (!reader.has("deal"))
      return { seed, moves: this.checked(this.attempt(seed, undefined, words), words, false) };

    const listed = reader.cardsOrHidden("deal");
    const deal = at("deal", () => this.completed(listed, reader.flag("short", false)));
    const open = [...deal.keys()].filter((place) => (listed[place] ?? HIDDEN) === HIDDEN);
    if (open.length > 1) this.fitToMoves(seed, deal, open, words);
    const position = {
      seed,
      deal,
      moves: this.checked(this.attempt(seed, deal, words), words, open.length > 1),
    };
    const { seen } = this.past.reach(position);
    const isGiven = (card: Card): boolean =>
      listed.includes(card) || words.some((word) => isNamedIn(word, card));
    const missing = open.filter((place) => seen.has(deal[place]) && !isGiven(deal[place])).pop();
    if (missing === undefined) return position;
    throw new InputError(
      `the seat to move has seen card ${missing + 1} of the deal, and \`deal\` does not give it. List the deal that far, with ?? for a hidden card.`,
    );
  }

  /** With the cards that the seat to move knows, wherever those and the moves give the position back. */
  write(position: Play): PositionFields {
    const { seed, deal } = position;
    const moves = position.moves.map((move) => this.game.formatMove(move));
    const short = deal !== undefined && deal.length < this.deck.length;
    const whole: PositionFields = {
      ...(deal && { deal: deal.map(formatCard) }),
      ...(short && { short }),
      seed,
      moves,
    };
    if (short || (deal === undefined && !this.hasOneRound())) return whole;
    const sight = this.sightOf(position);
    const known = this.knownDeal();
    const shorter: PositionFields[] = [
      { deal: known, moves },
      { deal: known, seed, moves },
    ];
    return shorter.find((fields) => this.gives(fields, sight)) ?? whole;
  }

  /** `listed`, with the deck's other cards in its unknown places and, unless it is short, under it. */
  private completed(listed: readonly Card[], isShort: boolean): Card[] {
    const check = new DeckCheck(this.game, this.past.rules);
    const left = check.cards(listed.filter((card) => card !== HIDDEN));
    const rest = this.deck.filter((card) => left[card] > 0 && left[card]--);
    if (listed.length > this.deck.length)
      throw new InputError(`it has ${listed.length} cards, and the deck only ${this.deck.length}.`);
    const top = listed.map((card) => (card === HIDDEN ? (rest.shift() as Card) : card));
    const deal = isShort ? top : [...top, ...rest];
    check.deal(deal, true);
    return deal;
  }

  /** Rearranges the cards in the `open` places of `deal` until the moves can be played, if they can. */
  private fitToMoves(seed: number, deal: Card[], open: readonly number[], words: readonly string[]): void {
    const random = new Random();
    let stuckAt = 0;
    const rate = (): number => {
      const { moves, names } = this.attempt(seed, deal, words);
      stuckAt = Math.max(stuckAt, moves.length);
      if (this.state.over) return moves.length;
      return moves.length + (moves.length === words.length ? 1 : nearness(names.length));
    };
    const change = (): (() => void) => {
      const named = open.find((place) => isNamedIn(words[stuckAt] ?? "", deal[place]));
      const a = named !== undefined && random.chance(1 / 2) ? named : random.pick(open);
      const b = random.pick(open);
      const swap = (): void => {
        [deal[a], deal[b]] = [deal[b], deal[a]];
      };
      swap();
      return swap;
    };
    climb({ rate, change }, words.length + 1, random);
  }

  private attempt(seed: number, deal: readonly Card[] | undefined, words: readonly string[]): Attempt {
    const { state } = this;
    startGame(state, seed, deal);
    const moves: Move[] = [];
    for (const word of words) {
      if (state.over) break;
      const legal = movesOf(state);
      const names = legal.map((move) => this.game.formatMove(move));
      const index = indexOfMove(names, word);
      if (index < 0) return { moves, names };
      moves.push(legal[index]);
      state.play(legal[index]);
    }
    return { moves, names: [] };
  }

  /** The moves of the last attempt, if it left one to make. Legal moves that rest on made-up cards are not shown. */
  private checked({ moves, names }: Attempt, words: readonly string[], isMadeUp: boolean): Move[] {
    const { over } = this.state;
    if (moves.length === words.length && !over) return moves;
    if (moves.length === words.length)
      throw new InputError("the game is over after these moves, so there is none to make.");
    const legal = isMadeUp
      ? `, whatever the cards that \`deal\` does not give. With one such deal, the legal moves are`
      : ". The legal moves are";
    const why = over ? "comes after the end of the game." : `is not legal here${legal}: ${names.join(" ")}.`;
    throw new InputError(`move ${moves.length + 1}: ${quote(words[moves.length])} ${why}`);
  }

  /** The deal of the game that `past` has reached, as far as the last card that the seat to move knows. */
  private knownDeal(): string[] {
    const { past, state } = this;
    const random = new Random();
    const hidden = new Set<Card>();
    for (let redeal = 0; redeal < REDEALS_TO_TELL; redeal++) {
      state.copyFrom(past.actual);
      state.redeal(state.seat, random);
      for (const [place, card] of state.allCards().entries())
        if (card !== past.cards[place] && !past.seen.has(card)) hidden.add(card);
    }
    const known = past.deal.map((card) => (hidden.has(card) ? HIDDEN : card));
    while (known.length > 1 && known[known.length - 1] === HIDDEN) known.pop();
    return known.map(formatCard);
  }

  /** All that the seat to move has been shown. */
  private sightOf(position: Play): string {
    const { actual, events } = this.past.reach(position);
    const told = events.map((event) => [event.kind, event.actor, this.past.isHidden(event) || event.card]);
    return JSON.stringify([this.game.describe(actual.view(actual.seat)), told]);
  }

  private gives(fields: PositionFields, sight: string): boolean {
    try {
      return this.sightOf(this.read(fields)) === sight;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private hasOneRound(): boolean {
    const { state } = this;
    const endsInOne = (_: unknown, seed: number): boolean => {
      const random = new Random(seed);
      state.start(seed);
      for (let moves = 0; !state.over && state.rounds <= 1 && moves < MOST_MOVES_TO_TELL; moves++)
        state.play(random.pick(movesOf(state)));
      return state.over && state.rounds <= 1;
    };
    this.isOneRound ??= Array.from({ length: GAMES_TO_TELL }).every(endsInOne);
    return this.isOneRound;
  }
}
