// The one way to make an expert weaker. In each turn the player either takes care, and plays as the expert does, or
// has a *lapse*: they judge at a glance, with most of the past forgotten and no search, and cannot tell close options
// apart. Even then they make no blunder, which is a move that is plainly bad on the cards that they have seen.
import type { GameEvent } from "../core/events.js";
import type { Move } from "../core/game.js";
import { deriveSeed, type Random } from "../core/random.js";
import { type NumberSetting, real } from "../core/settings.js";
import type { Bot, Memory, Observer } from "../core/strategy.js";
import { pickNearBest } from "./near-best.js";

/** How a turn is played: in a lapse, as the expert without its search, or as the expert. */
export type Care = "lapse" | "quick" | "full";

/** What a skill and a style come to. Values are in the game's own units. */
export interface Temper {
  /** The chance of a lapse, in each turn. */
  readonly lapse: number;
  /** The chance of a turn with the expert's search. It adds little and costs much, so it comes last on the dial. */
  readonly search: number;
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
  /** Called first, once for each decision. */
  look?(legal: readonly Move[]): void;
  /** The expert's move. */
  best(view: View, legal: readonly Move[], care: Care): Move;
  /** Writes the value of each of `moves`. */
  rate(view: View, moves: readonly Move[], care: Care, values: Float64Array): void;
  isBlunder(view: View, move: Move): boolean;
  /** From 0 to 1: how much the move hurries the end. */
  hasteOf(view: View, move: Move): number;
}

export interface Dial<View = unknown> {
  readonly scale: Scale;
  newJudge(): Judge<View>;
}

const SEARCHES = [0, 0, 0, 0, 0, 1];

export function skillParam(): NumberSetting<never> {
  return real({ min: 0, max: 1, default: 0.5, about: "0 is a beginner, and 1 is the expert" });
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
  const lapse = along(scale.lapse, skill);
  return {
    lapse,
    search: Math.min(along(SEARCHES, skill), 1 - lapse),
    reach: along(scale.reach, skill),
    haste: along(scale.haste, (style + 1) / 2),
  };
}

/** The moves that a turn of this care chooses among. If there are several, it writes their appeal into `values`. */
export function optionsOf<View>(
  judge: Judge<View>,
  view: View,
  legal: readonly Move[],
  care: Care,
  haste: number,
  values: Float64Array,
): readonly Move[] {
  let best = care === "lapse" ? undefined : judge.best(view, legal, care);
  // Only the expert in full may see through what looks like a blunder.
  if (care === "quick" && judge.isBlunder(view, best as Move)) best = judge.best(view, legal, "full");
  if (best !== undefined && haste === 0) return [best];
  const sound = legal.filter((move) => move === best || !judge.isBlunder(view, move));
  const moves = sound.length > 0 ? sound : legal;
  if (moves.length === 1) return moves;
  judge.rate(view, moves, care, values);
  for (let option = 0; haste !== 0 && option < moves.length; option++)
    values[option] += haste * judge.hasteOf(view, moves[option]);
  return moves;
}

const PER_SEED = 2 ** -53;

/**
 * Its luck is drawn from the count of its turns and of its own events. So its move does not depend on whether it was asked for earlier
 * ones, and an exported script need only work out the last. `mostMoves` is the most that can be legal at once.
 */
export function weakened<View>(
  { scale, newJudge }: Dial<View>,
  { skill, style }: { readonly skill: number; readonly style?: number },
  random: Random,
  mostMoves: number,
): Bot<View> {
  const [judge, temper, values] = [newJudge(), temperAt(scale, skill, style), new Float64Array(mostMoves)];
  const seed = temper.lapse > 0 ? random.nextSeed() : 0;
  let ownEvents = 0;
  return {
    memory: judge.memory,
    observe(event: GameEvent) {
      ownEvents += +event.mine;
      judge.observe(event);
    },
    choose(view, legal) {
      judge.look?.(legal);
      const turnsSeed = deriveSeed(seed, judge.turn);
      const luck = turnsSeed * PER_SEED;
      const care = luck < temper.lapse ? "lapse" : luck < 1 - temper.search ? "quick" : "full";
      const moves = optionsOf(judge, view, legal, care, temper.haste, values);
      if (moves.length === 1) return moves[0];
      const reach = care === "lapse" ? temper.reach : 0;
      return moves[pickNearBest(values, moves.length, reach, deriveSeed(turnsSeed, ownEvents) * PER_SEED)];
    },
  };
}
