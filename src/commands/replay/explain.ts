// `replay --explain`: a game as an honest expert sees it, beside what a solver knows, if the game has one.
import { ranked } from "../../ai/review/pricing.js";
import { HIDDEN } from "../../core/cards.js";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import type { GameState, Move, Seat } from "../../core/game.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadKit } from "../../run/load/load.js";
import { loadSolver } from "../../run/load/solver.js";
import type { WeightsSpec } from "../../run/spec.js";
import type { Replayed } from "./sources.js";

export interface ExplainedOption {
  readonly move: string;
  /** That the mover wins with this move, judged from the cards that it has been shown. */
  readonly chance: number;
  /** Whether `chance` is worked out, and not estimated. */
  readonly exact: boolean;
  /** Whether this deal can still be won after the move. The solver says so, and it sees every card. */
  readonly winnable: boolean | null;
}

export interface Decision {
  /** The move's number, from 1. */
  readonly number: number;
  readonly seat: Seat;
  /** Null for the decision that an unfinished game stops at. */
  readonly played: string | null;
  /** Best first. */
  readonly options: readonly ExplainedOption[];
}

/** The solver's answers are null where there is no solver for the game or its rules. */
export interface Explanation {
  /** Whose play the chances assume. */
  readonly assumes: string;
  /** Whether the deal could be won before the first move. */
  readonly winnable: boolean | null;
  /** The number of the move at which it stopped being winnable, if it did. */
  readonly lostAt: number | null;
  readonly decisions: readonly Decision[];
  readonly notes: readonly string[];
}

function dealNotes({ game, spec, deal }: Replayed): string[] {
  if (deal === undefined || game.positions === undefined) return [];
  const notes = [];
  if (deal.length < game.deck(spec.rules).length)
    notes.push("The deal is short, and the chances take its unseen cards to be any of the full deck's.");
  if (game.positions(spec.rules).betweenRounds !== undefined)
    notes.push("A listed deal is one round, and the chances are those of a whole match that opens with it.");
  return notes;
}

/** Says whether a state can still be won with every card known. Under rules that the solver refuses, it is a note. */
async function hindsightFor({
  spec,
}: Replayed): Promise<((state: GameState) => boolean) | string | undefined> {
  if ((await loadKit(spec)).solver === undefined) return undefined;
  try {
    const solver = await loadSolver(spec);
    return (state) => solver.solveFrom(state).winnable === true;
  } catch (error) {
    if (error instanceof InputError) return `There is no hindsight: ${error.message}`;
    throw error;
  }
}

/** Decisions before move `first` are left out. */
export async function explain(replayed: Replayed, weights?: WeightsSpec, first = 1): Promise<Explanation> {
  const { game, spec, moves } = replayed;
  const { evaluator, assumes } = await loadEvaluator(spec, weights);
  const cursor = new Cursor(game, spec.rules);
  const { state } = cursor.start(replayed);

  const hasGaps = game.seats === 1 && replayed.logged && cursor.shown().allCards().includes(HIDDEN);
  const hindsight = hasGaps
    ? "There is no hindsight: the log does not give the whole deck."
    : await hindsightFor(replayed);
  const isWinnable = typeof hindsight === "function" ? hindsight : undefined;
  const winnable = isWinnable?.(state) ?? null;
  const trial = game.create(spec.rules);
  let lostAt: number | null = null;
  const leavesWin = (move: Move): boolean | null => {
    if (!winnable || lostAt !== null) return winnable && false;
    trial.copyFrom(state);
    trial.play(move);
    return isWinnable?.(trial) ?? null;
  };

  const decisions: Decision[] = [];
  for (let number = 1; !state.over; number++) {
    const played = moves.at(number - 1);
    if (number >= first && cursor.isKnown) {
      const options = ranked(evaluator.evaluate(cursor.position())).map(({ move, chance, exact }) => ({
        move: game.formatMove(move),
        chance,
        exact,
        winnable: leavesWin(move),
      }));
      decisions.push({
        number,
        seat: state.seat,
        played: played === undefined ? null : game.formatMove(played),
        options,
      });
    }
    if (played === undefined) break;
    if (winnable && !leavesWin(played)) lostAt ??= number;
    cursor.play(played);
  }

  const notes = [typeof hindsight === "string" ? hindsight : undefined, ...dealNotes(replayed)];
  return { assumes, winnable, lostAt, decisions, notes: notes.filter((note) => note !== undefined) };
}
