// Release 0.1.0 kept a training's progress in a file of its own, training.json. A resumed run goes on from it.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../run/hash.js";
import { MEGABYTE } from "../../run/input/files.js";
import { readStored } from "../../run/input/stored.js";
import { unpackFloats } from "./floats.js";
import { startOptimizer } from "./optimizer.js";
import type { TrainingState } from "./progress.js";

export const TRAINING_FILE = "training.json";
const FORMAT = 1;
/** Its stretches were whole lessons of these many games, by the game's seats, and there were at most 50. */
const LESSON_GAMES = { 1: 500, 2: 100 };
const MOST_STRETCHES = 50;

const count = z.int().min(0);
const schema = z.object({
  format: z.literal(FORMAT),
  progress: z.object({
    done: count,
    stretches: z.array(z.object({ games: count, wins: count, draws: count })),
  }),
  parameters: z.base64(),
  sha256: z.string(),
});

/** `total` is the length of the run. */
export function readTraining(path: string, total: number, seats: number): TrainingState {
  const file = readStored(path, {
    name: "training checkpoint",
    schema,
    mostBytes: 200 * MEGABYTE,
  });
  if (sha256(Buffer.from(file.parameters, "base64")) !== file.sha256)
    throw new InputError(`${path} is damaged. Start again with --force.`);
  const { done, stretches } = file.progress;
  const length =
    LESSON_GAMES[seats === 1 ? 1 : 2] * Math.ceil(total / LESSON_GAMES[seats === 1 ? 1 : 2] / MOST_STRETCHES);
  return {
    ...startOptimizer(unpackFloats(file.parameters)),
    done,
    stretches: stretches.map((stretch, index) => ({ ...stretch, end: Math.min(done, (index + 1) * length) })),
  };
}
