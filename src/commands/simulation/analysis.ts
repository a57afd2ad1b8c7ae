import type { Json } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import type { Presentation } from "../../report/presentation.js";
import type { Fault } from "../../run/fault.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Opponents } from "../../run/plan.js";
import type { Run } from "../../run/run.js";
import type { BotSpec } from "../../run/spec.js";
import type { Flat } from "../../stats/estimate.js";

/** A question whose input has been checked, and that only needs its games played. */
export interface Analysis<Findings> extends Opponents {
  readonly command: string;
  readonly game: ResolvedGame;
  readonly bots: readonly BotSpec[];
  /** Its own settings that a resumed run must share. The count of games is not one: it may grow. */
  readonly settings: { readonly [key: string]: Json };
  /** The CSV and JSON files that it may write, so that a user's own file of that name is not lost. */
  readonly files: readonly string[];
  execute(run: Run): Promise<Findings>;
}

/** What bears on a result besides the bots' skill. */
export interface Conditions {
  /** The switches that differ from their defaults, in all of its games. */
  readonly houseRules: SettingValues;
  /** If the deals were listed: how many, and how many different ones. */
  readonly listedDeals?: number;
  readonly distinctDeals?: number;
  /** Over all of the run's games. */
  readonly forfeits: readonly { readonly bot: string; readonly games: number }[];
  /** Games in which the turn limit ended a round. */
  readonly turnLimitGames: number;
}

/** What every result says about the run that made it. */
export interface RunSummary {
  readonly game: string;
  readonly rules: SettingValues;
  readonly seed: string;
  /** Whether the run was interrupted, so that these are the results so far. */
  readonly partial: boolean;
  /** The wall time of the simulation, without start-up and charts. */
  readonly seconds: number;
  readonly conditions: Conditions;
  /** Warnings that bear on the results. */
  readonly notes: readonly string[];
  /** The games that were forfeited: the first 1,000 of each part. */
  readonly faults: readonly Fault[];
  /** Where the run's files are, if it wrote any. */
  readonly folder?: string;
}

/** What a presenter words. */
export type WithSummary<Findings> = Findings & RunSummary;

/** What a program gets. */
export type ResultOf<Findings> = Flat<WithSummary<Findings>>;

export type Presenter<Findings> = (result: WithSummary<Findings>, game: ResolvedGame) => Presentation;
