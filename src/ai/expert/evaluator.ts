// The expert for any game, as the evaluator that advice and reviews come from.
import type { Move } from "../../core/game.js";
import type { Evaluator, EvaluatorPart, EvaluatorSetup, MoveChance } from "../../core/kit/evaluator.js";
import { positionsOf } from "../../core/positions/history.js";
import { Random } from "../../core/random.js";
import { UNTRAINED } from "../../core/weights.js";
import { calibrated } from "../calibration.js";
import { Endgame } from "./endgame.js";
import { Foresight } from "./foresight.js";
import { type Line, lineTo, movesOf, type Worth } from "./line.js";
import { expert, loadLines, surveyIn } from "./player.js";

/** A move whose ending turns out to hang on luck gets its mean over this many redeals. */
const REDEALS = 100;

function evaluatorOf(setup: EvaluatorSetup): Evaluator {
  const { game, rules } = setup;
  const lines = loadLines(setup);
  const positions = positionsOf(game, rules);
  const [random, sightings] = [new Random(), lines.newSightings()];
  const open = (position: unknown): void => {
    const { state } = lines.step(0);
    random.reseed(0);
    state.events.clear();
    positions.sample(position, random, state);
    sightings.clear();
    sightings.observeAll(state.events, state.seat);
    lines.open(sightings);
  };
  const entryOf = (move: Move, { chance, exact, score }: Worth): MoveChance => ({
    move,
    chance,
    exact,
    ...(score !== undefined && { score: game.better === "higher" ? score : -score }),
  });
  const estimate = (position: unknown): MoveChance[] => {
    open(position);
    return lines.search().map((line) => entryOf(line.move as Move, line));
  };
  const furthest = (line: Line): Line => {
    const end = line.exact || !lines.isForeseen ? undefined : new Foresight(lines).search(line.move);
    // The first win that it finds may not be the best one, so its score is no reason to choose a move.
    return end === undefined ? line : lineTo({ ...end, score: undefined });
  };
  const meanOf = (move: Move): number => {
    const { state } = lines.step(0);
    let sum = 0;
    for (let redeals = 0; redeals < REDEALS; redeals++) {
      state.redeal(state.seat, random);
      sum += lines.search(move)[0].chance;
    }
    return sum / REDEALS;
  };
  const raw: Evaluator = {
    estimate,
    evaluate(position) {
      open(position);
      return lines.search().map((first) => {
        const [move, line] = [first.move as Move, furthest(first)];
        const isDoubtful = line.exact && !lines.isSure(movesOf(line), line.chance, random);
        return entryOf(move, isDoubtful ? { chance: meanOf(move), exact: false } : line);
      });
    },
    stage(position) {
      if (lines.mayForesee) open(position);
      return +(lines.mayForesee && lines.isForeseen);
    },
  };
  const evaluator = calibrated(raw, setup.weights, rules);
  if (!surveyIn(setup.weights).luck.endings) return evaluator;
  // A calibration that is still being fitted has no accuracy yet, and must meet the network's own errors.
  const playsOut = game.seats === 1 && setup.effort !== 0 && evaluator.accuracy !== undefined;
  // This comes last, since a calibration draws a bad move's chance towards the best one's.
  const evaluate = (position: unknown): MoveChance[] => {
    // Written down, a position has no hidden card, whose place would otherwise steer the redeals.
    const entries = evaluator.evaluate(positions.read(positions.write(position)));
    const endgame = playsOut ? new Endgame(lines, random) : undefined;
    return entries.map((entry) => {
      const chance = lines.bounded(entry.move, entry.chance, random);
      return { ...entry, chance: endgame?.checked(entry.move, chance) ?? chance };
    });
  };
  return Object.assign(Object.create(evaluator), { evaluate });
}

export const expertEvaluator: EvaluatorPart = {
  weights: UNTRAINED,
  bot: expert.name,
  create: evaluatorOf,
};
