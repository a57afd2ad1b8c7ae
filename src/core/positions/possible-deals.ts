// Samples a game through its own `redeal`, and keeps only deals that fit what play has revealed.

import { InputError } from "../errors.js";
import { type GameState, type Move, movesOf } from "../game.js";
import { Random } from "../random.js";
import { climb } from "./climb.js";
import { Retrace, type Retraced } from "./retrace.js";

/** Fresh redeals that are tried before one is mended. Those are exactly even, and a mended one nearly so. */
const FRESH_TRIES = 200;
/** Further changes to a mended deal, for each of the shuffle's draws, so that it strays from the first that was found. */
const MIXING_CHANGES = 2;
/** A `redeal` forgets if so many of its deals fail. Fewer may only have had cards drawn in an impossible order. */
const FORGETS = { failures: 4, inTries: 16 };
const ROUNDS_TO_TEST = 20;
const MOST_TESTED_MOVES = 200;

export const REDEAL_FIX =
  "`redeal` must not deal a seat what play has shown that it lacks. `shuffleAmong` shuffles within such limits.";

/** A stream whose draws are kept, so that a shuffle can be made again with one of them changed. */
class KeptDraws extends Random {
  readonly draws: number[] = [];
  used = 0;

  constructor(private readonly source: Random) {
    super();
  }

  override fraction(): number {
    this.draws[this.used] ??= this.source.fraction();
    return this.draws[this.used++];
  }
}

/** Redeals a copy of the game that `past` has reached, and returns the game behind it. */
function redeal(past: Retrace, random: Random, into: GameState): Retraced | undefined {
  into.copyFrom(past.actual);
  into.redeal(past.actual.seat, random);
  return past.behind(into);
}

/** The first step that a redeal makes impossible, if this one forgets: 0 for the deal, and then each move. */
export function forgottenStep(past: Retrace, random: Random, spare: GameState): number | undefined {
  const failures: number[] = [];
  for (let tries = 0; tries - failures.length <= FORGETS.inTries - FORGETS.failures; tries++) {
    const retraced = redeal(past, random, spare);
    if (retraced === undefined) return undefined;
    if (retraced.height < past.goal) failures.push(Math.floor(retraced.height));
    if (failures.length === FORGETS.failures) return Math.min(...failures);
  }
  return undefined;
}

export class PossibleDeals {
  private forgets: boolean | undefined = undefined;

  constructor(private readonly past: Retrace) {}

  /** Makes `into` a possible redeal of the game that `past` has reached, and returns the game behind it if that is known. */
  sample(random: Random, into: GameState): Retraced | undefined {
    const { past } = this;
    if (past.actual.rounds > 1) this.requireSoundRedeal(into);
    for (let tries = 0; tries < FRESH_TRIES; tries++) {
      const retraced = redeal(past, random, into);
      if (retraced === undefined || retraced.height === past.goal) return retraced;
    }
    return this.mend(random, into);
  }

  /** Steers the game's own shuffle, one draw at a time. It starts from a random deal, so the real one cannot leak. */
  private mend(random: Random, into: GameState): Retraced | undefined {
    const { past } = this;
    const kept = new KeptDraws(random);
    const again = (): Retraced | undefined => {
      kept.used = 0;
      return redeal(past, kept, into);
    };
    const rate = (): number => again()?.height ?? past.goal;
    const change = (): (() => void) => {
      const place = random.below(kept.draws.length);
      const draw = kept.draws[place];
      kept.draws[place] = random.fraction();
      return () => {
        kept.draws[place] = draw;
      };
    };
    if (!climb({ rate, change }, past.goal, random))
      throw new InputError(`no redeal of ${past.game.name} fits the moves so far. ${REDEAL_FIX}`);
    for (let left = MIXING_CHANGES * kept.draws.length; left > 0; left--) {
      const undo = change();
      if (rate() < past.goal) undo();
    }
    return again();
  }

  /** A later round cannot be played again with other cards, so its `redeal` must have been sound in first rounds. */
  private requireSoundRedeal(spare: GameState): void {
    this.forgets ??= this.forgetsInFirstRounds(spare);
    if (this.forgets)
      throw new InputError(
        `${this.past.game.name} redeals cards that do not fit the moves so far. ${REDEAL_FIX}`,
      );
  }

  private forgetsInFirstRounds(spare: GameState): boolean {
    const past = new Retrace(this.past.game, this.past.rules);
    const { actual } = past;
    const random = new Random();
    for (let seed = 0; seed < ROUNDS_TO_TEST; seed++) {
      const moves: Move[] = [];
      past.reach({ seed, moves });
      while (!actual.over && actual.rounds <= 1 && moves.length < MOST_TESTED_MOVES) {
        // The later positions of a long round are tested more thinly.
        if (
          random.chance(FORGETS.inTries / (moves.length + 1)) &&
          forgottenStep(past, random, spare) !== undefined
        )
          return true;
        moves.push(random.pick(movesOf(actual)));
        past.reach({ seed, moves });
      }
    }
    return false;
  }
}
