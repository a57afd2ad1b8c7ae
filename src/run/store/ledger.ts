// How far each batch of a run has come, and the rows that go with that. Results are taken in game order, so it is a
// count and a tally. With a folder, both are saved as the run goes.
import { existsSync } from "node:fs";
import { z } from "zod";
import { migrate, newestFormat, type Stored } from "../../core/migrations/chain.js";
import { CHECKPOINT_MIGRATIONS } from "../../core/migrations/checkpoint.js";
import { emptyTally } from "../../stats/tally.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readText } from "../input/files.js";
import { CHECKPOINT_FILES, type RunFolder } from "./folder.js";
import { RowFile, type RowStore, rowsInMemory } from "./rows.js";
import { faultSchema, tallySchema } from "./schemas.js";
import { writeFiles } from "./write-file.js";

const [LATEST, PREVIOUS] = CHECKPOINT_FILES;
const SAVE_MILLISECONDS = 400;
/** Saves are spaced so that making one takes under 1% of the time. */
const SAVE_SPACING = 100;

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
type Checkpoint = z.infer<typeof contentSchema>;

export function noProgress(): BatchProgress {
  return { games: 0, tally: emptyTally(), data: undefined, faults: [], rowBytes: 0 };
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
function readCheckpoint(folder: RunFolder, warn: (message: string) => void): Checkpoint | undefined {
  for (const name of CHECKPOINT_FILES) {
    const path = folder.pathOf(name);
    if (!existsSync(path)) continue;
    const checkpoint = readIntact(path, folder);
    if (checkpoint !== undefined) return checkpoint;
    warn(`${path} is damaged, so some games are played again. The results are not affected.`);
    folder.clear(name);
  }
  return undefined;
}

export class Ledger {
  /** What is put in it is saved. */
  readonly checkpoint: Checkpoint;
  private readonly stores = new Map<string, RowStore>();
  private readonly earlierSeconds: number;
  private started: number | undefined;
  private lastResult = 0;
  private nextSave = performance.now() + SAVE_MILLISECONDS;
  private saving: Promise<void> | undefined;
  private failure: unknown;
  private unsaved = false;

  constructor(
    readonly folder: RunFolder | undefined,
    readonly warn: (message: string) => void,
  ) {
    const stored = folder?.resumed ? readCheckpoint(folder, warn) : undefined;
    this.checkpoint = stored ?? { seconds: 0, batches: {}, carried: {}, settingNames: {} };
    this.earlierSeconds = this.checkpoint.seconds;
  }

  rows(name: string): RowStore {
    const store =
      this.stores.get(name) ??
      (this.folder === undefined ? rowsInMemory() : new RowFile(this.folder, name, this.warn));
    this.stores.set(name, store);
    return store;
  }

  /** Notes that a chunk which took `milliseconds` was added. Throws if an earlier save failed. */
  advanced(milliseconds: number): void {
    this.lastResult = performance.now();
    // The clock starts when the first chunk's work did, which leaves out the workers' start-up.
    this.started ??= this.lastResult - milliseconds;
    this.checkpoint.seconds = this.earlierSeconds + (this.lastResult - this.started) / 1000;
    this.unsaved = true;
    if (this.failure !== undefined) throw this.failure;
    if (this.saving !== undefined || this.lastResult < this.nextSave) return;
    this.saving = this.save()
      .catch((error) => {
        this.failure = error;
      })
      .finally(() => {
        this.saving = undefined;
      });
  }

  /** Saves what is not yet saved, and closes the files of rows. */
  async close(): Promise<void> {
    try {
      await this.saving;
      if (this.unsaved || this.failure !== undefined) await this.save();
    } finally {
      for (const store of this.stores.values()) store.close();
      this.stores.clear();
    }
  }

  private async save(): Promise<void> {
    if (this.folder === undefined) return;
    const began = performance.now();
    const text = JSON.stringify(this.checkpoint);
    const content = `{"format":${newestFormat(CHECKPOINT_MIGRATIONS)},"sha256":"${sha256(text)}","content":${text}}\n`;
    this.unsaved = false;
    this.nextSave = began + Math.max(SAVE_MILLISECONDS, SAVE_SPACING * (performance.now() - began));
    // A checkpoint must never count rows that a power cut could still lose.
    for (const store of this.stores.values()) await store.flush();
    writeFiles([{ path: this.folder.pathOf(LATEST), content, keepOldAs: this.folder.pathOf(PREVIOUS) }]);
  }
}
