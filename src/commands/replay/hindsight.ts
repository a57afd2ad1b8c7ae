import type { GameState } from "../../core/game.js";
import { Solver } from "../../games/scoundrel/ai/solver.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import type { ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import type { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";

export async function hindsightFor({
  game,
  spec,
}: ResolvedGame): Promise<((state: GameState) => boolean) | string | undefined> {
  if (game !== scoundrel) return undefined;
  if (spec.rules.fleeOrder === "shuffled")
    return "Under fleeOrder=shuffled the future is not fixed, so the solver has nothing to say.";
  const solver = new Solver(spec.rules as ScoundrelRules);
  return (state) => solver.solveFrom(state as ScoundrelState).winnable === true;
}
