// How far each batch of a run has come. Results are taken in game order, so that is a count and a tally.
import { existsSync } from "node:fs";
import { z } from "zod";
import { type Migrations, migrate, newestFormat, type Stored } from "../../core/migrations/chain.js";
import { emptyTally } from "../../stats/tally.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readText } from "../input/files.js";
import { specsOf } from "../plan.js";
import { CHECKPOINT_FILES, type RunFolder } from "./folder.js";
import { noteNames } from "./later-settings.js";
import { faultSchema, tallySchema } from "./schemas.js";
import { writeFiles } from "./write-file.js";

const MIGRATIONS: Migrations = [];
const [LATEST, PREVIOUS] = CHECKPOINT_FILES;

const progressSchema = z.object({
  games: z.int(),
  tally: tallySchema,
  data: z.unknown().optional(),
  faults: z.array(faultSchema),
  /** How much of the batch's file of rows belongs to these games. */
  rowBytes: z.int(),
  rowHash: z.string().optional(),
});
const contentSchema = z.object({
  seconds: z.number(),
  batches: z.record(z.string(), progressSchema),
  /** What work in rounds, such as training, carries from one to the next. */
  carried: z.record(z.string(), z.unknown()).optional(),
  /** The switches and parameters that the batches' keys cover. Release 0.1.0 has them in run.json alone. */
  settingNames: z.record(z.string(), z.array(z.string())).default({}),
});

export type BatchProgress = z.infer<typeof progressSchema>;
export type Checkpoint = z.infer<typeof contentSchema>;

export function noProgress(): BatchProgress {
  return { games: 0, tally: emptyTally(), data: undefined, faults: [], rowBytes: 0 };
}

export function emptyCheckpoint(): Checkpoint {
  return { seconds: 0, batches: {}, settingNames: {} };
}

/** Undefined if its bytes are damaged. A file that cannot be read now may be whole, so that is an error. */
function readIntact(path: string): Checkpoint | undefined {
  const text = readText(path, 500 * MEGABYTE);
  let file: Stored;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return undefined;
  }
  const { content } = migrate(file, MIGRATIONS, path) as Stored;
  const isWhole = sha256(JSON.stringify(file.content ?? null)) === file.sha256;
  return isWhole ? contentSchema.safeParse(content).data : undefined;
}

/** The newest checkpoint that is whole. Games that it lacks are simply played again. */
export function readCheckpoint(folder: RunFolder, warn: (message: string) => void): Checkpoint {
  for (const name of CHECKPOINT_FILES) {
    const path = folder.pathOf(name);
    if (!existsSync(path)) continue;
    const checkpoint = readIntact(path);
    if (checkpoint !== undefined) {
      const plans = folder.stored === undefined ? [] : [folder.stored, ...folder.stored.parts];
      for (const spec of plans.flatMap(specsOf)) noteNames(checkpoint.settingNames, spec);
      return checkpoint;
    }
    warn(`${path} is damaged, so some games are played again. The results are not affected.`);
    folder.remove(name);
  }
  return emptyCheckpoint();
}

export function serializeCheckpoint(checkpoint: Checkpoint): string {
  const content = JSON.stringify(checkpoint);
  return `{"format":${newestFormat(MIGRATIONS)},"sha256":"${sha256(content)}","content":${content}}\n`;
}

export function writeCheckpoint(folder: RunFolder, content: string): void {
  writeFiles([{ path: folder.pathOf(LATEST), content, keepOldAs: folder.pathOf(PREVIOUS) }]);
}
