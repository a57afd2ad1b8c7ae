import { aligned } from "../../report/text.js";
import type { ListedGame, ListedSetting } from "./analysis.js";

function settingsTable(heading: string, settings: readonly ListedSetting[]): string[] {
  if (settings.length === 0) return [];
  const rows = settings.map(({ name, default: value, values, about }) => [
    name,
    String(value),
    values.replace(/^a (whole )?number from /, ""),
    about,
  ]);
  return aligned([heading, "default", "values", "meaning"], rows).map((line) => `  ${line}`);
}

export function gameText({ name, title, about, switches, bots }: ListedGame): string {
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

export function overviewText(games: readonly ListedGame[]): string {
  const names = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(", ");
  const blocks = games.map(
    ({ name, title, about, switches, bots }) =>
      `${name}: ${title}. ${about}\n  bots:     ${names(bots)}\n  switches: ${names(switches)}\n`,
  );
  return [...blocks, "`cardlab list GAME` gives each switch's and each parameter's values."].join("\n");
}
