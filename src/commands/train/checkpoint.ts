// training.json: how far a training run has come, with its parameters at full precision.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../run/hash.js";
import { MEGABYTE, readStored } from "../../run/input/files.js";

export const TRAINING_FILE = "training.json";
const FORMAT = 1;

const count = z.int().min(0);
const stretchSchema = z.object({ games: count, wins: count, draws: count });
const progressSchema = z.object({
  /** Training games played. */
  done: count,
  seconds: z.number(),
  /** The most threads that any part of the run had. With more than one it cannot be repeated exactly. */
  workers: count,
  /** The results of each equal stretch of the run, for the learning curve. */
  stretches: z.array(stretchSchema),
});
const fileSchema = z.object({
  format: z.literal(FORMAT),
  progress: progressSchema,
  /** 32-bit floats, low byte first. */
  parameters: z.base64(),
  sha256: z.string(),
});

export type TrainingProgress = z.infer<typeof progressSchema>;

export interface TrainingState {
  readonly progress: TrainingProgress;
  readonly parameters: Float32Array;
}

export function serializeTraining({ progress, parameters }: TrainingState): string {
  const bytes = Buffer.from(parameters.buffer, parameters.byteOffset, parameters.byteLength);
  const file = { format: FORMAT, progress, sha256: sha256(bytes), parameters: bytes.toString("base64") };
  return `${JSON.stringify(file)}\n`;
}

export function readTraining(path: string): TrainingState {
  const format = {
    name: "training checkpoint",
    newest: FORMAT,
    schema: fileSchema,
    mostBytes: 200 * MEGABYTE,
  };
  const file = readStored(path, format);
  const bytes = new Uint8Array(Buffer.from(file.parameters, "base64"));
  if (sha256(bytes) !== file.sha256) throw new InputError(`${path} is damaged. Start again with --force.`);
  return { progress: file.progress, parameters: new Float32Array(bytes.buffer) };
}
