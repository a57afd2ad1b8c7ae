// Steps through a transcript, or follows a game as it is played. It keeps a game of its own, so it can run beside one
// that bots or people are playing. One cursor serves any number of games under its rules.
import { at } from "./errors.js";
import type { AnyGame, GameState, Move, Outcome, Seat } from "./game.js";
import { LOSS, WIN } from "./game.js";
import type { Positions, Tracker } from "./position.js";
import { type AnyPositions, positionsOf } from "./positions/history.js";
import { type Lineup, Referee } from "./referee.js";
import { everySeat, winShare } from "./seats.js";
import type { Bot } from "./strategy.js";
import type { Dealing, LoggedState, Play } from "./transcript.js";

/** The move that is about to be played. `index` is its place among the moves, from 0. */
export interface Step {
  readonly index: number;
  readonly seat: Seat;
  readonly move: Move;
}

/** How a game ended for one seat. */
export interface SeatResult {
  readonly outcome: Outcome;
  /** Of the win, from 0 to 1. */
  readonly share: number;
  /** There is none if somebody resigned. */
  readonly score?: number;
}

function withTracker(bot: Partial<Bot> | undefined, tracker: Tracker): Partial<Bot> {
  if (bot === undefined) return { memory: tracker };
  return {
    memory: bot.memory,
    choose: bot.choose?.bind(bot),
    observe(event) {
      tracker.observe(event);
      bot.observe?.(event);
    },
  };
}

export class Cursor {
  /** With every card, guesses included. */
  readonly state: GameState;
  readonly seats: readonly Seat[];
  /** Those played since `start`, and the seat that made each. */
  moves: Move[] = [];
  movers: Seat[] = [];
  /** As given to `start`. */
  dealing: Dealing & Partial<Play> = { seed: 0 };
  private trackers: Tracker[] = [];
  private readonly hasTrackers: boolean;
  private readonly referee: Referee;
  private ownPositions: AnyPositions | undefined = undefined;

  /** One that `tracks` no seat's cards is quicker, and gives no `position`. */
  constructor(
    readonly game: AnyGame,
    readonly rules: object,
    { tracks = true } = {},
  ) {
    this.referee = new Referee(game, rules);
    this.state = this.referee.state;
    this.seats = everySeat(this.referee.seats);
    this.hasTrackers = tracks && game.positions !== undefined;
  }

  get positions(): AnyPositions {
    this.ownPositions ??= positionsOf(this.game, this.rules);
    return this.ownPositions;
  }

  /** Deals the cards. Whoever `lineup` seats is told what that seat sees, and can be asked to move. */
  start(dealing: Dealing, lineup: Lineup = []): this {
    const { seed, deal, logged } = dealing;
    if (logged !== this.dealing.logged) (this.state as LoggedState).given = logged?.rounds;
    this.dealing = dealing;
    this.moves = [];
    this.movers = [];
    const { hasTrackers } = this;
    this.trackers = hasTrackers ? this.seats.map(() => (this.positions as Positions).track()) : [];
    const seated = this.trackers.map((tracker, seat) => withTracker(lineup[seat], tracker));
    this.referee.start(hasTrackers ? seated : lineup, seed, deal);
    return this;
  }

  play(move: Move): void {
    this.moves.push(move);
    this.movers.push(this.state.seat);
    this.referee.play(move);
  }

  /** Plays moves that are in notation. Throws an `InputError` that gives the number of one that is not legal. */
  playWritten(texts: readonly string[]): this {
    for (const text of texts) this.play(at(`move ${this.moves.length + 1}`, () => this.parseMove(text)));
    return this;
  }

  /** Starts `play`, and stands after its first `count` moves. */
  seek(play: Play, count = play.moves.length, lineup?: Lineup): this {
    this.start(play, lineup);
    for (const move of play.moves.slice(0, count)) this.play(move);
    return this;
  }

  /** Starts `play`, and stands before each move in turn. When the steps run out, it stands at the end. */
  *steps(play: Play, lineup?: Lineup): Generator<Step> {
    this.start(play, lineup);
    for (const [index, move] of play.moves.entries()) {
      yield { index, seat: this.state.seat, move };
      this.play(move);
    }
  }

  /** The steps at which `seat` had an alternative, and no hint. */
  *choices(play: Play, seat: Seat, lineup?: Lineup): Generator<Step> {
    for (const step of this.steps(play, lineup))
      if (step.seat === seat && this.legal().length > 1 && !play.hinted?.includes(step.index)) yield step;
  }

  /** The legal moves, in an array that is reused. */
  legal(): readonly Move[] {
    return this.referee.legal();
  }

  legalNames(): string[] {
    return this.referee.legalNames();
  }

  parseMove(text: string): Move {
    return this.referee.parseMove(text);
  }

  /** The choice of the seated bot whose move it is. It is not played. */
  ask(): Move {
    return this.referee.ask();
  }

  /** Of the seat to move. The object is reused: `positions.copy` what you keep. */
  position(): unknown {
    const { state, dealing, moves } = this;
    const tracker: Tracker | undefined = this.trackers[state.seat];
    return tracker?.position(state.view(state.seat)) ?? { seed: dealing.seed, deal: dealing.deal, moves };
  }

  /** Whether the seat to move holds what it really held, and no guess. */
  get isKnown(): boolean {
    const { logged } = this.dealing;
    return logged === undefined || !logged.oneSided || logged.seat === this.state.seat;
  }

  /** The state for showing, in which each guess is `HIDDEN`. */
  shown(): GameState {
    const { state, dealing } = this;
    if (dealing.logged === undefined) return state;
    const copy = this.game.create(this.rules) as LoggedState;
    copy.copyFrom(state as LoggedState);
    copy.hide(dealing.logged.rounds[state.rounds - 1]);
    return copy;
  }

  /** Whether the game has been played to its end. */
  get finished(): boolean {
    return this.state.over && this.dealing.logged?.finished !== false;
  }

  /** Undefined while the game is open for `seat`. When one of more than two resigns, it is open for the others. */
  result(seat: Seat): SeatResult | undefined {
    const { state, seats } = this;
    if (this.finished) {
      const share = winShare(state, seat, seats.length);
      return { outcome: state.outcome(seat), share, score: state.score(seat) };
    }
    const { resigned, moves, logged } = this.dealing;
    if (this.moves.length !== moves?.length) return undefined;
    if (logged?.isOut && logged.seat === seat) return { outcome: LOSS, share: 0, score: state.score(seat) };
    if (resigned === seat) return { outcome: LOSS, share: 0 };
    return resigned !== undefined && seats.length === 2 ? { outcome: WIN, share: 1 } : undefined;
  }
}
