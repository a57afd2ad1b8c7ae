// `check`: whether a bot, or a game, is fit to run.

import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { commandText } from "../../report/shell.js";
import { formatChanges, parsePairs } from "../../run/input/settings.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { DEFAULT_MOVE_TIMEOUT, DEFAULT_SEED, withRunDefaults } from "../../run/options.js";
import { checkBot, type Reproducer } from "./bot.js";
import { job as conformance } from "./conformance.job.js";
import type { Finding } from "./finding.js";
import { Inspector } from "./inspector.js";
import type { CheckRequest } from "./options.js";
import { stagesOf } from "./stages.js";

export interface CheckResult {
  readonly game: string;
  readonly bot?: string;
  readonly seed: string;
  readonly passed: boolean;
  readonly checks: readonly Finding[];
}

function reproducer(options: CheckRequest, label: string, usual: SettingValues): Reproducer {
  return ({ game, opponent }, games) => {
    const flags = {
      "--vs": opponent?.label,
      "--rules": formatChanges(game.rules, usual) || undefined,
      "--seed": options.seed === DEFAULT_SEED ? undefined : options.seed,
      "--move-timeout": options.moveTimeout === DEFAULT_MOVE_TIMEOUT ? undefined : options.moveTimeout,
      "--games": games,
    };
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    const allowed = options.allowCode ? ["--allow-code"] : [];
    return commandText(["bench", options.game, label, ...given.flat().map(String), ...allowed]);
  };
}

export async function runChecks(options: CheckRequest): Promise<CheckResult> {
  const settings = withRunDefaults(options);
  const { games } = options;
  const resolved = await resolveGame(options.game, options.rules);
  const { game, spec } = resolved;
  const held = Object.keys(parsePairs(options.rules ?? ""));
  const inspector = new Inspector(settings, options);
  let checks: Finding[];
  if (options.bot === undefined) {
    const plan = conformance.plan({ game: spec, seed: settings.seed, bots: [], tries: 1, options: { held } });
    checks = (await inspector.withFreshWorker(spec.name, games, (send) => send(plan, 0, games))).data;
  } else {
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
