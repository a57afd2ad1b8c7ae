// The folder that a command writes to. A file in it is the run's only if it can be shown to be: any other may be the
// user's, and is never lost.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { bytePieces, causeOf, isInput } from "../input/files.js";
import { lockFolder } from "./lock.js";
import { makeFolder } from "./make-folder.js";
import { hashesIn, holdsRun, RUN_FILE, type RunFile, readRunFile } from "./run-file.js";
import { differenceBetween } from "./same-run.js";
import { badPlace, type Content, isDraft, writeFile, writeFiles } from "./write-file.js";

export const CHECKPOINT_FILES = ["checkpoint.json", "checkpoint.previous.json"] as const;
/** A page about a run's results is outdated with them. */
export const REPORT_FILE = "report.html";
export const REPORT_SIGNATURE = '<meta name="generator" content="cardlab">';
/** The files that run.json has no hash of, and what the start of each holds. */
const SIGNED = new Map([
  ...CHECKPOINT_FILES.map((name) => [name, '"sha256":'] as const),
  [REPORT_FILE, REPORT_SIGNATURE],
]);

interface FolderOptions {
  /** Replace the run that the folder holds. */
  readonly force?: boolean;
  /** Continue the run that the folder holds, if it holds one. */
  readonly resume?: boolean;
  readonly onWarning?: (message: string) => void;
}

/** A name under reports/runs/ that no run has. */
export function newRunFolder(...words: string[]): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  const name = [time, ...words].join("-").replace(/[^\w-]/g, "_");
  const runs = join("reports", "runs");
  for (let copy = 1; ; copy++) {
    const path = join(runs, copy === 1 ? name : `${name}-${copy}`);
    try {
      makeFolder(runs);
      mkdirSync(path);
      return path;
    } catch (error) {
      if (!existsSync(path))
        throw new InputError(`cannot write to ${path}: ${causeOf(error)}. Name a folder with --out.`);
    }
  }
}

function hashOf(path: string): string {
  const hash = createHash("sha256");
  for (const piece of bytePieces(path, Number.POSITIVE_INFINITY)) hash.update(piece);
  return hash.digest("hex");
}

export class RunFolder {
  /** The run that the folder held, if it is being continued. */
  stored: RunFile | undefined;
  /** The run's files. A resumed run keeps those that it wrote earlier, so that `--force` replaces those too. */
  private readonly files = new Set<string>();
  private hashes = new Map<string, string>();

  private constructor(
    readonly path: string,
    readonly release: () => void,
    /** What run.json holds now. */
    private latest: RunFile,
    private readonly warn?: (message: string) => void,
  ) {}

  /** Makes and locks the folder, and writes `run` to it unless it is being resumed. */
  static async open(path: string, run: RunFile, options: FolderOptions): Promise<RunFolder> {
    if (options.force && options.resume)
      throw new InputError("--force replaces a run and --resume continues it. Give only one.");
    let folder: RunFolder | undefined;
    try {
      makeFolder(path);
      folder = new RunFolder(path, await lockFolder(path), run, options.onWarning);
      folder.claim(run, options);
      return folder;
    } catch (error) {
      folder?.release();
      throw badPlace(`to ${path}`, error, "Choose another --out.");
    }
  }

  get resumed(): boolean {
    return this.stored !== undefined;
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  has(name: string): boolean {
    return existsSync(this.pathOf(name));
  }

  /** The file is never seen half written. A user's own file of that name is kept as NAME.orig. */
  write(name: string, content: Content): void {
    const path = this.pathOf(name);
    const keepOldAs = this.has(name) && !this.isOwn(name) ? this.spareName(name) : undefined;
    writeFiles([{ path, content, keepOldAs }]);
    const hash = hashOf(path);
    this.wrote(name, hash);
    if (keepOldAs === undefined) return;
    // A run that is killed among its files has not noted their hashes.
    if (hashOf(keepOldAs) === hash) rmSync(keepOldAs);
    else this.tellKept(name, keepOldAs);
  }

  /** Notes a finished file, for the next change of run.json. */
  wrote(name: string, hash: string): void {
    this.files.add(name);
    this.hashes.set(name, hash);
  }

  /** A path at which the file can be kept, without replacing one that was kept before. */
  spareName(name: string): string {
    for (let copy = 1; ; copy++) {
      const spare = `${name}.orig${copy === 1 ? "" : copy}`;
      if (!this.has(spare)) return this.pathOf(spare);
    }
  }

  /** Changes run.json. */
  update(changes: Partial<RunFile>): void {
    this.latest = {
      ...this.latest,
      ...changes,
      files: [...this.files],
      hashes: Object.fromEntries(this.hashes),
    };
    // A stored game has hundreds of moves, so each stands on one line.
    const { replays, ...rest } = this.latest;
    const lines = replays.map((replay) => `\n    ${JSON.stringify(replay)}`).join(",");
    writeFile(
      this.pathOf(RUN_FILE),
      `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "replays": [${lines}]\n}\n`,
    );
  }

  /** Replaces run.json with that of a run whose files are all written. */
  finish(run: RunFile): void {
    for (const name of this.files) if (!this.has(name)) this.files.delete(name);
    this.latest = run;
    this.update({});
  }

  /** Notes that the run is adding to a file, though it may have ended before. */
  appendsTo(name: string): void {
    this.files.add(name);
    if (this.latest.status !== "running") this.update({ status: "running" });
  }

  /** Leaves a file that may be the user's. */
  remove(name: string): void {
    if (this.isOwn(name)) rmSync(this.pathOf(name));
  }

  /** Frees the name. A file that may be the user's is kept as NAME.orig. */
  clear(name: string): void {
    this.remove(name);
    if (!this.has(name)) return;
    const spare = this.spareName(name);
    renameSync(this.pathOf(name), spare);
    this.tellKept(name, spare);
  }

  private isOwn(name: string): boolean {
    const [path, signature] = [this.pathOf(name), SIGNED.get(name)];
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    if (signature === undefined) return this.hashes.has(name) && this.hashes.get(name) === hashOf(path);
    const [start] = bytePieces(path, Number.POSITIVE_INFINITY);
    return start.length === 0 || Buffer.from(start).includes(signature);
  }

  private claim(run: RunFile, { force, resume }: FolderOptions): void {
    const holds = holdsRun(this.path);
    const needed = [...run.files, ...CHECKPOINT_FILES];
    if (holds && resume) this.takeUp(run);
    else if (force) {
      this.refuseInputs(needed);
      if (holds) this.removeRun();
      for (const name of needed) this.clear(name);
    } else if (holds) {
      throw new InputError(
        `${this.path} already holds a run. Continue it with --resume, replace it with --force, or choose another --out.`,
      );
    } else {
      const clash = needed.find((name) => this.has(name));
      if (clash !== undefined)
        throw new InputError(
          `${this.pathOf(clash)} is in the way. Add --force to keep it as ${clash}.orig, or choose another --out.`,
        );
    }
    for (const name of readdirSync(this.path).filter(isDraft)) rmSync(this.pathOf(name), { force: true });
    for (const name of [...run.files, ...this.latest.files.filter((each) => this.has(each))])
      this.files.add(name);
    if (!this.resumed) this.update({});
  }

  private takeUp(run: RunFile): void {
    const stored = readRunFile(this.path);
    const difference = differenceBetween(stored, run);
    if (difference !== undefined) {
      throw new InputError(
        `cannot resume the run in ${this.path}: ${difference}. Start a new run with another --out.`,
      );
    }
    this.refuseInputs(run.files);
    this.stored = this.latest = stored;
    this.hashes = new Map(Object.entries(stored.hashes));
  }

  private removeRun(): void {
    const hashes = hashesIn(this.path);
    this.hashes = new Map(Object.entries(hashes ?? {}));
    this.refuseInputs([...this.hashes.keys()]);
    if (hashes === undefined) this.clear(RUN_FILE);
    else for (const name of [...this.hashes.keys(), REPORT_FILE]) this.remove(name);
    this.hashes.clear();
  }

  private tellKept(name: string, spare: string): void {
    this.warn?.(`${name} may be your own work, so it is kept as ${spare}.`);
  }

  private refuseInputs(names: readonly string[]): void {
    const input = names.map((name) => this.pathOf(name)).find(isInput);
    if (input === undefined) return;
    throw new InputError(
      `${input} is an input of this command, and would be replaced. Choose another --out.`,
    );
  }
}
