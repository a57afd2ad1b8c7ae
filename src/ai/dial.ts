// The one way to make an expert weaker. In each turn the player either takes care, and plays as the expert does, or
// has a *lapse*: they judge at a glance, with most of the past forgotten and no search, and cannot tell close options
// apart. Even then they make no blunder, which is a move that is plainly bad on the cards that they have seen.
import type { GameEvent } from "../core/events.js";
import type { Move } from "../core/game.js";
import { deriveSeed, type Random } from "../core/random.js";
import { type NumberSetting, real } from "../core/settings.js";
import type { Bot, Memory, Observer } from "../core/strategy.js";
import { bestOf, nearBestChances, pickByChance } from "./near-best.js";

/** What a skill and a style come to. Values are in the game's own units. */
export interface Temper {
  /** The chance of a lapse, in each turn. */
  readonly lapse: number;
  /** The most value that an option may seem to give up in a lapse, and still be taken. */
  readonly reach: number;
  /** The value that an option gains by being hasty. A patient player's is below 0. */
  readonly haste: number;
}

/** How a game's temper follows from skill and style. Each list has even steps, and is a straight line between them. */
export interface Scale {
  /** From skill 0 to skill 1. */
  readonly lapse: readonly number[];
  readonly reach: readonly number[];
  /** From style -1 to style 1. */
  readonly haste: readonly number[];
}

/** What a weakened player knows of a game, from one seat, through one game. */
export interface Judge<View = unknown> extends Observer {
  /** Changes when a new turn begins. A lapse lasts a whole turn, so that a card is played as it was drawn. */
  readonly turn: number;
  readonly memory?: Memory;
  /** Writes the value of each legal move: as the expert sees it, or at a glance. */
  rate(view: View, legal: readonly Move[], isLapse: boolean, values: Float64Array): void;
  isBlunder(view: View, move: Move): boolean;
  /** From 0 to 1: how much the move hurries the end. */
  hasteOf(view: View, move: Move): number;
}

export function skillParam(about = "0 is a beginner, and 1 is the expert"): NumberSetting<never> {
  return real({ min: 0, max: 1, default: 0.5, about });
}

export function styleParam(): NumberSetting<never> {
  return real({ min: -1, max: 1, default: 0, about: "-1 is patient, and 1 is hasty" });
}

/** The straight lines through even `steps`, at a `share` of their length. */
export function along(steps: readonly number[], share: number): number {
  const place = share * (steps.length - 1);
  const below = Math.min(steps.length - 2, Math.floor(place));
  return steps[below] + (steps[below + 1] - steps[below]) * (place - below);
}

export function temperAt(scale: Scale, skill: number, style = 0): Temper {
  return {
    lapse: along(scale.lapse, skill),
    reach: along(scale.reach, skill),
    haste: along(scale.haste, (style + 1) / 2),
  };
}

/** The options of one decision, as one kind of turn sees them. Its arrays are reused. */
export class Options {
  count = 0;
  readonly values: Float64Array;
  readonly chances: Float64Array;
  private readonly appeals: Float64Array;

  constructor(most: number) {
    [this.values, this.chances, this.appeals] = [0, 1, 2].map(() => new Float64Array(most));
  }

  /** Fills `chances`. Without a lapse the best is taken, which style alone may change. */
  weigh(
    { reach, haste }: Temper,
    isLapse: boolean,
    hasteOf: (option: number) => number,
    isBlunder: (option: number) => boolean = () => false,
  ): this {
    const { count, values, appeals } = this;
    const experts = isLapse ? -1 : bestOf(values, count);
    let allowed = 0;
    for (let option = 0; option < count; option++) {
      const isAllowed = option === experts || ((isLapse || haste !== 0) && !isBlunder(option));
      const leaning = isAllowed && haste !== 0 ? haste * hasteOf(option) : 0;
      appeals[option] = isAllowed ? values[option] + leaning : Number.NEGATIVE_INFINITY;
      allowed += +isAllowed;
    }
    nearBestChances(allowed > 0 ? appeals : values, count, isLapse ? reach : 0, this.chances);
    return this;
  }

  /** `luck` is from 0 up to 1. */
  pick(luck: number): number {
    return pickByChance(this.chances, this.count, luck);
  }

  /** Takes the legal moves as the options, with their values. */
  rate<View>(judge: Judge<View>, view: View, legal: readonly Move[], isLapse: boolean): this {
    this.count = legal.length;
    judge.rate(view, legal, isLapse, this.values);
    return this;
  }

  /** As `weigh`, for moves that were rated. */
  weighMoves<View>(
    judge: Judge<View>,
    view: View,
    legal: readonly Move[],
    temper: Temper,
    isLapse: boolean,
  ): this {
    const hasteOf = (option: number): number => judge.hasteOf(view, legal[option]);
    return this.weigh(temper, isLapse, hasteOf, (option) => judge.isBlunder(view, legal[option]));
  }
}

const PER_SEED = 2 ** -53;

/**
 * Its luck is drawn from the count of its turns and of its own events. So its move does not depend on whether it was asked for earlier
 * ones, and an exported script need only work out the last. `mostMoves` is the most that can be legal at once.
 */
export function weakened<View>(
  judge: Judge<View>,
  temper: Temper,
  random: Random,
  mostMoves: number,
): Bot<View> {
  const options = new Options(mostMoves);
  const seed = temper.lapse > 0 ? random.nextSeed() : 0;
  let ownEvents = 0;
  return {
    memory: judge.memory,
    observe(event: GameEvent) {
      ownEvents += +event.mine;
      judge.observe(event);
    },
    choose(view, legal) {
      const turnsSeed = deriveSeed(seed, judge.turn);
      const isLapse = turnsSeed * PER_SEED < temper.lapse;
      options.rate(judge, view, legal, isLapse).weighMoves(judge, view, legal, temper, isLapse);
      return legal[options.pick(deriveSeed(turnsSeed, ownEvents) * PER_SEED)];
    },
  };
}
