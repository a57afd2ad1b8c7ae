// The opponents that each game offers.
import { InputError } from "../core/errors.js";
import { namedStrategies } from "../run/load/load.js";
import { resolveBot } from "../run/load/resolve-bot.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { BotSpec, GameSpec } from "../run/spec.js";

/** In the order offered, since the first is preselected. */
const LEVELS = ["normal", "easy", "hard"];

export interface Opponent {
  readonly bot: BotSpec;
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

/** A bot of `vs` is offered for the game that is `named`, or else for each game that it can play. */
export async function lineUp(
  games: readonly ResolvedGame[],
  vs: readonly string[],
  named?: string,
  allowCode?: boolean,
): Promise<Opponent[][]> {
  const duels = games.filter(({ game }) => game.seats === 2).map(({ spec }) => spec);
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
