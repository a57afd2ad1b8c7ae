// How a bot that looks ahead gets whole states. It is lent a way to deal afresh what its seat has not seen, and never
// the state or the transcript, which hold the hidden cards.
import type { AnyGame, GameState, Seat } from "./game.js";
import { HistoryPositions, requireRedeal } from "./positions/history.js";
import { deriveSeed, Random } from "./random.js";
import type { Play } from "./transcript.js";

export interface Redealer {
  /** Makes `into` a copy of the game, redealt from `seed`. It is quick: it trusts the game's `redeal`, and tells no events. */
  copy(into: GameState, seed: number): void;
  /**
   * As `copy`, on the seat's move, but the cards fit all that play has shown, and the events let bots join. In the
   * first round it returns the game that would have led there.
   */
  sample(into: GameState, seed: number): Play | undefined;
}

/** Serves any number of games under its rules. */
export class Redealers {
  /** `into` is a bot's, so it must never hold the real cards. They are redealt here first. */
  private readonly scratch: GameState;
  private readonly random = new Random();
  private histories: HistoryPositions | undefined = undefined;

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
  ) {
    this.scratch = game.create(rules);
    requireRedeal(game, this.scratch);
  }

  /** `soFar` has led to `state`, and grows with it. A game that was joined has none. */
  lend(state: GameState, seat: Seat, soFar: Play | undefined): Redealer {
    return {
      copy: (into, seed) => {
        this.scratch.copyFrom(state);
        this.scratch.redeal(seat, this.stream(soFar, seed));
        into.copyFrom(this.scratch);
      },
      sample: (into, seed) => {
        if (soFar === undefined) throw new Error("to sample a game, a bot must play it from its start");
        return this.sample(soFar, into, seed);
      },
    };
  }

  /** As `Redealer.sample`, at the end of `soFar`. */
  sample(soFar: Play, into: GameState, seed: number): Play | undefined {
    this.histories ??= new HistoryPositions(this.game, this.rules);
    const behind = this.histories.redeal(soFar, this.stream(soFar, seed), this.scratch);
    into.copyFrom(this.scratch);
    this.histories.retell(into);
    // The real seed would give the real deal away.
    return behind && { seed: 0, deal: behind.deal, moves: behind.moves };
  }

  /** A bot that knew the stream of a redeal could undo it, so the deal's seed, which it never gets, is mixed in. */
  private stream(soFar: Play | undefined, botSeed: number): Random {
    this.random.reseed(deriveSeed(soFar?.seed ?? 0, deriveSeed(botSeed, 0) >>> 0));
    return this.random;
  }
}
