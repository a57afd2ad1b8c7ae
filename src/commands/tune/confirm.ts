// Measures what a search chose, once, on fresh games. Whatever comes out is the result: there is no second try.

import { type Level, PRESETS_FORMAT, type Presets } from "../../run/bot-files/presets.js";
import { VERSION } from "../../run/package.js";
import { type BotSpec, type GameSpec, storable } from "../../run/spec.js";
import type { Matchup, Matchups } from "./matchups.js";
import type { Goals } from "./targets.js";
import type { OtherPlayerRate, TunedLevel, TuneFindings, TuneOutcome, WinRate } from "./types.js";

/** For each end of the range that can be reached, and for each level against each other player. */
export const END_GAMES = 600;
export const OTHER_PLAYER_GAMES = 400;
/** Rates are exact fractions, and 0.52 - 0.5 is a hair over 0.02 in binary. */
const ROUNDING = 1e-9;
/** A step that is further than this from its target is another level, even if it is the nearest. */
export const NEAREST_STEP = 0.05;

/** What a search chose. Matchups that are the same object are played once. */
export interface Proposal {
  readonly levels: readonly Matchup[];
  readonly lowest: Matchup;
  readonly highest: Matchup;
  /** Whether there is nothing between one value and the next. */
  readonly isStepped: boolean;
  /** Whether the nearest step is as good as the target. */
  readonly takesNearest: boolean;
  readonly otherPlayers: readonly BotSpec[];
}

export interface Confirmed extends Omit<TuneFindings, "player" | "presets"> {
  readonly stored: Level[];
}

export function storedLevel(level: TunedLevel, { bot, game, player, deals }: Matchup): Level {
  const { outcome: _, setting: __, ...figures } = level;
  return {
    ...figures,
    bot: bot && storable(bot),
    rules: game.rules,
    player: storable(player),
    deals: deals && [...deals],
  };
}

export function presetsOf(
  game: GameSpec,
  seed: string,
  found: Pick<Presets, "varied" | "levels"> & Partial<Pick<Presets, "curve" | "fit">>,
): Presets {
  return {
    format: PRESETS_FORMAT,
    version: VERSION,
    game: storable(game),
    seed,
    curve: [],
    fit: [],
    ...found,
  };
}

async function playOthers(matchups: Matchups, goals: Goals, proposal: Proposal): Promise<OtherPlayerRate[]> {
  const sessions = proposal.otherPlayers.flatMap((player) =>
    proposal.levels.map((choice, level) => ({
      matchup: { ...choice, player },
      games: OTHER_PLAYER_GAMES,
      level: goals.levels[level].name,
    })),
  );
  const rates = await matchups.winRates("other players", "others", sessions);
  return sessions.map(({ matchup, level }, index) => ({
    player: matchup.player.label,
    level,
    ...rates[index],
  }));
}

export async function confirm(matchups: Matchups, goals: Goals, proposal: Proposal): Promise<Confirmed> {
  const { lowest, highest } = proposal;
  const choices = [...new Set([...proposal.levels, lowest, highest])];
  const gamesFor = (choice: Matchup): number => {
    const wanted = goals.levels.filter((_, level) => proposal.levels[level] === choice);
    const most = Math.max(...(wanted.length === 0 ? goals.levels : wanted).map((goal) => goal.confirmation));
    return wanted.length === 0 ? Math.min(END_GAMES, most / 4) : most;
  };
  const sessions = choices.map((matchup) => ({ matchup, games: gamesFor(matchup) }));
  const rates = await matchups.winRates("confirming", "confirm", sessions);
  const rateOf = (choice: Matchup): WinRate => rates[choices.indexOf(choice)];

  const outcomeOf = (choice: Matchup, target: number): TuneOutcome => {
    const excess = rateOf(choice).winRate - target;
    if (Math.abs(excess) <= goals.tolerance + ROUNDING) return "met";
    const isBeyond = excess > 0 ? target < rateOf(lowest).winRateLow : target > rateOf(highest).winRateHigh;
    if (isBeyond || choice === (excess > 0 ? lowest : highest)) return "out-of-range";
    return proposal.isStepped ? "between-steps" : "missed";
  };

  const levels = goals.levels.map(({ name, target }, level): TunedLevel => {
    const choice = proposal.levels[level];
    const rate = rateOf(choice);
    const outcome = outcomeOf(choice, target);
    const reached =
      outcome === "met" ||
      (outcome === "between-steps" &&
        proposal.takesNearest &&
        Math.abs(rate.winRate - target) <= NEAREST_STEP);
    return { name, target, reached, outcome, ...rate, setting: choice.setting, value: choice.value };
  });
  const otherPlayers = await playOthers(matchups, goals, proposal);
  return {
    levels,
    games: matchups.games,
    tolerance: goals.tolerance,
    range: {
      lowest: { setting: lowest.setting, ...rateOf(lowest) },
      highest: { setting: highest.setting, ...rateOf(highest) },
    },
    otherPlayers,
    stored: levels.map((level, index) => storedLevel(level, proposal.levels[index])),
  };
}
