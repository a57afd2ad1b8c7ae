// The one place that reads users' files.
import { type BigIntStats, closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, messageOf } from "../../core/errors.js";

export const MEGABYTE = 1_000_000;
const PIECE_BYTES = 65_536;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  ENAMETOOLONG: "the name is too long",
};

/** Why a call to the file system failed, in words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** For each command that is under way, the files that it has read. */
const inputs = new Set<Set<string>>();

/** The same for every name of a file. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev} ${ino}`;
}

/** Does a command's work, during which `isInput` knows the files that it has read. */
export async function notingInputs<Result>(work: () => Promise<Result>): Promise<Result> {
  const read = new Set<string>();
  inputs.add(read);
  try {
    return await work();
  } finally {
    inputs.delete(read);
  }
}

export function isInput(path: string): boolean {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats !== undefined && stats.ino !== 0n && [...inputs].some((read) => read.has(identityOf(stats)));
}

/** A file's bytes, a piece at a time. Every piece but the last is full, even from a pipe. */
export function* bytePieces(path: string, mostBytes: number): Generator<Uint8Array> {
  let file: number | undefined;
  try {
    const stats = statSync(path, { bigint: true });
    if (stats.isCharacterDevice()) throw new Error("it is a device, not a file");
    file = openSync(path, "r");
    // A pipe has no size until it is read.
    for (let total = 0, filled = PIECE_BYTES; filled === PIECE_BYTES; ) {
      const piece = Buffer.allocUnsafe(PIECE_BYTES);
      filled = 0;
      for (let count = 1; count > 0 && filled < PIECE_BYTES; filled += count)
        count = readSync(file, piece, filled, PIECE_BYTES - filled, null);
      total += filled;
      if (total > mostBytes || stats.size > mostBytes)
        throw new Error(`it is larger than the limit of ${mostBytes / MEGABYTE} MB`);
      yield piece.subarray(0, filled);
    }
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Notes that the user named this file, so that no output of the command replaces it. */
function noteInput(path: string): void {
  if (inputs.size === 0 || !existsSync(path)) return;
  const identity = identityOf(statSync(path, { bigint: true }));
  for (const read of inputs) read.add(identity);
}

export function readBytes(path: string, mostBytes: number): Buffer {
  noteInput(path);
  return Buffer.concat([...bytePieces(path, mostBytes)]);
}

function* decoded(path: string, mostBytes: number): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const bytes of bytePieces(path, mostBytes)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    yield decoder.decode(bytes, { stream: bytes.length === PIECE_BYTES });
  }
}

/**
 * A text file, a piece at a time, with `\n` ending its lines. It is UTF-8 unless a byte order mark says otherwise,
 * and bytes that are not become U+FFFD.
 */
export function* textPieces(path: string, mostBytes: number): Generator<string> {
  noteInput(path);
  let held = "";
  for (const piece of decoded(path, mostBytes)) {
    // Returns at the end of a piece may belong to a line feed at the start of the next.
    const text = held + piece;
    held = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    yield text.slice(0, text.length - held.length).replace(/\r\r?\n|\r/g, "\n");
  }
  yield "\n".repeat(held.length);
}

export function readText(path: string, mostBytes: number): string {
  return [...textPieces(path, mostBytes)].join("");
}

/** Reads each item. With `leaveOut`, one that is bad goes to it, and does not cost the rest. */
export function readEach<Item, Read>(
  items: readonly Item[],
  read: (item: Item) => Read,
  leaveOut?: (error: InputError) => void,
): Read[] {
  return items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof InputError) || leaveOut === undefined) throw error;
      leaveOut(error);
      return [];
    }
  });
}
