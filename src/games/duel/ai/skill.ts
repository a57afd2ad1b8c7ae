// Golf and Scat: each move is a decision, priced by the expert and set against the dial.
import { dialSkill } from "../../../ai/dial-likelihood.js";
import { Random } from "../../../core/random.js";
import type { MemoryContext } from "../rules/memory.js";
import { type DuelDial, dialOf } from "./dial.js";

export const duelSkill = dialSkill(({ strategy, params, setup }) =>
  dialOf(
    strategy.prepare?.(params, setup) as DuelDial<unknown>,
    { ...setup, random: new Random() } as MemoryContext,
  ),
);
