// `new`: a working strategy file to start from. The starters are files in examples/, which read as both
// TypeScript and JavaScript.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/errors.js";
import { causeOf } from "../../run/input/files.js";
import { resolveOpponent } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { packagePath } from "../../run/package.js";
import type { GameSpec } from "../../run/spec.js";
import { makeFolder } from "../../run/store/make-folder.js";

const STRATEGY_FILE = /\.m?[jt]s$/i;

export interface Starter {
  /** The file, as a BOT. */
  readonly bot: string;
  /** The arguments of the command that measures it. */
  readonly next: readonly string[];
}

function withDot(path: string): string {
  return isAbsolute(path) || /^\.\.?[/\\]/.test(path) ? path : `./${path}`;
}

function starterText({ name, source }: GameSpec, file: string): string {
  const starter = source.kind === "file" ? "own-game" : name;
  const text = readFileSync(packagePath("examples/starters", `${starter}.ts`), "utf8").replace(
    '"starter"',
    () => JSON.stringify(parse(file).name),
  );
  if (source.kind !== "file") return text;
  const gamePath = withDot(relative(dirname(resolve(file)), source.path)).replaceAll(sep, "/");
  return text.replace('"../twenty-one.js"', () => JSON.stringify(gamePath));
}

function writeNew(file: string, text: string): void {
  try {
    makeFolder(dirname(file));
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open")
      throw new InputError(`${file} already exists, and is left as it is. Choose another name.`);
    throw new InputError(`cannot write ${file}: ${causeOf(error)}.`);
  }
}

export async function writeStarter(gameText: string, file: string): Promise<Starter> {
  const { spec } = await resolveGame(gameText);
  if (!STRATEGY_FILE.test(file)) {
    throw new InputError(
      `${file} must end in .ts or .js. For another language, start from ${packagePath("examples/bot.py")}.`,
    );
  }
  writeNew(file, starterText(spec, file));
  const bot = withDot(file);
  const opponent = await resolveOpponent(undefined, spec);
  const yardstick = spec.source.kind === "bundled" ? "greedy" : "random";
  return { bot, next: ["bench", gameText, bot, ...(opponent ? ["--vs", opponent.label] : [yardstick])] };
}
