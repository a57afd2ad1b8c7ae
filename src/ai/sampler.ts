// Turns what a seat knows into whole states, in any game.
import { type GameState, otherSeat, type Seat } from "../core/game.js";
import { type History, type Redealer, redealersFor } from "../core/history.js";
import type { Positions } from "../core/position.js";
import { deriveSeed, Random } from "../core/random.js";
import { Referee } from "../core/referee.js";
import type { BotMaker, Setup } from "../core/strategy.js";

/** "likely" favours hidden cards that fit how the opponent has played. */
export type Dealing = "evenly" | "likely";

/** How much less likely a deal is for each move of the opponent's that the policy would not have made with it. */
const SURPRISE = 0.1;
const MOST_TRIES = 8;

/** The states that it returns are reused. Their events let bots join. */
export class Sampler {
  readonly positions: Positions | undefined;
  private readonly sampled: GameState;
  private readonly random = new Random();
  private redealerOf: ((history: History) => Redealer) | undefined = undefined;
  private rehearsal: { referee: Referee; opponent: BotMaker } | undefined = undefined;

  constructor(private readonly setup: Setup) {
    this.positions = setup.game.positions?.(setup.rules);
    this.sampled = setup.game.create(setup.rules);
    this.sampled.events.enabled = true;
  }

  /** `position` is one of `positionsOf` the game. */
  sample(position: unknown, seed: number, how: Dealing): GameState {
    const { positions, random, sampled } = this;
    if (positions === undefined) {
      this.redealerOf ??= redealersFor(this.setup.game, this.setup.rules);
      return this.redeal(this.redealerOf(position as History), seed, how);
    }
    random.reseed(seed);
    sampled.events.clear();
    if (how === "likely" && positions.sampleLikely) positions.sampleLikely(position, random, sampled);
    else positions.sample(position, random, sampled);
    return sampled;
  }

  /** Rejection sampling, for a game without `positions`. If every try is rejected, the least surprising stands. */
  redeal(redealer: Redealer, seed: number, how: Dealing): GameState {
    const { game, policy } = this.setup;
    if (how === "evenly" || game.seats === 1 || policy === undefined) return redealer.sample(seed);
    this.random.reseed(seed);
    let best = { seed, likelihood: -1 };
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const tried = deriveSeed(seed, tries);
      const sample = redealer.sample(tried);
      const past = redealer.past();
      const likelihood =
        past === undefined ? 1 : this.likelihood(past, otherSeat(sample.seat), policy, tried);
      if (this.random.chance(likelihood)) return sample;
      if (likelihood > best.likelihood) best = { seed: tried, likelihood };
    }
    return redealer.sample(best.seed);
  }

  /** Plays the game so far again, and asks the policy what it would have done in `seat`. */
  private likelihood(past: History, seat: Seat, policy: () => BotMaker, seed: number): number {
    this.rehearsal ??= { referee: new Referee(this.setup.game, this.setup.rules), opponent: policy() };
    const { referee, opponent } = this.rehearsal;
    const bot = opponent(seed);
    referee.start([seat === 0 ? bot : undefined, seat === 1 ? bot : undefined], past.seed, past.deal);
    let likelihood = 1;
    for (const move of past.moves) {
      // With these cards the game would have gone another way.
      if (!referee.legal().includes(move)) return 0;
      if (referee.state.seat === seat && referee.ask() !== move) likelihood *= SURPRISE;
      referee.play(move);
    }
    return referee.state.over ? 0 : likelihood;
  }
}
