// The chance that a weakened player would make each move, at many skills at once, for estimating a person's skill.
import { Cursor } from "../core/cursor.js";
import { MOVE_CODES } from "../core/game.js";
import type { Decision, DecisionReader } from "../core/kit/skill.js";
import type { Setup } from "../core/strategy.js";
import { type Judge, optionsOf, type Temper } from "./dial.js";
import { nearBestChances } from "./near-best.js";

/** A lapse comes last, so that its values stay. */
const CARES = ["quick", "full", "lapse"] as const;

/** Reads each move as a decision. `tempers` are those of the skills, and `newJudge` gives the judge of one game. */
export function moveReader(
  { game, rules }: Setup,
  newJudge: () => Judge,
  tempers: readonly Temper[],
): DecisionReader {
  const cursor = new Cursor(game, rules);
  const [values, inLapse] = [new Float64Array(MOVE_CODES), new Float64Array(MOVE_CODES)];
  return (play) => {
    const { seat } = play;
    const judge = newJudge();
    const lineup = cursor.seats.map((each) =>
      each === seat ? { memory: judge.memory, observe: judge.observe.bind(judge) } : undefined,
    );
    const decisions: Decision[] = [];
    let turn = Number.NaN;
    /** For each skill, the chances that this turn is a lapse, a quick one and a full one. */
    let cares: number[][] = [];
    for (const { move } of cursor.choices(play, seat, lineup)) {
      const [view, legal] = [cursor.state.view(seat), cursor.legal()];
      judge.look?.(legal);
      if (judge.turn !== turn)
        cares = tempers.map(({ lapse, search }) => [lapse, 1 - lapse - search, search]);
      turn = judge.turn;
      const taken = legal.indexOf(move);
      const [[quick], [full], glanced] = CARES.map((care) => optionsOf(judge, view, legal, care, 0, values));
      const chances = tempers.map(({ reach }, skill) => {
        nearBestChances(values, glanced.length, reach, inLapse);
        const byCare = legal.map((each) =>
          [inLapse[glanced.indexOf(each)] ?? 0, +(each === quick), +(each === full)].map(
            (chance, care) => chance * cares[skill][care],
          ),
        );
        const mixed = byCare.map(([a, b, c]) => a + b + c);
        // A turn's first move tells with what care it is played, which bears on its second.
        if (mixed[taken] > 0) cares[skill] = byCare[taken].map((chance) => chance / mixed[taken]);
        return mixed;
      });
      judge.rate(view, legal, "full", values);
      const best = Math.max(...values.subarray(0, legal.length));
      const costs = legal.map((_, option) => best - values[option]);
      decisions.push({ costs, chances, taken, cost: costs[taken] });
    }
    return decisions;
  };
}
