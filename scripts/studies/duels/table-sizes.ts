// How skill, the first seat's edge and the right hand to knock on change with the number of players.
import { bench } from "../../../src/commands/bench/command.js";
import { sweep } from "../../../src/commands/sweep/command.js";
import { formatFigure, rateText } from "../../../src/report/figure.js";
import { formatCount, listed } from "../../../src/report/format.js";
import { resolveBot } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { leadOf, rescaled } from "../../../src/stats/difference.js";
import { estimateIn } from "../../../src/stats/estimate.js";
import { markdownTable } from "../markdown.js";
import type { Runs } from "../runs.js";

const SIZES = [2, 3, 4, 5, 6];
const GAMES = ["golf4", "golf6", "scat"];
/** The values of `greedy`'s `knockAt` that are tried. Nobody knocks in six-card Golf. */
const KNOCKS = { golf4: "-2..12:2", scat: "20..30:2" };
/** Each divides by every size. */
const [SKILL_MATCHES, KNOCK_MATCHES] = [600, 3000];
const SEAT_DEALS = 5000;

function leadText(row: { readonly winRate: number }, players: number): string {
  return formatFigure(
    "points",
    rescaled(estimateIn(row, "winRate", "rate"), (share) => leadOf(share, players)),
  );
}

async function skillCell(runs: Runs, game: string, players: number): Promise<string> {
  const { results } = await runs.keep(`${game} skill ${players}`, (options) =>
    bench({ ...options, game, rules: { players }, bots: ["expert"], games: runs.size(SKILL_MATCHES) }),
  );
  return `${rateText(results[0])}, lead ${leadText(results[0], players)}`;
}

async function seatCell(runs: Runs, game: string, players: number): Promise<string> {
  const { results } = await runs.keep(`${game} seats ${players}`, (options) =>
    bench({ ...options, game, rules: { players }, bots: ["greedy"], games: players * runs.size(SEAT_DEALS) }),
  );
  const [first] = results[0].seats ?? [];
  return leadText(first, players);
}

async function knockCell(runs: Runs, game: string, players: number): Promise<string> {
  const over = `knockAt=${KNOCKS[game as keyof typeof KNOCKS]}`;
  const { points, best = points[0] } = await runs.keep(`${game} knocks ${players}`, (options) =>
    sweep({ ...options, game, rules: { players }, bot: "greedy", over, games: runs.size(KNOCK_MATCHES) }),
  );
  const floor = Math.max(...points.map(({ winRateLow }) => winRateLow));
  const near = points.filter(({ winRateHigh }) => winRateHigh >= floor).map(({ values }) => values.knockAt);
  return `**${best.values.knockAt}** [${near[0]} to ${near.at(-1)}]: ${rateText(best)}`;
}

async function bySize(runs: Runs, games: readonly string[], cell: typeof skillCell): Promise<string> {
  const rows: string[][] = [];
  for (const players of SIZES) {
    const row = [String(players), formatFigure("rate", 1 / players)];
    for (const game of games) row.push(await cell(runs, game, players));
    rows.push(row);
  }
  return markdownTable(["players", "fair share", ...games.map((game) => `\`${game}\``)], rows);
}

export async function measureTableSizes(runs: Runs): Promise<string[]> {
  const weights: string[] = [];
  for (const game of GAMES)
    weights.push(`\`${(await resolveBot("expert", (await resolveGame(game)).spec)).weights?.name}\``);
  const count = (usual: number): string => formatCount(runs.size(usual));
  return [
    "## From two players to six",
    "A *lead* is a player's win rate less that of each other seat, in points. It is 0 at a fair share and 100 for winning every match, so it compares between tables.",
    `**Skill.** \`expert\` plays a table of \`greedy\`, for ${count(SKILL_MATCHES)} matches. Its weights here are ${listed(weights)}.`,
    await bySize(runs, GAMES, skillCell),
    `**The first seat.** Its lead when every player is \`greedy\`, over ${count(SEAT_DEALS)} deals:`,
    await bySize(runs, GAMES, seatCell),
    `**The hand to knock on.** One \`greedy\` tries each threshold among others that keep their own, for ${count(KNOCK_MATCHES)} matches. It knocks on that score or less in Golf, and on that hand or more in Scat. The one that won most is bold, and the brackets span those whose intervals overlap its own. Its win rate is from as many fresh matches.`,
    await bySize(runs, Object.keys(KNOCKS), knockCell),
  ];
}
