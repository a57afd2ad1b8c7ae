// Plays one game of a stored run again, alone.
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { parseCards } from "../core/notation.js";
import { chunkOf } from "../run/dispatch.js";
import { openExecutor } from "../run/executors/open.js";
import { FaultError } from "../run/fault.js";
import { readDeals } from "../run/input/deal-file.js";
import { parseCount } from "../run/input/numbers.js";
import type { Film } from "../run/jobs/film.job.js";
import { resolveBot, resolveOpponent } from "../run/load/resolve-bot.js";
import { restoreBot, restoreGame } from "../run/load/restore.js";
import { checkRunOptions, type Numeric, type RunOptions } from "../run/options.js";
import { type BotSpec, botKey, type GameSpec, isUsersCode } from "../run/spec.js";
import { type RunPart, readRunFile } from "../run/store/run-file.js";
import type { Script } from "./replay.js";

export interface StoredGameOptions extends Pick<RunOptions, "inThread" | "moveTimeout" | "onWarning"> {
  /** From 1. */
  readonly game: Numeric;
  readonly part?: Numeric;
  /** By default the run's first bot, and its opponent. Any other may be given the same deal. */
  readonly bot?: string;
  readonly vs?: string;
  readonly allowCode?: boolean;
}

function partOf(folder: string, options: StoredGameOptions): RunPart {
  const { parts, command } = readRunFile(folder);
  if (parts.length === 0) throw new InputError(`the ${command} run in ${folder} has no games to replay.`);
  return parts[parseCount("--part", options.part ?? 1, parts.length) - 1];
}

async function findBot(part: RunPart, game: GameSpec, options: StoredGameOptions): Promise<BotSpec> {
  const { bot: text, allowCode } = options;
  const stored = text === undefined ? part.bots[0] : part.bots.find(({ label }) => label === text);
  if (stored !== undefined && (text === undefined || !isUsersCode(stored)))
    return restoreBot(stored, game, allowCode);
  if (text === undefined) throw new InputError("no bot played in this run. Name one with --bot.");
  let bot: BotSpec;
  try {
    bot = await resolveBot(text, game);
  } catch (error) {
    // The label may be a path from another folder.
    if (stored !== undefined && allowCode && error instanceof InputError)
      return restoreBot(stored, game, true);
    throw error;
  }
  if (stored === undefined)
    options.onWarning?.(`${text} did not play in this run, so it is given that game's deal.`);
  else if (botKey(stored) !== botKey(bot))
    options.onWarning?.(`${text} has changed since the run, so it may play otherwise.`);
  return bot;
}

export async function storedScript(folder: string, options: StoredGameOptions): Promise<Script> {
  const settings = checkRunOptions({ ...options, workers: 1, onFault: "forfeit" });
  const part = partOf(folder, options);
  const number = parseCount("--game", options.game, part.end) - 1;
  const game = await restoreGame(part.game, options.allowCode);
  const bot = await findBot(part, game.spec, options);
  const opponent =
    options.vs === undefined && part.opponent !== undefined
      ? await restoreBot(part.opponent, game.spec, options.allowCode)
      : await resolveOpponent(options.vs, game.spec);
  const deals =
    part.dealsFile === undefined
      ? undefined
      : readDeals(join(folder, part.dealsFile), game.game, game.spec.rules, true);
  if (deals !== undefined && deals.count * part.tries <= number) {
    throw new InputError(
      `${part.dealsFile} in ${folder} has lost deals, so game ${number + 1} cannot be replayed.`,
    );
  }

  const plan = {
    job: "film",
    game: game.spec,
    seed: part.seed,
    bots: [bot],
    opponent,
    tries: part.tries,
    options: {},
  };
  const executor = await openExecutor(settings);
  const chunk = chunkOf({ plan, deals }, number, number + 1, settings);
  const { rows, faults, fatal } = await executor
    .run(chunk, new AbortController().signal)
    .finally(() => executor.close());
  if (fatal !== undefined) throw new FaultError(fatal);

  const { seed, deal, moves, seat }: Film = JSON.parse(rows);
  const players = opponent === undefined ? [bot.label] : [bot.label, opponent.label];
  if (seat === 1) players.reverse();
  return {
    game,
    seed,
    deal: deal === undefined ? undefined : parseCards(deal),
    moves,
    players,
    fault: faults[0],
  };
}
