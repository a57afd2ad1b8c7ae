import { basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText } from "../../report/figure.js";
import { heatMap } from "../../report/heat-map.js";
import type { Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { countGames, seatingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import type { TournamentFindings } from "./analysis.js";

/** Equal totals give ratings that differ by rounding alone. */
const LEVEL_ELO = 1e-6;

function findingOf({ ratings, matchups, games, seats }: TournamentFindings, game: ResolvedGame): string {
  // The matchups are in the order of the ratings, so the first is that of the top two.
  const [top] = matchups;
  const beats =
    seats > 2
      ? `finishes ahead of ${top.opponent} ${estimateText(top.winRate)} of the time, over ${countGames(top.games, game)}`
      : `beats ${top.opponent} in ${estimateText(top.winRate)} of ${countGames(games, game)}`;
  const level = ratings.filter(({ elo }) => ratings[0].elo.value - elo.value < LEVEL_ELO);
  if (level.length > 1)
    return `${level.length} of ${ratings.length} bots share the highest rating. ${top.bot} ${beats}.`;
  const doubt = top.winRate.low > 0.5 ? "" : ", which is too close to tell them apart";
  return `${top.bot} has the highest rating, ${estimateText(ratings[0].elo)}, and ${top.opponent} comes next. ${top.bot} ${beats}${doubt}.`;
}

function describeSample({ games, seats, tables }: TournamentFindings, game: ResolvedGame): string {
  const count = countGames(games, game);
  if (seats === 1) return `${count} each; a deal that both win or both lose is a draw`;
  const each =
    seats === 2 ? " for each matchup" : tables.length > 1 ? ` at each of ${tables.length} tables` : "";
  return `${count}${each}, ${seatingOf(game)}`;
}

export function presentTournament(result: WithSummary<TournamentFindings>, game: ResolvedGame): Presentation {
  const basis = basisOf(game, result, describeSample(result, game));
  const [ahead, of] = result.seats > 2 ? ["finishes ahead", "of"] : ["win rate", "against"];
  const rows = result.ratings.map((rating, place) => {
    const next = result.matchups.find(
      ({ bot, opponent }) => bot === rating.bot && opponent === result.ratings[place + 1]?.bot,
    );
    return { ...rating, winRate: next?.winRate };
  });
  const overNext = { title: `${ahead} ${of} the next`, csv: false } as const;
  const ratings = tableOf({
    file: "ratings.csv",
    basis,
    rows,
    shown: { bot: true, elo: "Elo", winRate: overNext },
  });
  const shown = { bot: true, opponent: true, games: true, winRate: ahead };
  const matchups = tableOf({ file: "matchups.csv", basis, rows: result.matchups, shown });
  const ranked = rows.map(({ bot }) => bot);
  const footnote = rows.some(({ bound }) => bound !== null)
    ? "Where every game went one way, a gap cannot be measured, so a rating has one bound or none. Any others average 0."
    : "Ratings average 0.";
  return {
    finding: findingOf(result, game),
    text: textOf(ratings, footnote),
    tables: [ratings, matchups],
    charts: [
      intervalChart(ratings, { name: "ratings", topic: "ratings", by: "bot", value: "elo", dots: true }),
      heatMap(matchups, {
        name: "matchups",
        topic: "who beats whom",
        down: "bot",
        across: "opponent",
        value: "winRate",
        order: [ranked, ranked],
        diverging: true,
      }),
    ],
  };
}
