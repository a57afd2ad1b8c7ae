// How far each batch of a run has come. Results are taken in game order, so that is a count and a tally.
import { existsSync } from "node:fs";
import { z } from "zod";
import { migrate, newestFormat, type Stored } from "../../core/migrations/chain.js";
import { CHECKPOINT_MIGRATIONS } from "../../core/migrations/checkpoint.js";
import { emptyTally } from "../../stats/tally.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readText } from "../input/files.js";
import { CHECKPOINT_FILES, type RunFolder } from "./folder.js";
import { faultSchema, tallySchema } from "./schemas.js";
import { writeFiles } from "./write-file.js";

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
  carried: z.record(z.string(), z.unknown()),
  /** The switches and parameters that the batches' keys cover. */
  settingNames: z.record(z.string(), z.array(z.string())),
});

export type BatchProgress = z.infer<typeof progressSchema>;
export type Checkpoint = z.infer<typeof contentSchema>;

export function noProgress(): BatchProgress {
  return { games: 0, tally: emptyTally(), data: undefined, faults: [], rowBytes: 0 };
}

export function emptyCheckpoint(): Checkpoint {
  return { seconds: 0, batches: {}, carried: {}, settingNames: {} };
}

/** Undefined if its bytes are damaged. A file that cannot be read now may be whole, so that is an error. */
function readIntact(path: string, { stored: run }: RunFolder): Checkpoint | undefined {
  const text = readText(path, 500 * MEGABYTE);
  let file: Stored;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return undefined;
  }
  if (sha256(JSON.stringify(file.content ?? null)) !== file.sha256) return undefined;
  return contentSchema.safeParse((migrate({ ...file, run }, CHECKPOINT_MIGRATIONS, path) as Stored).content)
    .data;
}

/** The newest checkpoint that is whole. Games that it lacks are simply played again. */
export function readCheckpoint(folder: RunFolder, warn: (message: string) => void): Checkpoint {
  for (const name of CHECKPOINT_FILES) {
    const path = folder.pathOf(name);
    if (!existsSync(path)) continue;
    const checkpoint = readIntact(path, folder);
    if (checkpoint !== undefined) return checkpoint;
    warn(`${path} is damaged, so some games are played again. The results are not affected.`);
    folder.clear(name);
  }
  return emptyCheckpoint();
}

export function serializeCheckpoint(checkpoint: Checkpoint): string {
  const content = JSON.stringify(checkpoint);
  return `{"format":${newestFormat(CHECKPOINT_MIGRATIONS)},"sha256":"${sha256(content)}","content":${content}}\n`;
}

export function writeCheckpoint(folder: RunFolder, content: string): void {
  writeFiles([{ path: folder.pathOf(LATEST), content, keepOldAs: folder.pathOf(PREVIOUS) }]);
}
