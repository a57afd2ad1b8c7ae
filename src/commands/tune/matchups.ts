// Plays the games of a tuning run, and counts them.
import { parseCards } from "../../core/notation.js";
import { seatsOf } from "../../core/seats.js";
import type { SettingValue } from "../../core/settings.js";
import { DealList } from "../../run/deals/list.js";
import { type Arm, type Played, playTogether } from "../../run/experiment.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import type { Estimate } from "../../stats/estimate.js";
import { inSamples } from "./targets.js";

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

export interface Session extends Matchup {
  /** They are rounded down to whole samples, or to the same count for each deal of a pack. */
  readonly games: number;
  /** The number of the first game. Sessions with the same one meet the same deals. */
  readonly first?: number;
  /** Bots that take the player's place in turn, on the same deals. */
  readonly players?: readonly BotSpec[];
}

/** No stage sees another's deals, nor those that `bench` plays for the same seed. */
export type Stage = "search" | "curve" | "confirm" | "others" | "check";

export interface Rate {
  readonly games: number;
  readonly winRate: Estimate;
}

export class Matchups {
  /** How many games have been played. */
  games = 0;
  readonly seats: number;

  /** With a seed of their own, the games are no part of the run's results. */
  constructor(
    readonly run: Run,
    readonly game: ResolvedGame,
    private readonly ownSeed?: string,
  ) {
    this.seats = seatsOf(game.game, game.spec.rules);
  }

  seedOf(stage: Stage): string {
    return `${this.ownSeed ?? this.run.seed}/${stage}`;
  }

  /** Plays the sessions side by side. */
  play(label: string, stage: Stage, sessions: readonly Session[]): Promise<Played[]> {
    const unit = this.seats;
    const arms = sessions.map(
      ({ game, player, opponent, deals: pack, games: most, first, players = [player] }): Arm => {
        const games = inSamples(most, pack?.length ?? unit);
        // The player takes every seat on a deal. A pack's rate is about those very deals, so each try of one is a sample.
        const dealing = pack
          ? { tries: games / pack.length, deals: DealList.of(pack.map(parseCards)) }
          : { tries: unit };
        this.games += games * players.length;
        const schedule = { games, unit, first, ...dealing };
        return {
          game,
          bots: players,
          opponent,
          schedule,
          seed: this.seedOf(stage),
          unlisted: this.ownSeed !== undefined,
        };
      },
    );
    return playTogether(this.run, label, arms);
  }

  async rates(label: string, stage: Stage, sessions: readonly Session[]): Promise<Rate[]> {
    const results = await this.play(label, stage, sessions);
    return results.map((played) => ({ games: played.games, winRate: played.winRate() }));
  }
}
