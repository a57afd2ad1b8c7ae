// `check`: whether a bot, or a game, is fit to run.
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { parseCount } from "../../run/input/numbers.js";
import { formatChanges, parsePairs } from "../../run/input/settings.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { checkRunOptions, type Numeric, type RunOptions } from "../../run/options.js";
import { checkBot, type Reproducer } from "./bot.js";
import type { Finding } from "./finding.js";
import { checkGame } from "./game.js";
import { Inspector } from "./inspector.js";
import { stagesOf } from "./stages.js";

const DEFAULT_GAMES = 200;
const MOST_GAMES = 100_000;

export interface CheckOptions
  extends Pick<RunOptions, "seed" | "moveTimeout" | "allowCode" | "signal" | "onProgress"> {
  readonly game: string;
  /** Without it, the game itself is checked. */
  readonly bot?: string;
  /** Switches to hold at these values. The others are varied. */
  readonly rules?: string;
  readonly games?: Numeric;
  /** Writes a command's arguments so that they can be pasted. */
  readonly commandText: (words: readonly string[]) => string;
}

export interface CheckResult {
  readonly game: string;
  readonly bot?: string;
  readonly seed: string;
  readonly passed: boolean;
  readonly checks: readonly Finding[];
}

function reproducer(options: CheckOptions, label: string, usual: SettingValues): Reproducer {
  return ({ game, opponent }, games) => {
    const flags = {
      "--vs": opponent?.label,
      "--rules": formatChanges(game.rules, usual) || undefined,
      "--seed": options.seed,
      "--move-timeout": options.moveTimeout,
      "--games": games,
    };
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    const allowed = options.allowCode ? ["--allow-code"] : [];
    return options.commandText(["bench", options.game, label, ...given.flat().map(String), ...allowed]);
  };
}

export async function check(options: CheckOptions): Promise<CheckResult> {
  const settings = checkRunOptions(options);
  const games = parseCount("--games", options.games ?? DEFAULT_GAMES, MOST_GAMES);
  const resolved = await resolveGame(options.game, options.rules);
  const { game, spec } = resolved;
  const held = Object.keys(parsePairs(options.rules ?? ""));
  const inspector = new Inspector(settings, options);
  let checks: Finding[];
  if (options.bot === undefined) checks = await checkGame(inspector, spec, held, games);
  else {
    const bot = await resolveBot(options.bot, spec, options.allowCode);
    const stages = await stagesOf(resolved, held, games, settings.seed);
    checks = await checkBot(
      inspector,
      bot,
      stages,
      reproducer(options, bot.label, defaultsOf(game.switches)),
    );
  }
  const passed = checks.every(({ status }) => status === "passed");
  return { game: game.name, bot: options.bot, seed: settings.seed, passed, checks };
}
