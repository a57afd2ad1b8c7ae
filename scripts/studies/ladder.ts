// How far a strategy card gets a player, beside the other bots.
import { bench } from "../../src/commands/bench/command.js";
import { rateText } from "../../src/report/figure.js";
import { countGames } from "../../src/report/wording.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { markdownTable } from "./markdown.js";
import type { Runs } from "./runs.js";
import type { Section } from "./study.js";

export interface Ladder {
  readonly game: string;
  /** Each bot, with how it plays. One is `guide`, and the last is the strongest. */
  readonly bots: Readonly<Record<string, string>>;
  readonly games: number;
}

export async function climbLadder(runs: Runs, { game, bots, games }: Ladder): Promise<Section> {
  const name = `${game}-ladder`;
  const { results } = await runs.keep(name, (options) =>
    bench({ ...options, game, bots: Object.keys(bots), games: runs.size(games) }),
  );
  const resolved = await resolveGame(game);
  const sample = `${countGames(results[0].games, resolved)}${resolved.game.seats === 2 ? " against `greedy`" : ""}`;
  const [card] = results.filter(({ bot }) => bot === "guide");
  const top = results[results.length - 1];
  const link = `[strategy card](../guides/${game}/guide.md)`;
  return {
    lessons: [
      `**Play from the ${link}.** Followed to the letter, it wins ${rateText(card)} of ${sample}. \`${top.bot}\` wins ${rateText(top)}.`,
    ],
    blocks: [
      `The ${link} is the expert's play, cut down to what a person can follow at the table. It says what each of its lines is worth. Here it meets the same deals as the other bots, in ${sample} ([CSV](${runs.copy(name, "summary.csv")})):`,
      markdownTable(
        ["bot", "plays by", "wins"],
        results.map((result) => [`\`${result.bot}\``, bots[result.bot], rateText(result)]),
      ),
      `![Each bot's win rate](${runs.copy(name, "win-rates.svg")})`,
    ],
  };
}
