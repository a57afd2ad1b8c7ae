import { InputError } from "../../core/errors.js";
import type { GameState } from "../../core/game.js";
import { loadKit } from "../../run/load/load.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";

/** Says whether a state can still be won with every card known. Under rules that the solver refuses, it is a note. */
export async function hindsightFor({
  spec,
}: ResolvedGame): Promise<((state: GameState) => boolean) | string | undefined> {
  if ((await loadKit(spec)).solver === undefined) return undefined;
  try {
    const solver = await loadSolver(spec);
    return (state) => solver.solveFrom(state).winnable === true;
  } catch (error) {
    if (error instanceof InputError) return `There is no hindsight: ${error.message}`;
    throw error;
  }
}
