// Are the chances of `replay --explain` true? They are set beside how the expert's games really ended.
import { setImmediate } from "node:timers/promises";
import { GAMES_FILE } from "../../../src/commands/shared/play-batch.js";
import { parseCards, splitWords } from "../../../src/core/notation.js";
import { Referee } from "../../../src/core/referee.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import type { ScoundrelRules } from "../../../src/games/scoundrel/rules/switches.js";
import { Interrupted } from "../../../src/run/batch.js";
import { loadEvaluator } from "../../../src/run/load/evaluator.js";
import type { GameSpec } from "../../../src/run/spec.js";
import { type Estimate, wilson } from "../../../src/stats/intervals.js";
import type { Runs } from "../runs.js";
import { benchName, DEFAULT_RULES, EXPERT } from "./rates.js";

/** One move is taken from each game, so that the samples are independent. It is among the first of this many. */
const EARLY_MOVES = 30;
export const CHECKED_GAMES = 3000;
const EDGES = [0, 0.5, 0.7, 0.8, 0.9, 0.97, 1];

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly moves: number;
  readonly meanChance: number;
  readonly won: Estimate;
}

export async function checkChances(runs: Runs, game: GameSpec, signal: AbortSignal): Promise<Band[]> {
  const { evaluator } = await loadEvaluator(game);
  const positions = scoundrel.positions(game.rules as ScoundrelRules);
  const referee = new Referee(scoundrel, game.rules);
  const games = runs.rows(benchName(DEFAULT_RULES, EXPERT), GAMES_FILE).slice(0, CHECKED_GAMES);
  const samples: { chance: number; won: boolean }[] = [];
  console.error("chances");
  for (const [index, row] of games.entries()) {
    // A turn of the event loop lets Ctrl-C in.
    await setImmediate();
    if (signal.aborted) throw new Interrupted();
    const moves = splitWords(row.moves);
    const chosen = index % EARLY_MOVES;
    if (chosen >= moves.length) continue;
    const tracker = positions.track();
    referee.start({ memory: tracker }, undefined, 0, parseCards(row.deal));
    for (const move of moves.slice(0, chosen)) referee.play(referee.parseMove(move));
    const played = referee.legal().indexOf(referee.parseMove(moves[chosen]));
    const { chance } = evaluator.evaluate(tracker.position(referee.state.view()))[played];
    samples.push({ chance, won: row.result === "win" });
  }
  return EDGES.slice(1).map((to, index) => {
    const from = EDGES[index];
    const band = samples.filter(({ chance }) => chance >= from && (chance < to || to === 1));
    const meanChance = band.reduce((total, { chance }) => total + chance, 0) / band.length;
    return {
      from,
      to,
      moves: band.length,
      meanChance,
      won: wilson(band.filter(({ won }) => won).length, band.length),
    };
  });
}
