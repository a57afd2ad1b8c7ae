import { ScoundrelSolver as Solver } from "../../games/scoundrel/ai/solver.js";
import type { ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import { type GameSpec, gameKey } from "../spec.js";

let last: { readonly key: string; readonly solver: Solver } | undefined;

/** This thread's solver. Its table is large, so only the one for the latest rules is kept. */
export function solverFor(game: GameSpec): Solver {
  const key = gameKey(game);
  if (last?.key !== key) last = { key, solver: new Solver(game.rules as ScoundrelRules) };
  return last.solver;
}
