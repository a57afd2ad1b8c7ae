// From the COMMAND of `exec:COMMAND` to a program's source.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { type ParseEntry, parse } from "shell-quote";
import { at, InputError } from "../../core/errors.js";
import { sha256 } from "../hash.js";
import { MEGABYTE, readBytes } from "../input/files.js";
import type { ProgramSource } from "../spec.js";
import { fillIn } from "./parameters.js";

export const PROGRAM_PREFIX = "exec:";

const MOST_HASHED_BYTES = 200 * MEGABYTE;
const SCRIPT = /^[^-].*\.(py|[cm]?[jt]s|rb|pl|php|lua|sh|r|jl|java|tcl)$/i;
/** A word that the shell takes as it stands. */
const PLAIN_WORD = /^[\w .:/\\+-]+$/;

/** To cmd.exe a backslash and a single quote are letters like any other. */
function windowsWordsOf(command: string): ParseEntry[] {
  return (command.match(/[<>|&]+|(?:"[^"]*"|[^\s"<>|&])+/g) ?? []).map((word) =>
    /^[<>|&]/.test(word) ? { op: word.startsWith(">") ? ">" : "|" } : word.replaceAll('"', ""),
  );
}

function wordsOf(command: string): ParseEntry[] {
  if (process.platform === "win32") return windowsWordsOf(command);
  try {
    // Variables stay as they were written: only the shell knows their values.
    return parse(command, (name) => `$${name}`);
  } catch {
    return [];
  }
}

function hashOfFile(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    if (stats.size > MOST_HASHED_BYTES) return `${stats.size} bytes at ${stats.mtimeMs}`;
    return sha256(readBytes(path, MOST_HASHED_BYTES));
  } catch {
    return undefined;
  }
}

/** The words that may name the program's code. What it writes to is left out, since playing changes that. */
function inputsOf(words: readonly ParseEntry[]): string[] {
  const isRedirection = (word?: ParseEntry): boolean =>
    typeof word === "object" && "op" in word && word.op.startsWith(">");
  return words
    .filter((word, index): word is string => typeof word === "string" && !isRedirection(words[index - 1]))
    .map((word) => word.replace(/^[\w-]+=/, ""))
    .filter((word) => !word.endsWith(".log"));
}

function isRunnable(name: string): boolean {
  if (process.platform === "win32") return true;
  const test = name.includes("/") ? '[ -f "$1" ] && [ -x "$1" ]' : 'command -v "$1"';
  return spawnSync("/bin/sh", ["-c", test, "sh", name], { stdio: "ignore" }).status === 0;
}

function whyUnstartable([name, script]: readonly ParseEntry[]): string | undefined {
  if (typeof name !== "string" || !PLAIN_WORD.test(name)) return undefined;
  if (!isRunnable(name)) {
    if (hashOfFile(name) === undefined) return `there is no program ${name}. Check its name and your PATH`;
    const path = name.includes("/") ? name : `./${name}`;
    return `${name} cannot be run by that name. Put its interpreter first, or make it executable and write ${path}`;
  }
  const namesScript = typeof script === "string" && PLAIN_WORD.test(script) && SCRIPT.test(script);
  if (namesScript && statSync(script, { throwIfNoEntry: false }) === undefined)
    return `there is no file ${script}. Paths start from ${process.cwd()}`;
  return undefined;
}

/** The name of the one program that `command` runs, unless it needs more of the shell, such as a pipe. */
export function soleProgramOf(command: string): string | undefined {
  const words = wordsOf(command);
  const isSimple = !command.includes("\n") && words.every((word) => typeof word === "string");
  return isSimple ? (words[0] as string) : undefined;
}

/** The program that `command` starts in the working folder. Throws if it is plain that it cannot start. */
export function sourceOfProgram(command: string): ProgramSource {
  if (command.trim() === "") throw new InputError('exec: needs a command, such as "exec:python3 bot.py".');
  const words = wordsOf(at(PROGRAM_PREFIX + command, () => fillIn(command)));
  const obstacle = whyUnstartable(words);
  if (obstacle !== undefined) throw new InputError(`${PROGRAM_PREFIX}${command}: ${obstacle}.`);
  const hash = sha256(JSON.stringify([command, inputsOf(words).map(hashOfFile)]));
  return { kind: "program", command, hash, folder: process.cwd() };
}
