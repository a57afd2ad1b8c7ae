// The luck of the cards in one game, as in Burch and others' AIVAT. At each chance event it is the value of the state
// that came up, less the mean value of states that were just as likely. So it averages 0 for any player.
import { blankEvent } from "../../core/events.js";
import { type AnyGame, type GameState, type Move, type Seat, startGame } from "../../core/game.js";
import { deriveSeed, Random } from "../../core/random.js";
import { seatsOf } from "../../core/seats.js";
import { isChosen, type LoggedCards, type LoggedState, type Play } from "../../core/transcript.js";
import { redealUnseen, type StateValue } from "./state-value.js";

/** A move that shows the same on this many deals is taken to draw no card. */
const PROBES = 3;
const LUCK_STREAM = 0x6c75636b;

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value) / values.length;
}

export class Luck {
  /** For each value and each of its handicaps, the sum so far. */
  private sums: number[][] = [];
  private logged: LoggedCards | undefined = undefined;
  private readonly seats: number;
  private readonly before: GameState;
  private readonly actual: GameState;
  private readonly other: GameState;
  private readonly random = new Random();
  private readonly event = blankEvent();

  constructor(
    private readonly game: AnyGame,
    rules: object,
    private readonly values: readonly StateValue[],
  ) {
    this.seats = seatsOf(game, rules);
    this.before = game.create(rules);
    this.actual = game.create(rules);
    this.other = game.create(rules);
    this.actual.events.enabled = this.other.events.enabled = true;
  }

  /** What the cards added to the chance of `seat`, by each value and handicap. */
  of(play: Play, seat: Seat): number[] {
    const { other, random } = this;
    this.sums = this.values.map(({ handicaps }) => handicaps.map(() => 0));
    // The luck of a deal that somebody chose does not average 0, so none is taken out.
    if (isChosen(play)) return this.sums.flat();
    this.start(play, seat);
    this.measure(() => {
      other.events.clear();
      other.start(random.nextSeed());
    });
    for (const move of play.moves) this.play(move);
    return this.sums.flat();
  }

  /** The chance of `seat` where the moves stop. */
  chanceAtEnd(play: Play, seat: Seat): number {
    this.start(play, seat);
    for (const move of play.moves) this.advance(move);
    return mean(this.chancesOfActual(this.values[0]));
  }

  private start({ seed, deal, logged }: Play, seat: Seat): void {
    const { actual } = this;
    if (logged !== this.logged) this.dealAs(logged);
    for (const value of this.values) value.reset(seat, logged?.oneSided === true);
    this.random.reseed(deriveSeed(seed, LUCK_STREAM));
    actual.events.clear();
    startGame(actual, seed, deal);
  }

  /** A match goes on past the end of its log. What might have been keeps what the app decided, such as who starts. */
  private dealAs(logged: LoggedCards | undefined): void {
    this.logged = logged;
    (this.actual as LoggedState).given = logged?.rounds.map((round) => ({ ...round, last: false }));
    (this.other as LoggedState).given = logged?.rounds.map(({ starter, openers }) => ({ starter, openers }));
  }

  private advance(move: Move): void {
    const { actual } = this;
    for (const value of this.values) value.pass(actual);
    this.before.copyFrom(actual);
    actual.events.clear();
    actual.play(move);
  }

  private play(move: Move): void {
    const { before, actual, logged, random } = this;
    const other = this.other as LoggedState;
    const playOtherwise = (): void => {
      other.copyFrom(before as LoggedState);
      if (logged === undefined || other.redealLogged === undefined) redealUnseen(other, random);
      else other.redealLogged(logged, move, actual.rounds > before.rounds, random);
      other.events.clear();
      other.play(move);
    };
    this.advance(move);
    // An opponent's hidden cards must stay, since its play has depended on them.
    const canRedeal = this.seats === 1 || before.redealUnseen !== undefined;
    if (canRedeal && this.drawsOnChance(playOtherwise)) this.measure(playOtherwise);
  }

  /** The probes are deals of their own. If the answer depended on the deal that came up, luck would be biased. */
  private drawsOnChance(playOtherwise: () => void): boolean {
    const shown = new Set<number | string>();
    for (let probe = 0; probe < PROBES; probe++) {
      playOtherwise();
      shown.add(this.digest(this.other));
    }
    return shown.size > 1;
  }

  private digest(state: GameState): number | string {
    const { events } = state;
    if (events.count === 0) return JSON.stringify(this.game.describe(state.view(state.seat)));
    let digest = 0;
    for (let index = 0; index < events.count; index++) {
      for (let seat = 0; seat < this.seats; seat++) {
        const { card, replaced } = events.read(index, seat, this.event);
        digest = (Math.imul(digest, 8191) + 64 * card + replaced) | 0;
      }
    }
    return digest;
  }

  private chancesOfActual(value: StateValue): number[] {
    return Array.from({ length: value.noisy ? value.samples : 1 }, () => value.of(this.actual, this.random));
  }

  private measure(dealOtherwise: () => void): void {
    for (const [place, value] of this.values.entries()) {
      const actual = this.chancesOfActual(value);
      const others = Array.from({ length: value.samples }, () => {
        dealOtherwise();
        return value.of(this.other, this.random);
      });
      for (const [index, handicap] of value.handicaps.entries()) {
        const handicapped = (chance: number): number => chance / (chance + handicap * (1 - chance));
        this.sums[place][index] += mean(actual.map(handicapped)) - mean(others.map(handicapped));
      }
    }
  }
}
