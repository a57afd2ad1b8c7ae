// What `tune` is asked, and what it answers.
import type { SettingValue, SettingValues } from "../../core/settings.js";
import type { Spread } from "../../report/pack.js";
import type { Presets } from "../../run/bot-files/presets.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";

/** A win rate with its 95% interval. */
export interface WinRate {
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly games: number;
}

/**
 * `met`: the confirmed rate is within the tolerance. Otherwise it says why not: the target is `out-of-range`,
 * it lies `between-steps` of a whole number or a choice, or the search `missed` it. A check finds that it has `moved`.
 */
export type TuneOutcome = "met" | "out-of-range" | "between-steps" | "missed" | "moved";

/** Its win rate is the player's, on games that the search never saw. Only a pack has a spread. */
export interface TunedLevel extends WinRate, Spread {
  readonly name: string;
  readonly target: number | null;
  readonly reached: boolean;
  readonly outcome: TuneOutcome;
  /** The bot, the switch or the pack, in a few words. */
  readonly setting: string;
  readonly value?: SettingValue;
}

export interface RangeEnd extends WinRate {
  readonly setting: string;
}

export interface OtherPlayerRate extends WinRate {
  readonly player: string;
  readonly level: string;
}

/** The search's champion and the bot as it was given, on the same fresh deals. */
export interface Maximum {
  readonly opponent?: string;
  readonly start: RangeEnd;
  readonly champion: RangeEnd & { readonly params: SettingValues };
  /** The champion's win rate less the start's. */
  readonly gain: number;
  readonly gainLow: number;
  readonly gainHigh: number;
  /** Whether the gain is beyond noise. If not, the level `best` is the bot as it was given. */
  readonly crowned: boolean;
}

export interface TuneFindings {
  readonly player: string;
  readonly levels: readonly TunedLevel[];
  /** Every game that was played, the confirmations too. */
  readonly games: number;
  readonly tolerance?: number;
  /** The lowest and highest win rates that can be reached. */
  readonly range?: { readonly lowest: RangeEnd; readonly highest: RangeEnd };
  readonly otherPlayers: readonly OtherPlayerRate[];
  readonly maximum?: Maximum;
  /** What presets.json holds. */
  readonly presets: Presets;
  /** Whether these levels were only checked, so that no presets were made. */
  readonly isCheck?: boolean;
}

export type TuneResult = TuneFindings & RunSummary;

/** One form of tuning, with its input checked. */
export type Tuning = Omit<Analysis<TuneFindings>, "command" | "game">;
