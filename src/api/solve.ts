import { planSolve, type SolveOptions, type SolveResult } from "../analysis/solve.js";
import { presentSolve } from "../report/solve.js";
import { simulate } from "./simulate.js";

/** Says which Scoundrel deals can be won, and how. The solver sees every card, so it is no player. */
export async function solve(options: SolveOptions = {}): Promise<SolveResult> {
  return (await simulate(await planSolve(options), presentSolve, options)).result;
}
