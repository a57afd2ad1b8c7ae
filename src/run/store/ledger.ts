// A run's progress, and the rows that go with it. With a folder, both are saved as the run goes.
import {
  type Checkpoint,
  emptyCheckpoint,
  readCheckpoint,
  serializeCheckpoint,
  writeCheckpoint,
} from "./checkpoint.js";
import type { RunFolder } from "./folder.js";
import { RowFile, type RowStore, rowsInMemory } from "./rows.js";

const SAVE_MILLISECONDS = 400;
/** Saves are spaced so that making one takes under 1% of the time. */
const SAVE_SPACING = 100;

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
    this.checkpoint = folder?.resumed ? readCheckpoint(folder, warn) : emptyCheckpoint();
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
    const text = serializeCheckpoint(this.checkpoint);
    this.unsaved = false;
    this.nextSave = began + Math.max(SAVE_MILLISECONDS, SAVE_SPACING * (performance.now() - began));
    // A checkpoint must never count rows that a power cut could still lose.
    for (const store of this.stores.values()) await store.flush();
    writeCheckpoint(this.folder, text);
  }
}
