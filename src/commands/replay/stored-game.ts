// Plays one game of a stored run again, alone.
import { join } from "node:path";
import type { Card } from "../../core/cards.js";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import { readKeptDeals } from "../../run/deals/file.js";
import type { DealList } from "../../run/deals/list.js";
import { runOnce } from "../../run/executors/dispatch.js";
import { openExecutor } from "../../run/executors/open.js";
import { FaultError } from "../../run/fault.js";
import { parseCount } from "../../run/input/numbers.js";
import { Seeds } from "../../run/jobs/seeds.js";
import { keptTranscript, job as transcribing } from "../../run/jobs/transcribe.job.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { restoreBot, restoreGame } from "../../run/load/restore.js";
import { loadSolver } from "../../run/load/solver.js";
import { type RunSettings, withRunDefaults } from "../../run/options.js";
import type { Opponents } from "../../run/plan.js";
import { type BotSpec, botKey, type GameSpec, isUsersCode } from "../../run/spec.js";
import { completeBot } from "../../run/store/later-settings.js";
import { type RunFile, type RunPart, readRunFile } from "../../run/store/run-file.js";
import { resolveOpponents } from "../simulation/opponents.js";
import type { ReplayRequest } from "./options.js";
import type { Replayed } from "./sources.js";

type StoredGameOptions = ReplayRequest & Pick<Partial<RunSettings>, "onWarning"> & { readonly game: number };

function partOf(folder: string, { parts, command }: RunFile, options: StoredGameOptions): RunPart {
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
    bot = await resolveBot(text, game, allowCode);
  } catch (error) {
    // The label may be a path from another folder.
    if (stored !== undefined && allowCode && error instanceof InputError)
      return restoreBot(stored, game, true);
    throw error;
  }
  // Adapted weights are the run's own, and no text names them.
  if (stored?.weights !== undefined) bot = { ...bot, weights: stored.weights };
  if (stored === undefined)
    options.onWarning?.(`${text} did not play in this run, so it is given that game's deal.`);
  else if (botKey(completeBot(stored, bot, game)) !== botKey(bot))
    options.onWarning?.(`${text} has changed since the run, so it may play otherwise.`);
  return bot;
}

async function restoreOpponents(part: RunPart, game: GameSpec, allowCode?: boolean): Promise<Opponents> {
  const restore = (bot: BotSpec): Promise<BotSpec> => restoreBot(bot, game, allowCode);
  return {
    opponent: part.opponent && (await restore(part.opponent)),
    laterOpponents: part.laterOpponents && (await Promise.all(part.laterOpponents.map(restore))),
    shuffled: part.shuffled,
  };
}

/** The part's listed deals, if it has any. They must reach game `number`, counted from 0. */
function storedDeals(
  folder: string,
  part: RunPart,
  game: ResolvedGame,
  number: number,
): DealList | undefined {
  if (part.dealsFile === undefined) return undefined;
  const deals = readKeptDeals(join(folder, part.dealsFile), game.game, game.spec.rules);
  if (number < deals.count * part.tries) return deals;
  throw new InputError(
    `${part.dealsFile} in ${folder} has lost deals, so game ${number + 1} cannot be replayed.`,
  );
}

/** The line that a `solve` run gave for a deal. */
async function solvedGame(
  game: ResolvedGame,
  seed: number,
  deal: readonly Card[] | undefined,
  { best, budget }: RunFile["settings"],
): Promise<Replayed> {
  const { rules } = game.spec;
  const { state } = new Cursor(game.game, rules).start({ seed, deal });
  const options = { best: best === true, budget: typeof budget === "number" ? budget : undefined };
  const { winnable, moves } = (await loadSolver(game.spec)).solveFrom(state, options);
  if (winnable !== true) {
    const verdict = winnable === false ? "cannot be won" : "was left undecided";
    throw new InputError(
      `that deal ${verdict}, so it has no winning line. Add --bot to watch a bot play it.`,
    );
  }
  const players = [{ kind: "bot", name: "the solver, which sees every card" }] as const;
  return { ...game, rules, players, seed, deal, moves };
}

export async function storedGame(folder: string, options: StoredGameOptions): Promise<Replayed> {
  const settings = withRunDefaults({ ...options, workers: 1, onFault: "forfeit" });
  const stored = readRunFile(folder);
  const part = partOf(folder, stored, options);
  const number = parseCount("--game", options.game, part.end) - 1;
  const game = await restoreGame(part.game, options.allowCode);
  const deals = storedDeals(folder, part, game, number);
  if (stored.command === "solve" && options.bot === undefined)
    return solvedGame(game, new Seeds(part.seed).deal(number), deals?.at(number), stored.settings);
  const bot = await findBot(part, game.spec, options);
  const opponents =
    options.vs === undefined && part.opponent !== undefined
      ? await restoreOpponents(part, game.spec, options.allowCode)
      : await resolveOpponents(options.vs, game, options.allowCode);

  const { seed, tries } = part;
  const plan = transcribing.plan({ game: game.spec, seed, bots: [bot], ...opponents, tries, options: {} });
  const executor = await openExecutor(settings);
  const { data, faults, fatal } = await runOnce(
    executor,
    { plan, deals },
    number,
    number + 1,
    settings,
  ).finally(() => executor.close());
  if (fatal !== undefined) throw new FaultError(fatal);

  const transcript = keptTranscript(game.game, game.spec.rules, { ...data, bot: bot.label }, plan);
  return { ...game, ...transcript, fault: faults[0] };
}
