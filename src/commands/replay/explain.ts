// `replay --explain`: a Scoundrel game as an honest expert sees it, beside what the solver knows.
import { InputError } from "../../core/errors.js";
import type { Move } from "../../core/game.js";
import { Referee } from "../../core/referee.js";
import { Solver } from "../../games/scoundrel/ai/solver.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import { formatScoundrelMove, type ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Script } from "./analysis.js";

export interface ExplainedOption {
  readonly move: string;
  /** Of winning with this move and expert play after it, judged from the cards shown so far. */
  readonly chance: number;
  /** Whether `chance` is worked out, and not estimated. */
  readonly exact: boolean;
  /** Whether this deal can still be won after the move. The solver says so, and it sees every card. */
  readonly winnable: boolean | null;
}

export interface Decision {
  /** The move's number, from 1. */
  readonly number: number;
  /** Null for the decision that an unfinished game stops at. */
  readonly played: string | null;
  readonly options: readonly ExplainedOption[];
}

/** The solver's answers are null under `fleeOrder=shuffled`, where the future is not fixed. */
export interface Explanation {
  /** Whether the deal could be won before the first move. */
  readonly winnable: boolean | null;
  /** The number of the move at which it stopped being winnable, if it did. */
  readonly lostAt: number | null;
  readonly decisions: readonly Decision[];
  readonly notes: readonly string[];
}

/** Says whether a win is left after a move, with every card known. */
function hindsight(state: ScoundrelState, solver: Solver): (move: Move) => boolean {
  const trial = new ScoundrelState(state.rules);
  return (move) => {
    trial.copyFrom(state);
    trial.play(move);
    trial.events.clear();
    return solver.solveFrom(trial).winnable === true;
  };
}

/** `script` must be one that `replay` accepts. */
export async function explain(script: Script, weightsFile?: string): Promise<Explanation> {
  const { game, spec } = script.game;
  if (game !== scoundrel) throw new InputError(`--explain is for Scoundrel, not ${game.name}.`);
  const rules = spec.rules as ScoundrelRules;
  const { evaluator, warning } = await loadEvaluator(spec, weightsFile);
  const tracker = scoundrel.positions(rules).track();
  const referee = new Referee(scoundrel, rules);
  const { state } = referee;
  referee.start({ memory: tracker }, undefined, script.seed, script.deal);

  const solver = rules.fleeOrder === "shuffled" ? undefined : new Solver(rules);
  const winnable = solver === undefined ? null : solver.solveFrom(state).winnable === true;
  const leavesWin = solver && hindsight(state, solver);
  const decisions: Decision[] = [];
  let lostAt: number | null = null;
  for (let number = 1; !state.over; number++) {
    const text = script.moves.at(number - 1);
    const played = text === undefined ? undefined : referee.parseMove(text);
    const options = evaluator.evaluate(tracker.position(state.view())).map(({ move, chance, exact }) => ({
      move: formatScoundrelMove(move),
      chance,
      exact,
      winnable: winnable && lostAt === null && (leavesWin?.(move) ?? null),
    }));
    const name = played === undefined ? null : formatScoundrelMove(played);
    decisions.push({ number, played: name, options });
    if (played === undefined) break;
    if (winnable && options.some((option) => option.move === name && !option.winnable)) lostAt ??= number;
    referee.play(played);
  }

  const isShort = state.deck.dealt < game.deck(rules).length;
  const notes = [
    warning,
    isShort
      ? "The deal is short, and the chances take its unseen cards to be any of the full deck's."
      : undefined,
  ];
  return { winnable, lostAt, decisions, notes: notes.filter((note) => note !== undefined) };
}
