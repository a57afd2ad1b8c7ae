// Turns what a seat knows into whole states, in any game.
import type { GameState, Seat } from "../core/game.js";
import type { Positions } from "../core/position.js";
import { deriveSeed, Random } from "../core/random.js";
import { type Redealer, Redealers } from "../core/redealer.js";
import { Referee } from "../core/referee.js";
import { everySeat } from "../core/seats.js";
import type { BotMaker, Setup } from "../core/strategy.js";
import type { Play } from "../core/transcript.js";

/** "likely" favours hidden cards that fit how the opponents have played. */
export type Dealing = "evenly" | "likely";

/** How much less likely a deal is for each move of an opponent's that the policy would not have made with it. */
const SURPRISE = 0.1;
const MOST_TRIES = 8;

/** The states that it returns are reused. Their events let bots join. */
export class Sampler {
  readonly positions: Positions | undefined;
  private readonly sampled: GameState;
  private readonly random = new Random();
  private redealers: Redealers | undefined = undefined;
  private rehearsal: { referee: Referee; makers: BotMaker[] } | undefined = undefined;

  constructor(private readonly setup: Setup) {
    this.positions = setup.game.positions?.(setup.rules);
    this.sampled = setup.game.create(setup.rules);
    this.sampled.events.enabled = true;
  }

  /** `position` is one of `positionsOf` the game. */
  sample(position: unknown, seed: number, how: Dealing): GameState {
    const { positions, random, sampled } = this;
    if (positions === undefined) {
      this.redealers ??= new Redealers(this.setup.game, this.setup.rules);
      return this.redeal({ sample: this.redealers.sample.bind(this.redealers, position as Play) }, seed, how);
    }
    random.reseed(seed);
    sampled.events.clear();
    if (how === "likely" && positions.sampleLikely) positions.sampleLikely(position, random, sampled);
    else positions.sample(position, random, sampled);
    return sampled;
  }

  /** Rejection sampling among possible deals, for a game without `positions`. If every try is rejected, the least surprising stands. */
  redeal(redealer: Pick<Redealer, "sample">, seed: number, how: Dealing): GameState {
    const { sampled, random } = this;
    const { game, policy } = this.setup;
    let best = { seed, likelihood: -1 };
    if (how === "likely" && game.seats > 1 && policy !== undefined) {
      random.reseed(seed);
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const tried = deriveSeed(seed, tries);
        const past = redealer.sample(sampled, tried);
        const likelihood = past === undefined ? 1 : this.likelihood(past, sampled.seat, policy, tried);
        if (random.chance(likelihood)) return sampled;
        if (likelihood > best.likelihood) best = { seed: tried, likelihood };
      }
    }
    redealer.sample(sampled, best.seed);
    return sampled;
  }

  /** Plays the game so far again, and asks the policy what it would have done in each seat but `viewer`. */
  private likelihood(past: Play, viewer: Seat, policy: () => BotMaker, seed: number): number {
    if (this.rehearsal === undefined) {
      const referee = new Referee(this.setup.game, this.setup.rules);
      this.rehearsal = { referee, makers: everySeat(referee.seats).map(() => policy()) };
    }
    const { referee, makers } = this.rehearsal;
    const lineup = makers.map((make, seat) => (seat === viewer ? undefined : make(deriveSeed(seed, seat))));
    referee.start(lineup, past.seed, past.deal);
    let likelihood = 1;
    for (const move of past.moves) {
      // A later shuffle went another way without the real seed, so the rest says nothing.
      if (!referee.legal().includes(move)) break;
      if (referee.state.seat !== viewer && referee.ask() !== move) likelihood *= SURPRISE;
      referee.play(move);
    }
    return likelihood;
  }
}
