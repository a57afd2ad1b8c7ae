import { simulate } from "../shared/simulate.js";
import { planTournament, type TournamentOptions, type TournamentResult } from "./analysis.js";
import { presentTournament } from "./present.js";

/** Plays all against all on the same deals, and rates each bot on the Elo scale. */
export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  return (await simulate(await planTournament(options), presentTournament, options)).result;
}
