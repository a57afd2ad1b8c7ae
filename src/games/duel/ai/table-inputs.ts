// How a network is told the rules and the size of the table. None of these inputs is on for two players under the
// default rules.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import type { DuelView } from "../rules/view.js";
import { MOST_PLAYERS, step } from "./network.js";

type Value = number | string | boolean;

/**
 * For each switch, its default and then the values that have an input. A number's input is on from that value
 * outwards, so that neighbouring values share what is learned.
 */
export type RuleMarks = Readonly<Record<string, readonly [usual: Value, ...marks: Value[]]>>;

/** Tables of three and more. */
export const CROWDS = MOST_PLAYERS - 2;
const LAP_STEPS = 10;

// Each group is by the size of the table.
const LAP = 0;
/** How many seats after the starter this one is. */
const PLACE = LAP + CROWDS * LAP_STEPS;
/** After a knock, how many players are still to follow this one. */
const TO_FOLLOW = PLACE + CROWDS * MOST_PLAYERS;
const FIRST_RULE = TO_FOLLOW + CROWDS * MOST_PLAYERS;

export function countTableInputs(marks: RuleMarks): number {
  return Object.values(marks).reduce((count, values) => count + values.length - 1, FIRST_RULE);
}

/** The turn at which a round of two players would be as far on. */
export function turnForTwo({ turn, opponents }: DuelView): number {
  return ((2 * turn) / (opponents.length + 1)) | 0;
}

/** How many seats after the round's starter the seat to move is. */
export function placeInLap({ turn, opponents }: Pick<DuelView, "turn" | "opponents">): number {
  return turn % (opponents.length + 1);
}

function reaches(value: unknown, mark: Value, usual: Value): boolean {
  if (typeof value !== "number" || typeof mark !== "number") return value === mark;
  return mark > (usual as number) ? value >= mark : value <= mark;
}

export class TableInputs {
  private readonly ofRules: number[];

  /** They are numbered from `first`. */
  constructor(
    private readonly first: number,
    marks: RuleMarks,
    rules: Readonly<Record<string, unknown>>,
  ) {
    this.ofRules = Object.entries(marks)
      .flatMap(([name, [usual, ...values]]) => values.map((mark) => reaches(rules[name], mark, usual)))
      .flatMap((on, index) => (on ? [first + FIRST_RULE + index] : []));
  }

  show(sum: Accumulator, view: DuelView): void {
    const { first, ofRules } = this;
    for (let index = 0; index < ofRules.length; index++) sum.add(ofRules[index]);
    const crowd = view.opponents.length - 2;
    if (crowd < 0) return;
    sum.add(first + LAP + crowd * LAP_STEPS + step(turnForTwo(view) >> 1, LAP_STEPS));
    sum.add(first + PLACE + crowd * MOST_PLAYERS + placeInLap(view));
    if (view.lastTurn)
      sum.add(first + TO_FOLLOW + crowd * MOST_PLAYERS + Math.max(0, view.opponents.indexOf(view.knocker)));
  }
}
