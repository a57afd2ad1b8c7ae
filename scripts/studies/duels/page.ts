// The study's page. Every figure in it comes from the results, so it cannot fall behind them.
import type { CompareResult } from "../../../src/commands/compare/analysis.js";
import { formatPoints } from "../../../src/commands/compare/present.js";
import type { SweepPoint, SweepResult } from "../../../src/commands/sweep/analysis.js";
import type { TournamentResult } from "../../../src/commands/tournament/analysis.js";
import { formatCount, formatEstimate, formatRate } from "../../../src/report/format.js";
import { formatElo } from "../../../src/report/wording.js";
import { markdownTable } from "../markdown.js";
import { SEED } from "../runs.js";
import { improvement, type Named, RECALL, type SeatResult } from "./measure.js";

export interface Study {
  readonly greedy: readonly Named<SweepResult>[];
  readonly memory: readonly Named<SweepResult>[];
  readonly steps: readonly CompareResult[];
  readonly ladders: readonly Named<TournamentResult>[];
  readonly seats: readonly SeatResult[];
  readonly savings: readonly CompareResult[];
}

/** Copies a run's file beside the page, and returns its name there. */
export type Publish = (run: string, file: string) => string;

function rate(result?: Pick<SweepPoint, "winRate" | "winRateLow" | "winRateHigh">): string {
  return result === undefined ? "" : formatRate(result.winRate, result.winRateLow, result.winRateHigh);
}

function named(bot: string): string {
  return bot === RECALL ? "`memory`, no limits" : `\`${bot}\``;
}

function ladder(
  { run, game, games, ratings, matchups }: Named<TournamentResult>,
  publish: Publish,
): string[] {
  const between = (bot: string, opponent: string): string =>
    rate(matchups.find((matchup) => matchup.bot === bot && matchup.opponent === opponent));
  const rows = ratings.map(({ bot, elo, eloLow, eloHigh }) => [
    named(bot),
    formatElo(elo, eloLow, eloHigh),
    between(bot, "greedy"),
    between("expert", bot),
  ]);
  return [
    `### ${game}`,
    markdownTable(["bot", "Elo", "wins against `greedy`", "`expert` wins against it"], rows),
    `${formatCount(games)} matches for each matchup: [ratings](${publish(run, "ratings.csv")}), [matchups](${publish(run, "matchups.csv")}).`,
    `![Each bot's win rate against each other in ${game}](${publish(run, "matchups.svg")})`,
  ];
}

function sweepFiles({ run, game, axes, points }: Named<SweepResult>, publish: Publish): string[] {
  return [
    `${formatCount(points[0].games)} matches at each point: [all figures](${publish(run, "sweep.csv")}).`,
    `![Win rate by ${axes[0].key} in ${game}](${publish(run, "win-rate.svg")})`,
  ];
}

function memory(result: Named<SweepResult>, publish: Publish): string[] {
  const { key } = result.axes[0];
  const rows = result.points.map((point) => [
    String(point.values[key]),
    rate(point),
    formatEstimate(point.meanScore, point.meanScoreLow, point.meanScoreHigh),
  ]);
  return [
    `### ${result.game}: ${key}`,
    markdownTable([key, "win rate", "mean score (lower is better)"], rows),
    ...sweepFiles(result, publish),
  ];
}

function stepRow(
  { verdict, a, games, elo = 0, eloLow = 0, eloHigh = 0 }: CompareResult,
  fewer: number,
): string[] {
  return [
    `${fewer + 1} against ${fewer}`,
    verdict,
    rate(a),
    formatElo(elo, eloLow, eloHigh),
    formatCount(games),
  ];
}

function knocking(result: Named<SweepResult>, publish: Publish): string[] {
  const best = improvement(result);
  const winner = best
    ? `${named(best.bot)} won most. Played again on fresh deals, it wins ${rate(best)}.`
    : "No setting was shown to beat the default.";
  return [`### ${result.game}`, winner, ...sweepFiles(result, publish)];
}

function seatRow({ game, rules, bot, games, ...seat }: SeatResult): string[] {
  const wins = formatRate(
    seat.firstSeatWinRate ?? 0,
    seat.firstSeatWinRateLow ?? 0,
    seat.firstSeatWinRateHigh ?? 1,
  );
  return [game, named(bot), rules === "" ? "default" : `\`${rules}\``, wins, formatCount(games)];
}

function savingsRow({
  game,
  a,
  b,
  verdict,
  games,
  gamesUnpaired,
  gamesFixed,
  ...result
}: CompareResult): string[] {
  const times = (count: number | null): string =>
    count === null ? "" : `${formatCount(count)} (${(count / games).toFixed(1)}×)`;
  const difference = formatPoints(result.difference, result.differenceLow, result.differenceHigh, "");
  return [
    game,
    named(a.bot),
    named(b.bot),
    verdict,
    difference,
    formatCount(games),
    times(gamesUnpaired),
    times(gamesFixed),
  ];
}

export function writePage(study: Study, publish: Publish): string {
  const blocks = [
    "# Golf and Scat: strength, memory, knocking and the first seat",
    `All figures are from bots, with 95% intervals in brackets. Matches are played in seat-swapped pairs, and a draw counts as half a win. The seed is \`${SEED}\`, on which no bot was trained or tuned. To make this folder again:`,
    "```sh\nnpm run build && node dist/scripts/studies/duels/main.js\n```",
    "## The ladders",
    `All against all. "\`memory\`, no limits" is \`${RECALL}\`. The \`greedy\` with parameters is the winner of the sweep under [When to knock](#when-to-knock-and-when-to-take-the-discard), where one beat the default. Ratings that are not bounds average 0 within each game.`,
    ...study.ladders.flatMap((each) => ladder(each, publish)),
    "## What memory is worth in Golf",
    "In `golf4`, `memory` with each capacity against itself with one card less, without decay or confusion:",
    markdownTable(["cards", "verdict", "win rate", "Elo gained", "matches"], study.steps.map(stepRow)),
    "Below, `memory` plays `greedy`, with one limit at a time and the other two off. In `golf6` a player's known cards lie face up, so memory holds only the buried discards.",
    ...study.memory.flatMap((each) => memory(each, publish)),
    "## When to knock, and when to take the discard",
    `\`greedy\` with other thresholds against default \`greedy\`, on the seed \`${SEED}/tuning\`. \`knockAt\` is the highest expected score to knock on in \`golf4\`, and the lowest hand in \`scat\`. \`golf6\` has no knock. These are the best replies to one opponent: against another they may differ.`,
    ...study.greedy.flatMap((each) => knocking(each, publish)),
    "## The first seat",
    "Each bot against itself, so 50% is no advantage. The start alternates from round to round, so in a whole match the first seat starts at most once more. The shortest match shows what the start itself is worth.",
    markdownTable(["game", "bot", "rules", "first seat wins", "matches"], study.seats.map(seatRow)),
    "## What pairing and early stopping save",
    "`compare` with its default margin of 2 percentage points. The last two columns are worked out from the run's own variances: the games that the same interval would take on separate deals, and the games that a test of fixed length would need to find a lead of the margin as surely. Early stopping pays when the bots differ by more than the margin. Below it (under 1× here), a count fixed in advance is cheaper.",
    markdownTable(
      [
        "game",
        "A",
        "B",
        "verdict",
        "difference, points",
        "games played",
        "without common deals",
        "without early stopping",
      ],
      study.savings.map(savingsRow),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
