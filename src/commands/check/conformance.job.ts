// Puts a game through the conformance suite, where the pool can catch it if it hangs.
import type { AnyGame, GameState } from "../../core/game.js";
import { seedFromText } from "../../core/random.js";
import { formatChanges } from "../../run/input/settings.js";
import { defineJob } from "../../run/jobs/job.js";
import { loadGame } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import { activity, GAME, HEARTBEAT, IDLE } from "../../run/workers/activity.js";
import { CONFORMANCE_CHECKS, type ConformanceFailure, checkConformance } from "./conformance/suite.js";
import type { Finding } from "./finding.js";

/** The switches that stay at the plan's values, while the others are varied. */
type ConformanceOptions = { readonly held: readonly string[] };

const FIX_FOR_CRASH =
  "Every method must return. Look for a loop that cannot end, a list that grows for ever, or a call to process.exit.";

const MOVES_SHOWN = 20;

function findingOf({ check, problem, fix, rules, moves }: ConformanceFailure): Finding {
  const shown = `${moves.length > MOVES_SHOWN ? "... " : ""}${moves.slice(-MOVES_SHOWN).join(" ")}`;
  const where = [formatChanges(rules, {}), moves.length === 0 ? "" : `after ${shown}`].filter(Boolean);
  const detail = where.length === 0 ? problem : `${problem} (${where.join("; ")})`;
  return { name: check, status: "failed", detail, fix };
}

async function failuresOf({
  plan,
  from,
  to,
  crashes,
}: Chunk<ConformanceOptions>): Promise<ConformanceFailure[]> {
  const { held } = plan.options;
  const rules = Object.fromEntries(held.map((key) => [key, plan.game.rules[key]]));
  if (crashes !== undefined) {
    const problem = `the game's code ${crashes[0].reason}.`;
    return [{ check: "games end", problem, fix: FIX_FOR_CRASH, rules, seed: 0, moves: [] }];
  }
  const game = await loadGame(plan.game);
  // The suite makes new states for each game, which is a sign of life.
  const create = (stateRules: object): GameState => {
    activity[HEARTBEAT]++;
    return game.create(stateRules);
  };
  const watched: AnyGame = Object.create(game, { create: { value: create } });
  try {
    activity[GAME] = 0;
    return checkConformance(watched, seedFromText(plan.seed, "conformance"), { games: to - from, rules });
  } finally {
    activity[GAME] = IDLE;
  }
}

async function run(chunk: Chunk<ConformanceOptions>): Promise<{ data: Finding[] }> {
  const failures = await failuresOf(chunk);
  // A game is dropped at its first failure, so the other checks may never have been reached.
  const status = failures.length === 0 ? "passed" : "skipped";
  const found = new Map(failures.map((failure) => [failure.check, findingOf(failure)]));
  return { data: CONFORMANCE_CHECKS.map((name) => found.get(name) ?? { name, status }) };
}

export const job = defineJob({ name: "check/conformance", run });
