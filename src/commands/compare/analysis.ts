// `compare`: is A stronger than B?

import { InputError } from "../../core/errors.js";
import type { StopRule } from "../../run/batch.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { nextLook } from "../../stats/sequential.js";
import { type Comparison, type Contest, judge, lineupOf, summarizeContest } from "../experiment/contest.js";
import { notePairing } from "../experiment/pairing.js";
import { playBatch, scheduleOf } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { keepReplays } from "../simulation/kept-games.js";
import type { CompareRequest } from "./options.js";
import { DEFAULT_CAP, type Requirement } from "./options.js";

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

export async function planCompare(options: CompareRequest): Promise<Analysis<CompareFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { require: requirement, margin } = options;
  const sequential = options.games === undefined && options.deals === undefined;
  if (!sequential && options.maxGames !== undefined)
    throw new InputError(
      "--max-games caps a test that stops early, so it does not go with --games or --deals.",
    );
  const schedule = scheduleOf(game, options, options.maxGames ?? DEFAULT_CAP);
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
