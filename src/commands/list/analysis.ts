// `list`: the games and bots, read from their own declarations.
import type { Settings, SettingValue } from "../../core/settings.js";
import { GAMES } from "../../games/index.js";
import { allowedValues } from "../../run/input/settings.js";
import { namedStrategies } from "../../run/load/load.js";
import { resolveGame } from "../../run/load/resolve-game.js";

export interface ListedSetting {
  readonly name: string;
  readonly default: SettingValue;
  readonly values: string;
  readonly about: string;
}

export interface ListedBot {
  readonly name: string;
  readonly version: number;
  readonly about: string;
  readonly params: readonly ListedSetting[];
}

export interface ListedGame {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly players: number;
  readonly switches: readonly ListedSetting[];
  readonly bots: readonly ListedBot[];
}

function listSettings(settings: Settings): ListedSetting[] {
  return Object.entries(settings).map(([name, setting]) => ({
    name,
    default: setting.default,
    values: allowedValues(setting),
    about: setting.about ?? "",
  }));
}

async function listGame(input: string): Promise<ListedGame> {
  const { game, spec } = await resolveGame(input);
  const bots = (await namedStrategies(spec)).map(({ name, version, about, params }) => ({
    name,
    version,
    about,
    params: listSettings(params),
  }));
  const { name, title, about, seats, switches } = game;
  return { name, title, about, players: seats, switches: listSettings(switches), bots };
}

/** One game, or all the bundled ones. */
export function listGames(game?: string): Promise<ListedGame[]> {
  return Promise.all((game === undefined ? GAMES.map(({ name }) => name) : [game]).map(listGame));
}
