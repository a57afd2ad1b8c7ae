// Plays the games of a tuning run, and counts them.
import { parseCards } from "../../core/notation.js";
import { seatsOf } from "../../core/seats.js";
import type { SettingValue } from "../../core/settings.js";
import { fieldsOf } from "../../report/figure.js";
import { DealList } from "../../run/deals/list.js";
import type { Schedule } from "../../run/deals/schedule.js";
import { type Arm, batchOf, Played } from "../../run/experiment.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import type { WinRate } from "./types.js";

/** A player at one level. The opponent fills every other seat. */
export interface Matchup {
  readonly game: GameSpec;
  readonly player: BotSpec;
  readonly opponent?: BotSpec;
  readonly deals?: readonly string[];
  /** What makes the level, in a few words. */
  readonly setting: string;
  readonly value?: SettingValue;
  /** The level's bot, if it is one. */
  readonly bot?: BotSpec;
}

export interface Session {
  readonly matchup: Matchup;
  /** They are rounded down to whole samples, or to the same count for each deal of a pack. */
  readonly games: number;
  /** Bots that take the player's place in turn, on the same deals. */
  readonly players?: readonly BotSpec[];
}

/** No stage sees another's deals, nor those that `bench` plays for the same seed. */
export type Stage = "search" | "confirm" | "others" | "check";

export function winRateOf(played: Played, bot = 0): WinRate {
  return { ...fieldsOf("winRate", played.winRate(bot)), games: played.games };
}

export class Matchups {
  /** How many games have been played. */
  games = 0;
  readonly seats: number;

  /** With a seed of their own, the games are no part of the run's results. */
  constructor(
    readonly run: Run,
    { game, spec }: ResolvedGame,
    private readonly ownSeed?: string,
  ) {
    this.seats = seatsOf(game, spec.rules);
  }

  seedOf(stage: Stage): string {
    return `${this.ownSeed ?? this.run.seed}/${stage}`;
  }

  /** Plays the sessions side by side, on common deals from game number `first`. */
  async play(label: string, stage: Stage, sessions: readonly Session[], first = 0): Promise<Played[]> {
    const arms = sessions.map(({ matchup, games, players = [matchup.player] }): Arm => {
      const schedule = { ...this.scheduleOf(matchup, games), first };
      return { game: matchup.game, bots: players, opponent: matchup.opponent, schedule };
    });
    const unlisted = this.ownSeed !== undefined;
    const results = await this.run.batches(
      label,
      arms.map((arm) => ({ ...batchOf(arm, this.seedOf(stage)), unlisted })),
    );
    for (const { schedule, bots } of arms) this.games += schedule.games * bots.length;
    return results.map(({ tally, games }, place) => new Played(arms[place], tally, games));
  }

  async winRates(label: string, stage: Stage, sessions: readonly Session[]): Promise<WinRate[]> {
    return (await this.play(label, stage, sessions)).map((played) => winRateOf(played));
  }

  /** The player takes every seat on a deal. A pack's rate is about those very deals, so each try of one is a sample. */
  private scheduleOf({ deals: pack }: Matchup, games: number): Schedule {
    const unit = this.seats;
    if (pack === undefined) return { games: Math.max(1, Math.floor(games / unit)) * unit, tries: unit, unit };
    const tries = Math.max(1, Math.floor(games / pack.length));
    return { games: pack.length * tries, tries, unit, deals: DealList.of(pack.map(parseCards)) };
  }
}
