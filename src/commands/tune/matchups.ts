// Plays the games of a tuning run, and counts them.
import { WIN } from "../../core/game.js";
import { parseCards } from "../../core/notation.js";
import type { Batch } from "../../run/batch.js";
import { DealList } from "../../run/deal-list.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { rateInterval } from "../../stats/intervals.js";
import { countOf, type Tally } from "../../stats/tally.js";
import { playBatch } from "../experiment/play-batch.js";
import type { WinRate } from "./types.js";

/** A player at one level. */
export interface Matchup {
  readonly game: GameSpec;
  readonly player: BotSpec;
  readonly opponent?: BotSpec;
  readonly deals?: readonly string[];
  /** What makes the level, in a few words. */
  readonly setting: string;
}

export interface Session {
  readonly matchup: Matchup;
  /** A pack's deals are played equally often, so its games are rounded down to a multiple of its size. */
  readonly games: number;
}

/** No stage sees another's deals, nor those that `bench` plays for the same seed. */
export type Stage = "search" | "confirm" | "others";

/** A pair shares its deals. A pack's tries do too, but its rate is about those very deals, so each is a sample. */
function unitOf({ opponent }: Matchup): number {
  return opponent === undefined ? 1 : 2;
}

export function winRateIn(tally: Tally, matchup: Matchup, botIndex = 0): WinRate {
  const { points } = readPlayTally(tally, botIndex);
  const { value, low, high } = rateInterval(points, unitOf(matchup) * WIN);
  return { winRate: value, winRateLow: low, winRateHigh: high, games: countOf(points) * unitOf(matchup) };
}

export class Matchups {
  /** How many games have been played. */
  games = 0;

  constructor(readonly run: Run) {}

  seedOf(stage: Stage): string {
    return `${this.run.seed}/${stage}`;
  }

  batchOf({ matchup, games }: Session, stage: Stage, bots = [matchup.player]): Batch {
    const lineup = { game: matchup.game, seed: this.seedOf(stage), bots, opponent: matchup.opponent };
    const unit = unitOf(matchup);
    if (matchup.deals === undefined) return playBatch(lineup, { games, tries: unit, unit });
    const deals = DealList.of(matchup.deals.map(parseCards));
    const tries = Math.max(1, Math.floor(games / deals.count));
    return playBatch(lineup, { games: deals.count * tries, tries, unit, deals });
  }

  async playBatches(label: string, batches: readonly Batch[]): Promise<Tally[]> {
    const results = await this.run.batches(label, batches);
    for (const { games, plan } of batches) this.games += games * plan.bots.length;
    return results.map(({ tally }) => tally);
  }

  /** Plays the sessions side by side, on common deals from game number `first`. */
  play(label: string, stage: Stage, sessions: readonly Session[], first = 0): Promise<Tally[]> {
    return this.playBatches(
      label,
      sessions.map((session) => ({ ...this.batchOf(session, stage), first })),
    );
  }

  async winRates(label: string, stage: Stage, sessions: readonly Session[]): Promise<WinRate[]> {
    const tallies = await this.play(label, stage, sessions);
    return tallies.map((tally, index) => winRateIn(tally, sessions[index].matchup));
  }
}
