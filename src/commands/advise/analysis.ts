// `advise`: what each legal move of a position is worth.
import type { PositionFields } from "../../core/position.js";
import { Interrupted } from "../../run/batch.js";
import { sha256 } from "../../run/hash.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { GameSpec } from "../../run/spec.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { type AdvisedPosition, job as advising } from "./advise.job.js";
import type { AdviseRequest } from "./options.js";
import { readPositions } from "./positions.js";
import { type RolloutOptions, job as rollingOut } from "./race.job.js";

export const ADVICE_FILE = "advice.csv";
/** A plan goes with each of its chunks, so a long list of positions is taken in parts. */
const POSITIONS_A_PART = 200;

export interface AdviseFindings {
  /** Whose play the chances assume. */
  readonly assumes: string;
  /** How many times each move was played out, or 0. */
  readonly rollouts: number;
  /** In the order given. */
  readonly positions: readonly AdvisedPosition[];
}

export type AdviseResult = AdviseFindings & RunSummary;

async function advisePart(
  run: Run,
  game: GameSpec,
  options: RolloutOptions,
  label: string,
): Promise<AdvisedPosition[]> {
  const { rollouts, positions } = options;
  const fields = { game, seed: run.seed, bots: [], tries: 1 };
  const games = positions.length * rollouts;
  const rolled =
    games === 0
      ? undefined
      : await run.batch({
          plan: rollingOut.plan({ ...fields, options }),
          label: `rollouts${label}`,
          games,
          unit: 1,
        });
  const plan = advising.plan({ ...fields, options: { ...options, races: rolled?.data ?? {} } });
  return (await run.batchSoFar({ plan, label: `advising${label}`, games: positions.length, unit: 1 })).data;
}

export async function planAdvise(options: AdviseRequest): Promise<Analysis<AdviseFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const loaded = await loadEvaluator(game.spec, options.weights);
  const asked: PositionFields[] = readPositions(loaded.positions, options);
  const { rollouts = 0 } = options;
  const parts = Math.ceil(asked.length / POSITIONS_A_PART);

  return {
    command: "advise",
    game,
    bots: [],
    settings: { positions: sha256(JSON.stringify(asked)), rollouts, weights: loaded.weights?.hash ?? null },
    files: [ADVICE_FILE],
    async execute(run) {
      const { weights = null, ...used } = await evaluatorFor(run, game.spec, loaded);
      const seats = game.game.seats > 1 ? " in every seat" : "";
      const assumes = rollouts === 0 ? used.assumes : `play from here by ${used.player}${seats}`;
      const advised: AdvisedPosition[] = [];
      try {
        for (let part = 0; part < parts && !run.partial; part++) {
          const positions = asked.slice(part * POSITIONS_A_PART, (part + 1) * POSITIONS_A_PART);
          const label = parts === 1 ? "" : `, part ${part + 1} of ${parts}`;
          advised.push(...(await advisePart(run, game.spec, { positions, rollouts, weights }, label)));
        }
      } catch (error) {
        if (!(error instanceof Interrupted) || advised.length === 0) throw error;
      }
      return { assumes, rollouts, positions: advised };
    },
  };
}
