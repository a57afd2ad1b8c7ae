// `advise`: what each legal move of a position is worth.
import { sha256 } from "../../run/hash.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import type { AdviseRequest } from "./options.js";
import { readPositions } from "./positions.js";
import { job as rollingOut } from "./race.job.js";
import { type AdvisedPosition, type Asked, job as advising } from "./weigh.job.js";

export const ADVICE_FILE = "advice.csv";

export interface AdviseFindings {
  /** Whose play the chances assume. */
  readonly assumes: string;
  /** How many times each move was played out, or 0. */
  readonly rollouts: number;
  /** In the order given. */
  readonly positions: readonly AdvisedPosition[];
}

export type AdviseResult = ResultOf<AdviseFindings>;

export async function planAdvise(options: AdviseRequest): Promise<Analysis<AdviseFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const loaded = await loadEvaluator(game.spec, options.weights);
  const asked = await readPositions(loaded.positions, options);
  const { rollouts = 0 } = options;
  const digest = sha256(JSON.stringify(asked));

  return {
    command: "advise",
    game,
    bots: [],
    settings: { positions: digest, rollouts, weights: loaded.weights?.hash ?? null },
    files: [ADVICE_FILE],
    async execute(run) {
      const { weights = null, ...used } = await evaluatorFor(run, game.spec, options.weights);
      const seats = game.game.seats > 1 ? " in every seat" : "";
      const assumes = rollouts === 0 ? used.assumes : `play from here by ${used.player}${seats}`;
      const fields = { game: game.spec, seed: run.seed, options: { digest, rollouts, weights } };
      const slice = (from: number, to: number) =>
        asked.slice(Math.floor(from / rollouts), Math.ceil(to / rollouts));
      const racing = { plan: rollingOut.plan(fields), label: "rollouts", items: { slice } };
      const races =
        rollouts === 0 ? [] : (await run.batch({ ...racing, games: asked.length * rollouts })).data;
      const items = asked.map((position, place): Asked => ({ fields: position, race: races[place] ?? null }));
      const batch = { plan: advising.plan(fields), label: "advising", games: asked.length, items };
      return { assumes, rollouts, positions: (await run.batchSoFar(batch)).data };
    },
  };
}
