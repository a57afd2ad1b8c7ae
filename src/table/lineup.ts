// The opponents that each game offers.
import { InputError } from "../core/errors.js";
import { seatsOf } from "../core/seats.js";
import { UNTRAINED } from "../core/weights.js";
import { type LevelBot, levelWarning } from "../run/bot-files/levels.js";
import { namedStrategies } from "../run/load/load.js";
import { resolveBot } from "../run/load/resolve-bot.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { loadWeights, serves } from "../run/load/weights.js";
import type { BotSpec, GameSpec } from "../run/spec.js";
import type { Lineup } from "./protocol.js";

/** In the order offered, since the first is preselected. */
const LEVELS = ["normal", "easy", "hard"];

export interface Opponent {
  readonly bot: LevelBot;
  readonly about: string;
}

async function tryBot(text: string, game: GameSpec, allowCode = false): Promise<BotSpec | InputError> {
  try {
    return await resolveBot(text, game, allowCode);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function bundledOpponents(game: GameSpec): Promise<Opponent[]> {
  const levels = LEVELS.map((name) => ({ name, about: `The shipped ${name} level.` }));
  const opponents: Opponent[] = [];
  for (const { name, about } of [...levels, ...(await namedStrategies(game)).toReversed()]) {
    const bot = await tryBot(name, game);
    if (!(bot instanceof InputError)) opponents.push({ bot, about });
  }
  return opponents;
}

export function isUntrained({ weights, policy }: BotSpec): boolean {
  return weights?.name === UNTRAINED || (policy !== undefined && isUntrained(policy));
}

function isChecked(bot: LevelBot, resolved: ResolvedGame): boolean {
  const { game, spec } = resolved;
  if (levelWarning(bot, spec) !== undefined || bot.tuned?.toMatch !== undefined) return false;
  if (bot.policy !== undefined && !isChecked(bot.policy, resolved)) return false;
  return bot.weights === undefined || serves(loadWeights(bot.weights), game, spec, "play");
}

/** Whether it is a shipped level that needs another setting, as for another size of table, but no training. */
export function needsTuning(bot: LevelBot, resolved: ResolvedGame): boolean {
  const { game, spec } = resolved;
  const { tuned, ...untuned } = bot;
  if (!tuned?.isShipped || !isChecked(untuned, resolved)) return false;
  return tuned.toMatch !== undefined || seatsOf(game, tuned.rules) !== seatsOf(game, spec.rules);
}

/** The lobby cannot wait for training, so a bot that was made for other rules plays, and claims no strength. */
export function describeLineup(offered: ResolvedGame & { readonly opponents: readonly Opponent[] }): Lineup {
  const bots = offered.opponents.map(({ bot, about }) => {
    const isKnown = isChecked(bot, offered) || needsTuning(bot, offered);
    const unknown = "It was made for other rules, so its strength under these is unknown.";
    return { name: bot.label, about: isKnown ? about : unknown };
  });
  return { seats: seatsOf(offered.game, offered.spec.rules), bots };
}

/** A bot of `vs` is offered for the game that is `named`, or else for each game that it can play. */
export async function lineUp(
  games: readonly ResolvedGame[],
  vs: readonly string[],
  named?: string,
  allowCode?: boolean,
): Promise<Opponent[][]> {
  const duels = games.filter(({ game }) => game.seats > 1).map(({ spec }) => spec);
  const given = new Map(duels.map((spec) => [spec, [] as Opponent[]]));
  for (const text of new Set(vs)) {
    const wanted = duels.filter(({ name }) => named === undefined || name === named);
    const bots = await Promise.all(wanted.map((spec) => tryBot(text, spec, allowCode)));
    if (bots.every((bot) => bot instanceof InputError)) {
      // That it is for another game says least about what is wrong with it.
      throw bots.find(({ message }, index) => !message.includes(`not ${wanted[index].name}`)) ?? bots[0];
    }
    for (const [index, bot] of bots.entries()) {
      if (!(bot instanceof InputError))
        given.get(wanted[index])?.push({ bot, about: "Named on the command line." });
    }
  }
  return Promise.all(
    games.map(async ({ spec }) => {
      const first = given.get(spec);
      if (first === undefined) return [];
      const rest = (await bundledOpponents(spec)).filter(
        ({ bot }) => !first.some((own) => own.bot.label === bot.label),
      );
      return [...first, ...rest];
    }),
  );
}
