// From a game's spec to its kit's solver, in any thread.

import { InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import type { Solver, SolverPart } from "../../core/kit/solver.js";
import { KeptLoads } from "../jobs/kept.js";
import { type GameSpec, loadKey } from "../spec.js";
import { loadKit } from "./load.js";

export type LoadedSolver = Solver & Pick<SolverPart, "dealOf">;

/** A solver's tables are large, so a thread keeps only its latest. */
const kept = new KeptLoads<LoadedSolver>(1);

/** Throws an `InputError` if the game has no solver, or its solver refuses the rules. `user` is what needs it. */
export async function loadSolver(game: GameSpec, user = "solving a deal"): Promise<LoadedSolver> {
  const kit = await loadKit(game);
  const part = await findPart(kit, "solver");
  if (part === undefined) {
    throw new InputError(
      `${user} needs a one-player game whose kit has a \`solver\`, a search that sees every card, and ${kit.game.title} has none. ` +
        "`cardlab bench` gives a player's win rate without one.",
    );
  }
  return kept.get(loadKey(game), async () => Object.assign(part.create(game.rules), { dealOf: part.dealOf }));
}
