// The evaluator of Golf and Scat: the expert's values as chances of the match, and exact chances where a move ends it.
import { calibrated } from "../../../ai/calibration.js";
import type { AnyGame, Move } from "../../../core/game.js";
import type { Evaluator, EvaluatorPart, EvaluatorSetup, MoveChance } from "../../../core/kit/evaluator.js";
import type { DuelPosition } from "../rules/position.js";
import { exactChances, type Showdown } from "./endings.js";
import { MOST_MOVES, type NetworkQFunction } from "./q-function.js";
import { placeInLap } from "./table-inputs.js";

export interface Description {
  /** What a move does, to follow its name in a sentence. */
  readonly text: string;
  /** The figure in `text`, if other moves have one like it. Higher is better. */
  readonly count?: number;
}

/** What a game gives its evaluator. */
interface Analysis<Position extends DuelPosition> {
  readonly qFunction: Pick<NetworkQFunction<Position, Position["habits"]>, "rate" | "chanceOf">;
  /** None if this turn cannot end the match. */
  showdown(position: Position): Showdown | undefined;
  describe(position: Position, move: Move): Description;
  /** How many stages of a match are calibrated apart, and which of them this is. */
  readonly stages: number;
  stage(position: Position): number;
  /** How many seats after the round's starter this one plays, if the round's first turn is still to come. */
  openingPlace?(position: Position): number | undefined;
}

interface Duel<Position> {
  positions(rules: never): { legal(position: Position): readonly Move[] };
}

/** Counts are told to a tenth of a point. */
const SMALLEST_GAP = 0.1;

/** Without it, a reason whose figures favour the worse move would read as a mistake. */
function reconcile({ lastTurn }: DuelPosition, better: Description, worse: Description): string {
  if (better.count === undefined || worse.count === undefined) return "";
  if (worse.count - better.count < SMALLEST_GAP) return "";
  return lastTurn
    ? " The first is worse on average, but likelier to give the result that the match needs."
    : " The first counts worse now, but the expert expects more of the turns after it.";
}

/** Each stage comes in kinds, since their chances err in different ways. */
const USUAL = 0;
const OPENING = 1;
/** Under `starter=first` a seat's edge adds up over the match, and so does any error in it. */
const ALWAYS_EARLY = 2;
const ALWAYS_LATE = 3;

function kindOf<Position extends DuelPosition>(
  analysis: Analysis<Position>,
  position: Position,
  rules: object,
): number {
  const opening = analysis.openingPlace?.(position);
  if ("starter" in rules && rules.starter === "first")
    return 2 * (opening ?? placeInLap(position)) > position.opponents.length ? ALWAYS_LATE : ALWAYS_EARLY;
  return opening === undefined ? USUAL : OPENING;
}

function uncalibrated<Position extends DuelPosition>(
  { game, rules, weights, effort }: EvaluatorSetup<AnyGame & Duel<Position>>,
  analysis: Analysis<Position>,
): Evaluator<Position> {
  const { qFunction, describe, stages } = analysis;
  // A calibration that has only the usual kind uses it for all.
  const hasKinds = weights?.header.calibration?.evaluate.length !== stages;
  const positions = (game as Duel<Position>).positions(rules as never);
  const values = new Float64Array(MOST_MOVES);
  const chancesOf = (position: Position, legal: readonly Move[], known: readonly number[]): MoveChance[] => {
    qFunction.rate(position, legal, position, position, values);
    return legal.map((move, index) =>
      known[index] >= 0
        ? { move, chance: known[index], exact: true }
        : { move, chance: qFunction.chanceOf(values[index], position), exact: false },
    );
  };
  return {
    estimate: (position) => chancesOf(position, positions.legal(position), []),
    evaluate(position) {
      const legal = positions.legal(position);
      const showdown = analysis.showdown(position);
      return chancesOf(position, legal, showdown ? exactChances(position, legal, showdown, effort) : []);
    },
    explain(position, better, worse) {
      const [first, second] = [better, worse].map((move) => describe(position, move));
      const reason = `${game.formatMove(better)} ${first.text}, while ${game.formatMove(worse)} ${second.text}.`;
      return reason + reconcile(position, first, second);
    },
    stage: (position) =>
      analysis.stage(position) + (hasKinds ? stages * kindOf(analysis, position, rules) : 0),
  };
}

export function duelEvaluator<Played extends AnyGame & Duel<Position>, Position extends DuelPosition>(
  weights: string,
  analyse: (setup: EvaluatorSetup<Played>) => Analysis<Position>,
  luckBot?: string,
): EvaluatorPart<Played, Position> {
  return {
    weights,
    bot: "expert:depth=0",
    luckBot,
    create: (setup) => calibrated(uncalibrated(setup as never, analyse(setup)), setup.weights, setup.rules),
  };
}
