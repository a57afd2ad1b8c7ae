// Where a batch's rows go: a file that grows in game order, or memory when a run has no folder.
import { createHash, type Hash } from "node:crypto";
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
import { InputError } from "../../core/errors.js";
import { bytePieces } from "../input/files.js";
import type { RunFolder } from "./folder.js";
import { writeFailure, writeFiles } from "./write-file.js";

/** What a checkpoint knows of a file of rows. */
interface RowMark {
  /** How much of the file belongs to the games that are done. */
  rowBytes: number;
  /** Of those bytes, if it is known. */
  rowHash?: string;
}

export interface RowStore {
  /**
   * Goes on after the rows that `mark` counts. Returns false, and starts afresh, if some are lost. Throws, having
   * touched nothing, if the file was edited.
   */
  resume(mark: RowMark, header: string): boolean;
  /** Adds the text, and gives the mark at its end. */
  append(text: string): RowMark;
  /** Resolves when all that was appended is on the disk. */
  flush(): Promise<void>;
  /** Not typed as a stream, so that the package's types do not need Node's. */
  read(): AsyncIterable<string | Uint8Array>;
  close(): void;
}

export function rowsInMemory(): RowStore {
  const pieces: string[] = [];
  return {
    resume: (_, header) => pieces.push(header) > 0,
    append(text) {
      pieces.push(text);
      return { rowBytes: 0 };
    },
    flush: async () => undefined,
    read: () => Readable.from(pieces),
    close: () => undefined,
  };
}

/** The first `count` bytes. If the file was `resaved`, they leave out a byte order mark and carriage returns. */
function* startOf(path: string, count: number, resaved: boolean): Generator<Uint8Array> {
  let left = count;
  for (const piece of bytePieces(path, Number.POSITIVE_INFINITY)) {
    const marks = left === count ? /^\xEF\xBB\xBF|\r/g : /\r/g;
    const bytes = resaved
      ? Buffer.from(Buffer.from(piece).toString("latin1").replace(marks, ""), "latin1")
      : piece;
    yield bytes.subarray(0, left);
    left -= bytes.length;
    if (left <= 0) return;
  }
}

/** The hash of the rows that `mark` counts, if the file still holds them. */
function hashIfIntact(path: string, { rowBytes, rowHash }: RowMark, resaved: boolean): Hash | undefined {
  const hash = createHash("sha256");
  let [length, last] = [0, 0];
  for (const piece of startOf(path, rowBytes, resaved)) {
    hash.update(piece);
    length += piece.length;
    last = piece.at(-1) ?? last;
  }
  const endsRow = length === rowBytes && last === "\n".charCodeAt(0);
  return endsRow && (rowHash === undefined || rowHash === hash.copy().digest("hex")) ? hash : undefined;
}

export class RowFile implements RowStore {
  private readonly path: string;
  private file: number | undefined;
  private hash = createHash("sha256");
  private rowBytes = 0;

  constructor(
    private readonly folder: RunFolder,
    private readonly name: string,
    private readonly warn: (message: string) => void,
  ) {
    this.path = folder.pathOf(name);
  }

  resume(mark: RowMark, header: string): boolean {
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    const goesOn = size > 0 && this.keep(mark, header, size);
    this.guarded(() => {
      this.file = openSync(this.path, "a");
      truncateSync(this.path, this.rowBytes);
    });
    if (!goesOn) this.append(header);
    return goesOn || mark.rowBytes === 0;
  }

  append(text: string): RowMark {
    const bytes = Buffer.from(text);
    if (bytes.length > 0) this.folder.appendsTo(this.name);
    this.guarded(() => writeFileSync(this.file as number, bytes));
    this.rowBytes += bytes.length;
    return { rowBytes: this.rowBytes, rowHash: this.hash.update(bytes).copy().digest("hex") };
  }

  async flush(): Promise<void> {
    if (this.file === undefined) return;
    await promisify(fdatasync)(this.file).catch((error) => {
      throw writeFailure(this.path, error);
    });
  }

  read(): AsyncIterable<Uint8Array> {
    return createReadStream(this.path);
  }

  close(): void {
    if (this.file === undefined) return;
    closeSync(this.file);
    this.folder.wrote(this.name, this.hash.digest("hex"));
  }

  /** Whether the file still has the marked rows. Whatever else in it may be the user's is kept beside it. */
  private keep(mark: RowMark, header: string, size: number): boolean {
    const { path, folder } = this;
    const startsRight = (resaved: boolean): boolean =>
      header.startsWith(Buffer.concat([...startOf(path, Buffer.byteLength(header), resaved)]).toString());
    const resaved = !startsRight(false);
    if (resaved && !startsRight(true)) throw this.edited("its header is another");
    const hash = hashIfIntact(path, mark, resaved);
    if (hash === undefined && mark.rowBytes > 0 && size >= mark.rowBytes)
      throw this.edited("its rows differ");
    if (hash !== undefined) [this.hash, this.rowBytes] = [hash, mark.rowBytes];
    // A kill leaves rows beyond the checkpoint. After any other end, they may be somebody's own.
    const hasMore = size > this.rowBytes && (size < mark.rowBytes || folder.stored?.status !== "running");
    if (resaved || hasMore) {
      const keepOldAs = folder.spareName(this.name);
      writeFiles([{ path, content: startOf(path, this.rowBytes, resaved), keepOldAs }]);
      this.warn(`${path} is not as the run left it, so it is kept as ${keepOldAs}.`);
    }
    return hash !== undefined;
  }

  private edited(how: string): InputError {
    return new InputError(
      `${this.path} was changed after it was written: ${how}. It is left as it is. Move it away, and --resume makes it again.`,
    );
  }

  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw writeFailure(this.path, error);
    }
  }
}
