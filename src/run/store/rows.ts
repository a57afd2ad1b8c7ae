// Where a batch's rows go: a file that grows in game order, or memory when a run has no folder.
import {
  closeSync,
  createReadStream,
  fdatasync,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import type { RunFolder } from "./folder.js";
import { writeFailure } from "./write-file.js";

export interface RowStore {
  /** Keeps the first `bytes`. Returns false, and keeps nothing, if there are fewer. */
  keep(bytes: number): boolean;
  /** Returns how many bytes were added. */
  append(text: string): number;
  /** Resolves when all that was appended is on the disk. */
  flush(): Promise<void>;
  /** Not typed as a stream, so that the package's types do not need Node's. */
  read(): AsyncIterable<string | Uint8Array>;
  close(): void;
}

export function rowsInMemory(): RowStore {
  const pieces: string[] = [];
  return {
    keep: (bytes) => bytes === 0,
    append(text) {
      pieces.push(text);
      return Buffer.byteLength(text);
    },
    flush: async () => undefined,
    read: () => Readable.from(pieces),
    close: () => undefined,
  };
}

export function rowsInFile(folder: RunFolder, name: string): RowStore {
  const path = folder.pathOf(name);
  const guarded = <Result>(action: () => Result): Result => {
    try {
      return action();
    } catch (error) {
      throw writeFailure(path, error);
    }
  };
  const file = guarded(() => openSync(path, "a"));
  return {
    keep(bytes) {
      const isWhole = statSync(path).size >= bytes;
      guarded(() => truncateSync(path, isWhole ? bytes : 0));
      return isWhole;
    },
    append(text) {
      guarded(() => writeFileSync(file, text));
      return Buffer.byteLength(text);
    },
    flush: () =>
      promisify(fdatasync)(file).catch((error) => {
        throw writeFailure(path, error);
      }),
    read: () => createReadStream(path),
    close: () => closeSync(file),
  };
}
