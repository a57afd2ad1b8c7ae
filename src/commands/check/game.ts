// The conformance suite, as findings.

import { formatChanges } from "../../run/input/settings.js";
import type { GameSpec } from "../../run/spec.js";
import { CONFORMANCE_CHECKS, type ConformanceFailure } from "./conformance/suite.js";
import { job as conformance } from "./conformance.job.js";
import type { Finding } from "./finding.js";
import type { Inspector } from "./inspector.js";

const MOVES_SHOWN = 20;

function findingOf({ check, problem, fix, rules, moves }: ConformanceFailure): Finding {
  const shown = `${moves.length > MOVES_SHOWN ? "... " : ""}${moves.slice(-MOVES_SHOWN).join(" ")}`;
  const where = [formatChanges(rules, {}), moves.length === 0 ? "" : `after ${shown}`].filter(Boolean);
  const detail = where.length === 0 ? problem : `${problem} (${where.join("; ")})`;
  return { name: check, status: "failed", detail, fix };
}

export async function checkGame(
  inspector: Inspector,
  game: GameSpec,
  held: readonly string[],
  games: number,
): Promise<Finding[]> {
  const plan = conformance.plan({
    game,
    seed: inspector.settings.seed,
    bots: [],
    tries: 1,
    options: { held },
  });
  const { data: failures } = await inspector.withFreshWorker(game.name, games, (send) =>
    send(plan, 0, games),
  );
  return CONFORMANCE_CHECKS.map((name) => {
    const failure = failures.find(({ check }) => check === name);
    // A game is dropped at its first failure, so the other checks may never have been reached.
    return failure ? findingOf(failure) : { name, status: failures.length === 0 ? "passed" : "skipped" };
  });
}
