// The one place that reads users' files.
import { type BigIntStats, closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import type { z } from "zod";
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
export function noteInput(path: string): void {
  if (inputs.size === 0 || !existsSync(path)) return;
  const identity = identityOf(statSync(path, { bigint: true }));
  for (const read of inputs) read.add(identity);
}

export function readBytes(path: string, mostBytes: number): Buffer {
  noteInput(path);
  return Buffer.concat([...bytePieces(path, mostBytes)]);
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows as zeros in every other byte.
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

function* decoded(path: string, mostBytes: number): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const bytes of bytePieces(path, mostBytes)) {
    if (decoder === undefined && String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04")
      throw new InputError(`${path} is a workbook or a zip archive. Save it as CSV or plain text.`);
    decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes.length === PIECE_BYTES });
    } catch {
      decoder = new TextDecoder("windows-1252");
      text = decoder.decode(bytes, { stream: true });
    }
    if (text.includes("\0")) throw new InputError(`${path} is not a text file.`);
    yield text;
  }
}

/**
 * A text file in UTF-8, UTF-16 or Windows-1252, a piece at a time, without its byte order mark and with `\n`
 * ending its lines.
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

interface StoredFormat<Shape> {
  /** A noun such as "run file". */
  readonly name: string;
  /** The newest value of the file's `format` field that this version reads. */
  readonly newest: number;
  readonly schema: z.ZodType<Shape>;
  readonly mostBytes: number;
}

/** Reads a JSON file that cardlab wrote, and checks its format and its shape. */
export function readStored<Shape>(path: string, format: StoredFormat<Shape>): Shape {
  const text = readText(path, format.mostBytes);
  let json: { format?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
  if (typeof json?.format === "number" && json.format > format.newest) {
    throw new InputError(`${path} has format ${json.format}, from a newer cardlab. Upgrade to read it.`);
  }
  const { data, error } = format.schema.safeParse(json);
  if (error === undefined) return data;
  const [{ path: field, message }] = error.issues;
  throw new InputError(`${path} is not a ${format.name}: ${field.join(".") || "top level"}: ${message}.`);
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
