// `list`: the games and bots, read from their own declarations.
import type { Settings } from "../../core/settings.js";
import { GAMES } from "../../games/index.js";
import { aligned } from "../../report/text.js";
import { allowedValues } from "../../run/input/settings.js";
import { namedStrategies } from "../../run/load/load.js";
import { resolveGame } from "../../run/load/resolve-game.js";

function listSettings(settings: Settings) {
  return Object.entries(settings).map(([name, setting]) => ({
    name,
    default: setting.default,
    values: allowedValues(setting),
    about: setting.about ?? "",
  }));
}

async function listGame(input: string) {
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

type ListedGame = Awaited<ReturnType<typeof listGame>>;

function settingsTable(heading: string, settings: ListedGame["switches"]): string[] {
  if (settings.length === 0) return [];
  const rows = settings.map(({ name, default: value, values, about }) => [
    name,
    String(value),
    values.replace(/^a (whole )?number from /, ""),
    about,
  ]);
  return aligned([heading, "default", "values", "meaning"], rows).map((line) => `  ${line}`);
}

function gameText({ name, title, about, switches, bots }: ListedGame): string {
  return [
    `${name}: ${title}. ${about}`,
    "",
    "Switches, set with --rules key=value,...",
    ...settingsTable("switch", switches),
    "",
    "Bots, with parameters set as name:key=value,...",
    ...bots.flatMap((bot) => ["", `${bot.name}: ${bot.about}`, ...settingsTable("parameter", bot.params)]),
  ].join("\n");
}

function overviewText(games: readonly ListedGame[]): string {
  const names = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(", ");
  const blocks = games.map(
    ({ name, title, about, switches, bots }) =>
      `${name}: ${title}. ${about}\n  bots:     ${names(bots)}\n  switches: ${names(switches)}\n`,
  );
  return [...blocks, "`cardlab list GAME` gives each switch's and each parameter's values."].join("\n");
}

/** One game, or all the bundled ones. */
export async function listGames(game?: string) {
  const games = await Promise.all(
    (game === undefined ? GAMES.map(({ name }) => name) : [game]).map(listGame),
  );
  return { result: { games }, text: game === undefined ? overviewText(games) : gameText(games[0]) };
}
