// `compare`: is A stronger than B?
import { InputError } from "../../core/errors.js";
import type { StopRule } from "../../run/batch.js";
import { parseCount, parseReal } from "../../run/input/numbers.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";
import { type BotInput, resolveBot } from "../../run/load/resolve-bot.js";
import { type GameInput, resolveGame } from "../../run/load/resolve-game.js";
import type { Numeric, RunOptions } from "../../run/options.js";
import { nextLook } from "../../stats/sequential.js";
import type { Analysis, RunSummary } from "../shared/analysis.js";
import { type Comparison, type Contest, judge, lineupOf, summarizeContest } from "../shared/contest.js";
import { keepReplays } from "../shared/kept-games.js";
import { notePairing } from "../shared/pairing.js";
import { type DealOptions, playBatch, scheduleOf } from "../shared/play-batch.js";

const DEFAULT_MARGIN = 0.02;
const FINEST_MARGIN = 0.0001;
const WIDEST_MARGIN = 0.5;
const DEFAULT_CAP = 1_000_000;
const REQUIREMENTS = ["stronger", "not-weaker"] as const;

export type Requirement = (typeof REQUIREMENTS)[number];

export interface CompareOptions extends RunOptions, DealOptions {
  readonly game: GameInput;
  readonly a: BotInput;
  readonly b: BotInput;
  readonly rules?: SettingsInput;
  /** The smallest difference in win rate that matters: 0.02 by default. */
  readonly margin?: Numeric;
  /** Where the sequential test gives up. With `games` or `deals` the count is fixed instead. */
  readonly maxGames?: Numeric;
  /** What must be shown of A for `passed` to be true. */
  readonly require?: Requirement;
}

export interface CompareFindings extends Comparison {
  readonly require?: Requirement;
  readonly passed?: boolean;
}

export type CompareResult = CompareFindings & RunSummary;

/** A gate passes only on evidence: too few games to tell are a failure. */
function meets({ verdict, differenceLow, margin }: Comparison, requirement: Requirement): boolean {
  return requirement === "stronger"
    ? verdict === "stronger"
    : verdict !== "weaker" && differenceLow > -margin;
}

function atVerdict(contest: Contest): StopRule {
  return {
    nextLook: (games) => nextLook(games / contest.unit) * contest.unit,
    isDone: (tally) => judge(contest, tally).verdict !== "undecided",
  };
}

export async function planCompare(options: CompareOptions): Promise<Analysis<CompareFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const requirement = options.require;
  if (requirement !== undefined && !REQUIREMENTS.includes(requirement))
    throw unknownName("--require", String(requirement), REQUIREMENTS);
  const margin = parseReal("--margin", options.margin ?? DEFAULT_MARGIN, FINEST_MARGIN, WIDEST_MARGIN);
  const sequential = options.games === undefined && options.deals === undefined;
  if (!sequential && options.maxGames !== undefined)
    throw new InputError(
      "--max-games caps a test that stops early, so it does not go with --games or --deals.",
    );
  const schedule = scheduleOf(game, options, parseCount("--max-games", options.maxGames ?? DEFAULT_CAP));
  const contest: Contest = {
    a: await resolveBot(options.a, game.spec, options.allowCode),
    b: await resolveBot(options.b, game.spec, options.allowCode),
    headToHead: game.game.seats === 2,
    unit: schedule.unit,
    margin,
    sequential,
  };
  const lineup = lineupOf(contest);

  return {
    command: "compare",
    game,
    ...lineup,
    settings: { margin, sequential, deals: schedule.deals?.hash ?? null, tries: schedule.tries },
    files: ["comparison.csv", "pairs.csv"],
    async execute(run) {
      notePairing(run, options, schedule);
      const batch = {
        ...playBatch({ game: game.spec, seed: run.seed, ...lineup }, schedule),
        stop: sequential ? atVerdict(contest) : undefined,
      };
      const { tally, games } = await run.batchSoFar(batch);
      await keepReplays(run, game.game, batch, tally);
      const comparison = summarizeContest(contest, tally, games);
      if (requirement === undefined) return comparison;
      return { ...comparison, require: requirement, passed: !run.partial && meets(comparison, requirement) };
    },
  };
}
