// One random game, put through every check.
import type { Card } from "../../../core/cards.js";
import {
  type AnyGame,
  DRAW,
  type GameState,
  LOSS,
  MOVE_CODES,
  type Move,
  movesOf,
  type Seat,
  startGame,
  WIN,
} from "../../../core/game.js";
import { canonical, formatCards } from "../../../core/notation.js";
import { forgottenStep } from "../../../core/positions/possible-deals.js";
import { Retrace } from "../../../core/positions/retrace.js";
import { deriveSeed, Random } from "../../../core/random.js";
import { everySeat, seatsOf } from "../../../core/seats.js";
import type { SettingValues } from "../../../core/settings.js";
import { describeThrown } from "../../../run/load/module.js";
import { Breach, type CheckName } from "./checks.js";
import { Secrets } from "./secrets.js";
import { difference, summaryOf } from "./sight.js";

const MOST_MOVES = 100_000;
/** So many opening positions are checked in full. Later ones are sampled, more thinly as the game goes on. */
const FULLY_CHECKED = 12;
const EVERY_MOVE = Array.from({ length: MOVE_CODES }, (_, move) => move);

/** The cards of `cards` that `others` do not match one for one. */
function without(cards: readonly Card[], others: readonly Card[]): Card[] {
  const left = [...others];
  return cards.filter((card) => !left.includes(card) || left.splice(left.indexOf(card), 1).length === 0);
}

export class Trial {
  private readonly deck: readonly Card[];
  private readonly seats: readonly Seat[];
  private readonly state: GameState;
  private readonly random: Random;
  private readonly moves: Move[] = [];
  /** The positions that were checked in full, by the number of moves before them. */
  private readonly summaries = new Map<number, string>();
  private deal: readonly Card[] | undefined;

  /** `trail` is kept filled with the names of the moves that lead to the position being checked. */
  constructor(
    private readonly game: AnyGame,
    private readonly rules: SettingValues,
    private readonly seed: number,
    private readonly trail: string[],
  ) {
    this.seats = everySeat(seatsOf(game, rules));
    this.deck = game.deck(rules);
    this.state = this.create();
    this.random = new Random(deriveSeed(seed, MOST_MOVES));
  }

  run(fromListedDeal: boolean): void {
    if (fromListedDeal) {
      const deal = [...this.deck];
      this.random.shuffle(deal);
      this.deal = deal;
    }
    // Later checks rest on earlier ones, so that a failure is put down to its real cause.
    this.playAtRandom();
    this.checkResult();
    this.checkRepeat(this.state, "on a state that had been used");
    this.checkRepeat(this.create(), "on a new state");
    this.checkCopies();
    this.checkMovesAndSecrets();
    // A game with positions of its own is sampled through those.
    if (this.game.positions === undefined) this.checkRedeals();
  }

  private playAtRandom(): void {
    const { state, moves, random } = this;
    this.start(state);
    for (;;) {
      if (state.over || random.chance(FULLY_CHECKED / (moves.length + 1))) {
        this.checkCards(state, "in play");
        this.checkListing(state);
        this.summaries.set(moves.length, summaryOf(this.game, state, this.seats));
      }
      if (state.over) return;
      if (moves.length === MOST_MOVES) {
        throw new Breach("games end", `a random game was not over after ${MOST_MOVES} moves.`);
      }
      const legal = movesOf(state);
      if (legal.length === 0) this.checkListing(state);
      moves.push(random.pick(legal));
      this.advance(state, moves.length - 1);
    }
  }

  private checkListing(state: GameState): void {
    if (state.over) return;
    const fail = (problem: string): never => {
      throw new Breach("moves are listed", problem);
    };
    const legal = movesOf(state);
    const names = legal.map((move) => this.game.formatMove(move));
    if (!this.seats.includes(state.seat)) fail(`the seat to move is ${state.seat}.`);
    if (legal.length === 0) fail("the game is not over, but no move is legal.");
    if (new Set(names.map(canonical)).size < names.length) fail(`two moves are alike: ${names.join(" ")}.`);
    const lent = state.legalList?.() ?? legal;
    if (lent.join() !== legal.join()) fail(`\`legalList\` gives ${lent}, and \`legalMoves\` ${legal}.`);
    if (state.isLegal === undefined) return;
    const disputed = EVERY_MOVE.find((move) => state.isLegal?.(move) !== legal.includes(move));
    if (disputed !== undefined) fail(`\`isLegal\` and \`legalMoves\` disagree about move ${disputed}.`);
  }

  private checkResult(): void {
    const { seats } = this;
    const scores = seats.map((seat) => this.state.score(seat));
    const outcomes = seats.map((seat) => this.state.outcome(seat));
    const count = (outcome: number): number => outcomes.filter((each) => each === outcome).length;
    const isOneWin = count(WIN) === 1 ? count(DRAW) === 0 : count(WIN) === 0 && count(DRAW) > 1;
    const sensible =
      scores.every(Number.isInteger) &&
      outcomes.every((outcome) => [LOSS, DRAW, WIN].includes(outcome)) &&
      (seats.length === 1 || isOneWin);
    if (sensible) return;
    throw new Breach("results make sense", `the game ended with scores ${scores} and outcomes ${outcomes}.`);
  }

  private checkRepeat(state: GameState, where: string): void {
    this.start(state);
    this.followFrom(state, 0, "a seed repeats", `the same seed and moves, ${where}, gave another game`);
  }

  /** Copies into a state from another game, and then plays on with the copy and with the original. */
  private checkCopies(): void {
    const { state } = this;
    const copy = this.create();
    const checked = [...this.summaries.keys()];
    for (const from of [this.random.pick(checked), this.random.pick(checked)]) {
      copy.start(this.random.nextSeed());
      this.start(state);
      for (let index = 0; index < from; index++) this.advance(state, index);
      copy.copyFrom(state);
      // Events are not part of a position.
      copy.events.clear();
      state.events.clear();
      const what = "a copy differs from its original";
      this.compare(summaryOf(this.game, state, this.seats), copy, "copies play alike", what);
      if (state.over) continue;
      this.advance(copy, from);
      this.followFrom(copy, from + 1, "copies play alike", "a copy played on differently");
      this.trail.length = from;
      this.advance(state, from);
      this.followFrom(state, from + 1, "copies play alike", "playing on a copy changed the original");
    }
  }

  private checkMovesAndSecrets(): void {
    const { state } = this;
    const next = this.create();
    const secrets = new Secrets(this.game, this.seats, this.create(), this.random, (...what) =>
      this.checkCards(...what),
    );
    this.start(state);
    secrets.checkOpening(state);
    for (let index = 0; index < this.moves.length; this.advance(state, index++)) {
      if (!this.summaries.has(index)) continue;
      secrets.checkViews(state);
      for (const move of movesOf(state)) {
        next.copyFrom(state);
        this.play(next, move);
        this.checkCards(next, `after ${this.game.formatMove(move)}`);
        secrets.checkEvents(state, move, next);
      }
    }
  }

  private checkRedeals(): void {
    const { seed, deal, moves } = this;
    const past = new Retrace(this.game, this.rules);
    const names = moves.map((move) => this.game.formatMove(move));
    for (const played of this.summaries.keys()) {
      const { actual } = past.reach({ seed, deal, moves: moves.slice(0, played) });
      if (actual.over || actual.rounds > 1) return;
      this.trail.splice(0, this.trail.length, ...names.slice(0, played));
      const step = forgottenStep(past, this.random, this.state);
      if (step === undefined) continue;
      const what = step === 0 ? "the deal" : `move ${step}, ${names[step - 1]},`;
      const problem = `\`redeal\` for seat ${actual.seat + 1} gives cards with which ${what} could not have gone as it did.`;
      throw new Breach("redeals fit the play", problem);
    }
  }

  /** Plays the rest of the first game's moves, which must lead through the same positions. */
  private followFrom(state: GameState, from: number, check: CheckName, what: string): void {
    for (let index = from; ; index++) {
      const summary = this.summaries.get(index);
      if (summary !== undefined) this.compare(summary, state, check, what);
      if (index === this.moves.length) return;
      if (!movesOf(state).includes(this.moves[index])) {
        throw new Breach(check, `${what}: ${this.game.formatMove(this.moves[index])} was no longer legal.`);
      }
      this.advance(state, index);
    }
  }

  private compare(expected: string, state: GameState, check: CheckName, what: string): void {
    const found = summaryOf(this.game, state, this.seats);
    if (found !== expected) throw new Breach(check, `${what}: ${difference(expected, found)}`);
  }

  private checkCards(state: GameState, when: string): void {
    const cards = state.allCards();
    const sorted = (list: readonly Card[]): string => Int32Array.from(list).sort().join();
    if (sorted(cards) === sorted(this.deck)) return;
    const lost = formatCards(without(this.deck, cards)) || "nothing";
    const gained = formatCards(without(cards, this.deck)) || "nothing";
    throw new Breach("cards are conserved", `${when}, the game had lost ${lost} and gained ${gained}.`);
  }

  private create(): GameState {
    const state = this.game.create(this.rules);
    state.events.enabled = true;
    return state;
  }

  private start(state: GameState): void {
    this.trail.length = 0;
    state.events.clear();
    startGame(state, this.seed, this.deal);
  }

  private advance(state: GameState, index: number): void {
    this.play(state, this.moves[index]);
    this.trail.push(this.game.formatMove(this.moves[index]));
  }

  private play(state: GameState, move: Move): void {
    state.events.clear();
    try {
      state.play(move);
    } catch (thrown) {
      const problem = `${this.game.formatMove(move)} is listed, but playing it threw: ${describeThrown(thrown)}`;
      throw new Breach("a listed move plays", problem);
    }
  }
}
