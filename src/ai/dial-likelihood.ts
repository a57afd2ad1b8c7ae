// The chance that a weakened player would make each move, at many skills at once, for estimating a person's skill.
import { Cursor } from "../core/cursor.js";
import { MOVE_CODES } from "../core/game.js";
import type { Decision, DecisionReader } from "../core/kit/skill.js";
import type { Setup } from "../core/strategy.js";
import { type Judge, Options, type Temper } from "./dial.js";

/** The chance of each option, from those in a lapse and those in a careful turn. */
function mixedChances(lapse: number, glance: Options, careful: Options): number[] {
  const chanceOf = (_: unknown, option: number): number =>
    lapse * glance.chances[option] + (1 - lapse) * careful.chances[option];
  return Array.from({ length: careful.count }, chanceOf);
}

/** What each option gives away against the best. */
function costsOf({ values, count }: Options): number[] {
  const best = Math.max(...values.subarray(0, count));
  return Array.from(values.subarray(0, count), (value) => best - value);
}

/** Reads each move as a decision. `tempers` are those of the skills, and `newJudge` gives the judge of one game. */
export function moveReader(
  { game, rules }: Setup,
  newJudge: () => Judge,
  tempers: readonly Temper[],
): DecisionReader {
  const cursor = new Cursor(game, rules);
  const [glance, careful] = [new Options(MOVE_CODES), new Options(MOVE_CODES)];
  return (play) => {
    const { seat } = play;
    const judge = newJudge();
    const lineup = cursor.seats.map((each) =>
      each === seat ? { memory: judge.memory, observe: judge.observe.bind(judge) } : undefined,
    );
    const decisions: Decision[] = [];
    let turn = Number.NaN;
    let lapses: number[] = [];
    for (const { move } of cursor.choices(play, seat, lineup)) {
      if (judge.turn !== turn) lapses = tempers.map(({ lapse }) => lapse);
      turn = judge.turn;
      const [view, legal] = [cursor.state.view(seat), cursor.legal()];
      const taken = legal.indexOf(move);
      glance.rate(judge, view, legal, true);
      careful.rate(judge, view, legal, false);
      const chances = tempers.map((temper, skill) => {
        glance.weighMoves(judge, view, legal, temper, true);
        careful.weighMoves(judge, view, legal, temper, false);
        const mixed = mixedChances(lapses[skill], glance, careful);
        // A turn's first move tells whether it is a lapse, which bears on its second.
        if (mixed[taken] > 0) lapses[skill] *= glance.chances[taken] / mixed[taken];
        return mixed;
      });
      const costs = costsOf(careful);
      decisions.push({ costs, chances, taken, cost: costs[taken] });
    }
    return decisions;
  };
}
