// Golf and Scat: each move is a decision, priced by the expert and set against the dial.
import { temperAt } from "../../../ai/dial.js";
import { moveReader } from "../../../ai/dial-likelihood.js";
import type { SkillPart } from "../../../core/kit/skill.js";
import { Random } from "../../../core/random.js";
import type { MemoryContext } from "../rules/memory.js";
import { type Dial, DuelJudge, scaleOf } from "./dial.js";

export const duelSkill: SkillPart = {
  standIn: (skill) => `dial:skill=${skill}`,
  knots: [0, 0.2, 0.4, 0.6, 0.8, 1],
  bots: ["dial"],
  reader([{ strategy, params, setup }], skills) {
    const dial = strategy.prepare?.(params, setup) as Dial<unknown>;
    const context = { ...setup, random: new Random() } as MemoryContext;
    const tempers = skills.map((skill) => temperAt(scaleOf(dial), skill));
    return moveReader(setup, () => new DuelJudge(dial, context), tempers);
  },
};
