// `new`: a working strategy file to start from. The starters are files in examples/, which read as both
// TypeScript and JavaScript.
import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/errors.js";
import { printable } from "../../report/format.js";
import { commandText } from "../../report/shell.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { packagePath } from "../../run/package.js";
import type { GameSpec } from "../../run/spec.js";
import { writeOutput } from "../../run/store/write-file.js";
import type { Outcome } from "../define.js";
import { resolveOpponents } from "../simulation/opponents.js";

const STRATEGY_FILE = /\.m?[jt]s$/i;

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

export async function writeStarter(
  gameText: string,
  file: string,
): Promise<Outcome<{ file: string; next: string }>> {
  const { game, spec } = await resolveGame(gameText);
  if (!STRATEGY_FILE.test(file)) {
    throw new InputError(
      `${file} must end in .ts or .js. For another language, start from ${packagePath("examples/bot.py")}.`,
    );
  }
  if (existsSync(file))
    throw new InputError(`${file} already exists, and is left as it is. Choose another name.`);
  writeOutput(file, [{ path: file, content: starterText(spec, file) }], "Choose another name.");
  const bot = withDot(file);
  const { opponent } = await resolveOpponents(undefined, { game, spec });
  const yardstick = spec.source.kind === "bundled" ? "greedy" : "random";
  const next = commandText(["bench", gameText, bot, ...(opponent ? ["--vs", opponent.label] : [yardstick])]);
  return {
    result: { file: bot, next },
    text: `Wrote ${printable(bot)}. See how it does:\n\n  ${printable(next)}`,
  };
}
