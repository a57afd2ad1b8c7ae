// The one place that reads users' files.
import { readFileSync, statSync } from "node:fs";
import type { z } from "zod";
import { InputError, messageOf } from "../../core/errors.js";

export const MEGABYTE = 1_000_000;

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

export function readBytes(path: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new Error("it is a device, not a file");
    // A pipe has no size until it is read.
    const bytes = stats.size > mostBytes ? undefined : readFileSync(path);
    if (bytes !== undefined && bytes.length <= mostBytes) return bytes;
    throw new Error(`it is larger than the limit of ${mostBytes / MEGABYTE} MB`);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows as zeros in every other byte.
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** A text file in UTF-8, UTF-16 or Windows-1252, without its byte order mark and with `\n` ending its lines. */
export function readText(path: string, mostBytes: number): string {
  const bytes = readBytes(path, mostBytes);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") {
    throw new InputError(`${path} is a workbook or a zip archive. Save it as CSV or plain text.`);
  }
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new InputError(`${path} is not a text file.`);
  return text.replace(/\r+\n|\r/g, "\n");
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
