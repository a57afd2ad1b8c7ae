// The folder that a command writes to.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../hash.js";
import { causeOf, isInput } from "../input/files.js";
import { lockFolder } from "./lock.js";
import { makeFolder } from "./make-folder.js";
import { filesNamedIn, holdsRun, RUN_FILE, type RunFile, readRunFile } from "./run-file.js";
import { differenceBetween } from "./same-run.js";
import { badPlace, type Content, draftedFile, writeFiles } from "./write-file.js";

export const CHECKPOINT_FILES = ["checkpoint.json", "checkpoint.previous.json"] as const;
/** A page about a run's results is outdated with them. */
const REPORT_FILE = "report.html";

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

export class RunFolder {
  /** The run that the folder held, if it is being continued. */
  stored: RunFile | undefined;
  /** Files that were there, and that no run wrote as they are. */
  private readonly usersFiles = new Set<string>();
  /** The run's files. A resumed run keeps those that it wrote earlier, so that `--force` replaces those too. */
  private readonly files = new Set<string>();
  private readonly hashes = new Map<string, string>();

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
    const keepOldAs = this.usersFiles.has(name) ? this.spareName(name) : undefined;
    writeFiles([{ path: this.pathOf(name), content, keepOldAs }]);
    if (keepOldAs !== undefined) this.tellKept(name, keepOldAs);
    if (name === RUN_FILE) return;
    this.files.add(name);
    if (typeof content === "string" || content instanceof Uint8Array) this.hashes.set(name, sha256(content));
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
    this.write(RUN_FILE, `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "replays": [${lines}]\n}\n`);
  }

  /** Replaces run.json with that of a run whose files are all written. */
  finish(run: RunFile): void {
    for (const name of this.files) if (!this.has(name)) this.files.delete(name);
    this.latest = run;
    this.update({});
  }

  /** Lists files before they are written, so that they are known as the run's even if it ends among them. */
  expect(names: readonly string[]): void {
    for (const name of names.filter((each) => !this.usersFiles.has(each))) {
      this.files.add(name);
      this.hashes.delete(name);
    }
    this.update({});
  }

  /** Notes that the run is adding to a file, though it may have ended before. */
  appendsTo(name: string): void {
    this.files.add(name);
    if (this.latest.status !== "running") this.update({ status: "running" });
  }

  remove(name: string): void {
    if (!this.usersFiles.has(name)) rmSync(this.pathOf(name), { force: true });
  }

  private claim(run: RunFile, { force, resume }: FolderOptions): void {
    const holds = holdsRun(this.path);
    const needed = [...run.files, ...CHECKPOINT_FILES];
    if (holds && resume) this.takeUp(run);
    else if (force) {
      const { files, hashes } = holds ? this.replaceable() : { files: [], hashes: {} };
      this.refuseInputs([...needed, ...files]);
      for (const name of files) if (!this.isEdited(name, hashes)) this.remove(name);
      for (const name of needed) if (this.has(name)) this.moveAside(name);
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
    const known = [RUN_FILE, ...CHECKPOINT_FILES, ...this.latest.files];
    for (const name of readdirSync(this.path)) {
      if (known.includes(draftedFile(name) ?? "")) this.remove(name);
      else if (!known.includes(name) || this.isEdited(name, this.stored?.hashes)) this.usersFiles.add(name);
    }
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
    for (const [name, hash] of Object.entries(stored.hashes)) this.hashes.set(name, hash);
  }

  private isEdited(name: string, hashes: RunFile["hashes"] = {}): boolean {
    if (!Object.hasOwn(hashes, name) || !this.has(name)) return false;
    return sha256(readFileSync(this.pathOf(name))) !== hashes[name];
  }

  private moveAside(name: string): void {
    const spare = this.spareName(name);
    renameSync(this.pathOf(name), spare);
    this.tellKept(name, spare);
  }

  private tellKept(name: string, spare: string): void {
    this.usersFiles.delete(name);
    this.warn?.(`${name} was not as a run had written it, so it is kept as ${spare}.`);
  }

  private refuseInputs(names: readonly string[]): void {
    const input = names.map((name) => this.pathOf(name)).find(isInput);
    if (input === undefined) return;
    throw new InputError(
      `${input} is an input of this command, and would be replaced. Choose another --out.`,
    );
  }

  /** The files of the run that the folder holds. A run.json that names none may be another program's. */
  private replaceable(): Pick<RunFile, "files" | "hashes"> {
    try {
      const { files, hashes } = readRunFile(this.path);
      return { files: [...files, ...CHECKPOINT_FILES, REPORT_FILE], hashes };
    } catch {
      const files = filesNamedIn(this.pathOf(RUN_FILE));
      if (files.length > 0) return { files: [...files, ...CHECKPOINT_FILES, REPORT_FILE], hashes: {} };
      this.moveAside(RUN_FILE);
      return { files, hashes: {} };
    }
  }
}
