import { BOT_ROWS, CHART_WIDTH, chart } from "../../report/chart.js";
import { formatRate, formatTable, printable } from "../../report/format.js";
import { describeReach, heatMap } from "../../report/heat-map.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { countGames, formatElo, headingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { BotRating, MatchupResult, TournamentResult } from "./analysis.js";

/** Equal totals give ratings that differ by rounding alone. */
const LEVEL_ELO = 1e-6;
const SHAPES = { lower: "triangle-right", upper: "triangle-left", both: "diamond" };

function eloText({ elo, eloLow, eloHigh }: BotRating): string {
  return formatElo(elo, eloLow, eloHigh);
}

function rateText({ winRate, winRateLow, winRateHigh }: MatchupResult): string {
  return formatRate(winRate, winRateLow, winRateHigh);
}

function ratingChart({ ratings }: TournamentResult, game: ResolvedGame, sample: string): Chart {
  const values = ratings.map((rating) => {
    const { bot, elo, eloLow, eloHigh, bound } = rating;
    // A bound is drawn as an arrow at the one end that is known.
    const known = { lower: eloLow, upper: eloHigh, both: elo }[bound ?? "both"];
    const place =
      bound === null ? { elo, low: eloLow, high: eloHigh } : { elo: known, low: known, high: known };
    return {
      bot: printable(bot),
      ...place,
      shape: bound === null ? "circle" : SHAPES[bound],
      label: eloText(rating),
    };
  });
  const x = {
    type: "quantitative",
    title: "Elo, with its 95% interval",
    scale: { padding: 12 },
    axis: { tickCount: 8 },
  } as const;
  return chart(
    "ratings",
    { game, topic: "ratings", lines: [sample] },
    {
      data: { values },
      width: CHART_WIDTH,
      height: { step: 30 },
      encoding: {
        y: BOT_ROWS,
        tooltip: [{ field: "bot" }, { field: "label", title: "Elo" }],
      },
      layer: [
        {
          mark: { type: "rule", strokeWidth: 2 },
          encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
        },
        {
          mark: { type: "point", filled: true, size: 80, opacity: 1 },
          encoding: { x: { field: "elo", ...x }, shape: { field: "shape", type: "nominal", scale: null } },
        },
        {
          mark: { type: "text", align: "left", dx: 10, color: "#222" },
          encoding: { x: { field: "high", ...x }, text: { field: "label" } },
        },
      ],
    },
  );
}

function matchupChart({ ratings, matchups }: TournamentResult, game: ResolvedGame, sample: string): Chart {
  const order = ratings.map(({ bot }) => printable(bot));
  const reach = describeReach(
    matchups.map((each) => [each.winRate, each.winRateLow, each.winRateHigh]),
    true,
  );
  const cells = matchups.map((matchup) => ({
    row: printable(matchup.bot),
    column: printable(matchup.opponent),
    value: matchup.winRate,
    label: rateText(matchup).split(" ")[0],
    detail: rateText(matchup),
  }));
  return chart(
    "matchups",
    {
      game,
      topic: "who beats whom",
      lines: [sample, reach],
    },
    heatMap({
      cells,
      rows: { title: "Win rate of", order },
      columns: { title: "against", order },
      legend: { title: "Win rate", format: ".0%" },
      diverging: true,
    }),
  );
}

function findingOf({ ratings, matchups, games }: TournamentResult, game: ResolvedGame): string {
  // The matchups are in the order of the ratings, so the first is that of the top two.
  const [top] = matchups;
  const doubt = top.winRateLow > 0.5 ? "" : ", which does not show it to be stronger";
  const takes = `takes ${rateText(top)} of ${countGames(games, game)}`;
  const level = ratings.filter(({ elo }) => ratings[0].elo - elo < LEVEL_ELO);
  if (level.length > 1)
    return `${level.length} of ${ratings.length} bots share the highest rating. Against ${top.opponent}, ${top.bot} ${takes}.`;
  return `${top.bot} is rated highest of ${ratings.length} bots: its Elo is ${eloText(ratings[0])}. Against the next, ${top.opponent}, it ${takes}${doubt}.`;
}

export function presentTournament(result: TournamentResult, game: ResolvedGame): Presentation {
  const { ratings, matchups } = result;
  const count = countGames(result.games, game, result.partial);
  const sample =
    game.game.seats === 2
      ? `${count} for each matchup, in seat-swapped pairs`
      : `${count} each; a deal that both win or both lose is a draw`;
  const shown = ratings.map((rating, place) => {
    const next = matchups.find(
      ({ bot, opponent }) => bot === rating.bot && opponent === ratings[place + 1]?.bot,
    );
    return [String(place + 1), rating.bot, eloText(rating), next === undefined ? "" : rateText(next)];
  });
  const footnote = ratings.some(({ bound }) => bound !== null)
    ? "Where every game went one way, a gap cannot be measured, so a rating has one bound or none. Any others average 0."
    : "Ratings average 0.";
  const table = formatTable(["", "bot", "Elo (95%)", "against the next (95%)"], shown, "r");
  return {
    finding: findingOf(result, game),
    text: [headingOf(game, result, sample), "", table, footnote].join("\n"),
    tables: [
      {
        file: "ratings.csv",
        columns: ["bot", "elo", "elo_low", "elo_high", "bound"],
        rows: ratings.map(({ bot, elo, eloLow, eloHigh, bound }) => [bot, elo, eloLow, eloHigh, bound]),
      },
      {
        file: "matchups.csv",
        columns: [
          "bot",
          "opponent",
          "games",
          "win_rate",
          "win_rate_low",
          "win_rate_high",
          "elo",
          "elo_error",
        ],
        rows: matchups.map((each) => [
          each.bot,
          each.opponent,
          result.games,
          each.winRate,
          each.winRateLow,
          each.winRateHigh,
          each.elo,
          each.eloError,
        ]),
      },
    ],
    charts: [ratingChart(result, game, sample), matchupChart(result, game, sample)],
  };
}
