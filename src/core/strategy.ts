// The Strategy contract. A bot gets a view, events and a random stream of its own. It never gets the state,
// the deal's seed or the deck's stream.
import type { Observer } from "./events.js";
import type { AnyGame, Move, RulesOf, ViewOf } from "./game.js";
import { Random } from "./random.js";
import type { Redealer } from "./redealer.js";
import type { Settings, SettingValues, ValuesOf } from "./settings.js";
import type { Weights } from "./weights.js";

export type { Observer };

export interface Memory extends Observer {
  /** Is lent a way to sample states, before the deal or on joining. */
  borrow?(redealer: Redealer): void;
}

/** One player of one game. */
export interface Bot<View = unknown> extends Partial<Observer> {
  /** Returns one of `legal`. Both arguments are reused: copy what you keep. */
  choose(view: View, legal: readonly Move[]): Move;
  /** Is told each event, before the bot's own `observe`. */
  readonly memory?: Memory;
  /** The only kinds of event that `observe` needs, which lets a game skip the rest. It may still be told others. */
  readonly heeds?: readonly string[];
  /** Whether `observe` needs only the events that are `mine`, which saves telling it the rest. */
  readonly heedsOnlyMine?: boolean;
  /** Is called when `review` plays another move in place of the one just chosen, so that a plan can be dropped. */
  overruled?(): void;
}

export interface Setup<Played extends AnyGame = AnyGame> {
  readonly game: Played;
  readonly rules: RulesOf<Played>;
  /** The file that the strategy's `weightsFile` parameter names, if it has one. */
  readonly weights?: Weights;
  /** Prepares the bot that the strategy's `anyBot` parameter names, if it has one. Call it once for each seat. */
  readonly policy?: () => BotMaker;
}

export interface Context<Played extends AnyGame = AnyGame, Prepared = unknown> extends Setup<Played> {
  /** The bot's only source of chance. It is new for each game. */
  readonly random: Random;
  /** What `prepare` returned. */
  readonly prepared: Prepared;
}

interface StrategyDefinition<Played extends AnyGame, Params extends Settings, Prepared> {
  readonly name: string;
  readonly about?: string;
  /** Raise it when the same parameters would give other moves. Stored runs and presets record it. */
  readonly version?: number;
  readonly params?: Params;
  /** Builds what is too dear to build for each game, such as tables. It must not remember any game. */
  prepare?(params: ValuesOf<Params>, setup: Setup<Played>): Prepared;
  /** Makes the bot for one game, so nothing in it carries to the next. */
  create(params: ValuesOf<Params>, context: Context<Played, Prepared>): Bot<ViewOf<Played>>;
}

export interface Strategy {
  readonly name: string;
  readonly about: string;
  readonly version: number;
  /** The names of the games that it plays. */
  readonly games: readonly string[];
  readonly params: Settings;
  prepare?(params: SettingValues, setup: Setup): unknown;
  create(params: SettingValues, context: Context): Bot;
}

export function defineStrategy<
  Played extends AnyGame,
  Params extends Settings = Record<never, never>,
  Prepared = undefined,
>(games: Played | readonly Played[], definition: StrategyDefinition<Played, Params, Prepared>): Strategy {
  const names = ([games].flat() as Played[]).map((game) => game.name);
  return { about: "", version: 1, params: {}, ...definition, games: names } as Strategy;
}

/** Makes the bot for the game whose bot stream is `seed`. The bot before it must be finished with. */
export type BotMaker = (seed: number) => Bot;

export function prepareBots(strategy: Strategy, params: SettingValues, setup: Setup): BotMaker {
  const random = new Random();
  const context: Context = { ...setup, random, prepared: strategy.prepare?.(params, setup) };
  return (seed) => {
    random.reseed(seed);
    return strategy.create(params, context);
  };
}
