// Whom levels are tuned for, and whom they are tried against, when the user does not say.

import { InputError } from "../../core/errors.js";
import { loadKit, loadStrategy, namedStrategies } from "../../run/load/load.js";
import { type BotInput, resolveBot, resolveBots, withParams } from "../../run/load/resolve-bot.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { clamp } from "./axis.js";
import { DEFAULTS, type TuneRequest } from "./options.js";

const MOST_OTHER_PLAYERS = 7;
const PLAIN_PLAYER = "greedy";
const SKILL_STEP = 0.2;

/** The bot that was given, or else `usual` if the game has it. `flag` says how to give one. */
export async function botOrUsual(
  given: BotInput | undefined,
  usual: string,
  flag: string,
  game: GameSpec,
  { allowCode }: TuneRequest,
): Promise<BotSpec> {
  const input = given ?? (await namedStrategies(game)).find(({ name }) => name === usual)?.name;
  if (input !== undefined) return resolveBot(input, game, allowCode);
  throw new InputError(`${game.name} has no bot that tune can assume, so give ${flag}.`);
}

export async function resolvePlayer(game: GameSpec, options: TuneRequest): Promise<BotSpec> {
  const names = (await namedStrategies(game)).map(({ name }) => name);
  const usual =
    [(await loadKit(game)).players?.person, PLAIN_PLAYER].find((name) => name && names.includes(name)) ??
    DEFAULTS.bot;
  return botOrUsual(options.player, usual, "--player BOT, whose win rate is aimed at", game, options);
}

export async function listedPlayers(
  game: GameSpec,
  { also, allowCode }: TuneRequest,
): Promise<BotSpec[] | undefined> {
  if (also === undefined) return undefined;
  if (also.length <= MOST_OTHER_PLAYERS) return resolveBots(also, game, allowCode);
  throw new InputError(`--also takes at most ${MOST_OTHER_PLAYERS} players.`);
}

/** A weaker and a stronger player of a one-player game, as far as its kit names them. */
export async function neighboursOf(player: BotSpec, game: GameSpec): Promise<BotSpec[]> {
  const isBundled = player.source.kind === "bundled";
  const { skill } = (await loadStrategy(player, game)).params;
  if (isBundled && skill?.kind === "real") {
    const own = Number(player.params.skill);
    const skills = [own - SKILL_STEP, own + SKILL_STEP].map((other) =>
      Number(clamp(other, skill.min, skill.max).toFixed(2)),
    );
    return Promise.all(
      skills.filter((other) => other !== own).map((other) => withParams(player, { skill: other }, game)),
    );
  }
  const { ladder = [] } = (await loadKit(game)).players ?? {};
  const others = ladder.filter((bot) => !(isBundled && bot.split(":")[0] === player.name));
  return resolveBots(
    others.filter((_, place) => place === 0 || place === others.length - 1),
    game,
  );
}
