// From a game's spec to its kit's solver, in any thread.
import { InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import type { Solver, SolverPart } from "../../core/kit/solver.js";
import { type GameSpec, gameKey } from "../spec.js";
import { loadKit } from "./load.js";

export type LoadedSolver = Solver & Pick<SolverPart, "dealOf">;

let last: { readonly key: string; readonly solver: LoadedSolver } | undefined;

/**
 * Throws an `InputError` if the game has no solver, or its solver refuses the rules. `user` is what needs it. A
 * solver's tables are large, so a thread keeps only its latest.
 */
export async function loadSolver(game: GameSpec, user = "solving a deal"): Promise<LoadedSolver> {
  const key = gameKey(game);
  if (last?.key === key) return last.solver;
  const kit = await loadKit(game);
  const part = await findPart(kit, "solver");
  if (part === undefined) {
    throw new InputError(
      `${user} needs a one-player game whose kit has a \`solver\`, a search that sees every card, and ${kit.game.title} has none. ` +
        "`cardlab bench` gives a player's win rate without one.",
    );
  }
  last = { key, solver: Object.assign(part.create(game.rules), { dealOf: part.dealOf }) };
  return last.solver;
}
