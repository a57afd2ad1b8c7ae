import { simulate } from "../shared/simulate.js";
import { planSolve, type SolveOptions, type SolveResult } from "./analysis.js";
import { presentSolve } from "./present.js";

/** Says which Scoundrel deals can be won, and how. The solver sees every card, so it is no player. */
export async function solve(options: SolveOptions = {}): Promise<SolveResult> {
  return (await simulate(await planSolve(options), presentSolve, options)).result;
}
