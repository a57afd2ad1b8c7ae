// The one way that a file is written: whole, or not at all. Rows that grow as a run goes are the exception, and
// the checkpoint says how much of them is whole.
import { randomInt } from "node:crypto";
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../core/errors.js";
import { RunError } from "../fault.js";
import { causeOf } from "../input/files.js";
import { makeFolder } from "./make-folder.js";

/** Text or bytes, or pieces that would be too large as one. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

export interface FileToWrite {
  readonly path: string;
  readonly content: Content;
  /** Where the file that it replaces is moved to, if that is to be kept. */
  readonly keepOldAs?: string;
}

/** Windows refuses a rename with these while a virus scanner or an indexer has either file open. */
const PASSING_REFUSALS = ["EPERM", "EACCES", "EBUSY"];
const OUT_OF_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];
const RETRY_MILLISECONDS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** A kill can leave a draft behind. */
export function isDraft(name: string): boolean {
  return /\.cardlab-draft-\d+$/.test(name);
}

export function writeFailure(path: string, cause: unknown): RunError {
  return new RunError(`cannot write ${path}: ${causeOf(cause)}.`, { cause });
}

function rename(from: string, to: string): void {
  for (const pause of RETRY_MILLISECONDS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!PASSING_REFUSALS.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

function writeDraft(draft: string, target: string, content: Content): void {
  const old = statSync(target, { throwIfNoEntry: false });
  if (old !== undefined && !old.isFile())
    throw new Error(old.isDirectory() ? "it is a folder, not a file" : "it is not an ordinary file");
  const file = openSync(draft, "wx");
  try {
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
    for (const piece of pieces) writeFileSync(file, piece);
    fsyncSync(file);
    try {
      if (old !== undefined) fchmodSync(file, old.mode);
    } catch {
      // Some file systems have no permissions.
    }
  } finally {
    closeSync(file);
  }
}

/** Writes files that belong together. No old file is replaced until all of the new ones are on the disk. */
export function writeFiles(files: readonly FileToWrite[]): void {
  const drafts = files.map((file) => {
    const target = existsSync(file.path) ? realpathSync(file.path) : file.path;
    return { ...file, target, draft: `${target}.cardlab-draft-${randomInt(1e9)}` };
  });
  const forEach = (step: (file: (typeof drafts)[number]) => void): void => {
    for (const file of drafts) {
      try {
        step(file);
      } catch (error) {
        for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft, { force: true });
        throw writeFailure(file.path, error);
      }
    }
  };
  forEach(({ draft, target, content }) => writeDraft(draft, target, content));
  forEach(({ draft, target, path, keepOldAs }) => {
    const keepsOld = keepOldAs !== undefined && existsSync(path);
    if (keepsOld) rename(path, keepOldAs);
    rename(draft, keepsOld ? path : target);
  });
}

/** Throws a `RunError` that names the cause, and leaves any old file as it was, unless all of it is written. */
export function writeFile(path: string, content: Content): void {
  writeFiles([{ path, content }]);
}

/** What a failed write means. A full disk is a failed run. Any other cause is a badly chosen `place`, which `fix` mends. */
export function badPlace(place: string, error: unknown, fix: string): Error {
  if (error instanceof InputError) return error;
  const cause = error instanceof RunError ? error.cause : error;
  const message = `cannot write ${place}: ${causeOf(cause)}.`;
  const isOutOfRoom = OUT_OF_ROOM.includes((cause as NodeJS.ErrnoException).code ?? "");
  return isOutOfRoom ? new RunError(message, { cause }) : new InputError(`${message} ${fix}`);
}

/** Writes files where the user asked for them, making their folders. */
export function writeOutput(place: string, files: readonly FileToWrite[], fix: string): void {
  try {
    for (const { path } of files) makeFolder(dirname(path));
    writeFiles(files);
  } catch (error) {
    throw badPlace(place, error, fix);
  }
}
