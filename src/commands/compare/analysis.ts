// `compare`: is A stronger than B?

import { InputError } from "../../core/errors.js";
import { scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, batchOf, playInTurn } from "../../run/experiment.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { nextLook } from "../../stats/sequential.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { keepReplays } from "../simulation/kept-games.js";
import { type Comparison, type Contest, judge, summarizeContest } from "./contest.js";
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

function atVerdict(contest: Contest, unit: number): Arm["stop"] {
  return {
    nextLook: (games) => nextLook(games / unit) * unit,
    isDone: (sofar) => judge(contest, sofar).verdict !== "undecided",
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
  const a = await resolveBot(options.a, game.spec, options.allowCode);
  const b = await resolveBot(options.b, game.spec, options.allowCode);
  const contest: Contest = { a, b, margin, sequential };
  const lineup = game.game.seats === 1 ? { bots: [b, a] } : { bots: [a], opponent: b };
  const arm: Arm = {
    game: game.spec,
    ...lineup,
    schedule,
    stop: sequential ? atVerdict(contest, schedule.unit) : undefined,
  };

  return {
    command: "compare",
    game,
    ...lineup,
    settings: { margin, sequential, deals: schedule.deals?.hash ?? null, tries: schedule.tries },
    files: ["comparison.csv", "pairs.csv"],
    async execute(run) {
      const [played] = await playInTurn(run, [arm]);
      await keepReplays(run, game.game, batchOf(arm, run.seed), played.tally);
      const comparison = summarizeContest(contest, played);
      if (requirement === undefined) return comparison;
      return { ...comparison, require: requirement, passed: !run.partial && meets(comparison, requirement) };
    },
  };
}
