// From a game's spec to its kit's solver, in any thread.
import { requirePart } from "../../core/kit/kit.js";
import type { Solver, SolverPart } from "../../core/kit/solver.js";
import { type GameSpec, gameKey } from "../spec.js";
import { loadKit } from "./load.js";

type LoadedSolver = Solver & Pick<SolverPart, "dealOf">;

let last: { readonly key: string; readonly solver: LoadedSolver } | undefined;

/**
 * Throws an `InputError` if the game has no solver, or its solver refuses the rules. `user` is what needs it. A
 * solver's tables are large, so a thread keeps only its latest.
 */
export async function loadSolver(game: GameSpec, user = "solving a deal"): Promise<LoadedSolver> {
  const key = gameKey(game);
  if (last?.key === key) return last.solver;
  const part = await requirePart(await loadKit(game), "solver", user);
  last = { key, solver: Object.assign(part.create(game.rules), { dealOf: part.dealOf }) };
  return last.solver;
}
