// Playtest records as sections of the report, one for each game, set of rules and kind of deal.
import { basename } from "node:path";
import type { TopLevelSpec } from "vega-lite";
import { DRAW, LOSS, otherSeat, type Seat, WIN } from "../../core/game.js";
import { type Cell, csvLines } from "../../run/csv.js";
import { formatChanges } from "../../run/input/settings.js";
import { RESULT_NAMES } from "../../run/jobs/play-rows.js";
import { type Estimate, wilson } from "../../stats/intervals.js";
import { CHART_WIDTH, titledChart } from "../chart.js";
import { counted, formatRate } from "../format.js";
import { plainCommand } from "../shell.js";
import type { Section, ShownReplay } from "./data.js";
import type { Playtest } from "./playtest.js";
import type { Stages } from "./stages.js";
import { showTable } from "./tables.js";

/** The latest games of a section can be replayed. All are counted. */
const MOST_REPLAYS = 100;

/** One person's part in one game. */
interface Outing extends Playtest {
  readonly seat: Seat;
  readonly player: string;
  readonly opponent: string | null;
}

interface Standing {
  readonly outings: readonly Outing[];
  readonly rate: Estimate;
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function outingsOf(stored: Playtest): Outing[] {
  const { seats } = stored.record;
  return seats.flatMap(({ kind, name }, seat) =>
    kind === "bot" ? [] : [{ ...stored, seat, player: name, opponent: seats[otherSeat(seat)]?.name ?? null }],
  );
}

function standingOf(outings: readonly Outing[]): Standing {
  const halfWins = outings.reduce((total, { outcomes, seat }) => total + outcomes[seat], 0);
  return { outings, rate: wilson(halfWins / WIN, outings.length) };
}

function hintsOf({ record, movers, seat }: Outing): number {
  return record.hinted.filter((move) => movers[move] === seat).length;
}

function standingRow({ outings, rate }: Standing): Record<string, Cell> {
  const count = (outcome: number): number =>
    outings.filter(({ outcomes, seat }) => outcomes[seat] === outcome).length;
  return {
    player: outings[0].player,
    opponent: outings[0].opponent,
    games: outings.length,
    wins: count(WIN),
    draws: count(DRAW),
    losses: count(LOSS),
    win_rate: rate.value,
    win_rate_low: rate.low,
    win_rate_high: rate.high,
    hinted_moves: outings.reduce((total, outing) => total + hintsOf(outing), 0),
  };
}

function gameRow(outing: Outing): Record<string, Cell> {
  const { record, player, opponent, seat } = outing;
  return {
    finished: record.finished,
    player,
    opponent,
    result: RESULT_NAMES[outing.outcomes[seat]],
    score: record.scores[seat],
    opponent_score: record.scores[otherSeat(seat)] ?? null,
    hinted_moves: hintsOf(outing),
    deal: outing.deal ?? null,
    file: basename(outing.file),
  };
}

function showReplay(outing: Outing, number: number, stages: Stages): ShownReplay {
  const { record, player, opponent, seat, deal } = outing;
  const result = RESULT_NAMES[outing.outcomes[seat]];
  const time = record.finished.replace(/T(\d\d:\d\d).*/, " at $1 UTC");
  return {
    player,
    label: `#${number} ${result}${opponent === null ? "" : `, ${opponent}`}`,
    caption: `Played on ${time}: a ${result}, with a score of ${record.scores[seat]}.${deal ? ` The deal: ${deal}.` : ""}`,
    packed: outing.replayFor(seat, stages),
  };
}

function pairing({ outings: [{ player, opponent }] }: Standing): string {
  return opponent === null ? player : `${player} against ${opponent}`;
}

export function winRates(rows: readonly { who: string; rate: Estimate; games: number }[]): TopLevelSpec {
  const values = rows.map(({ who, rate, games }) => ({
    who,
    ...rate,
    rate: formatRate(rate.value, rate.low, rate.high),
    games,
  }));
  const x = {
    type: "quantitative",
    scale: { domainMin: 0, domainMax: 1 },
    axis: { format: "%", tickCount: 5 },
    title: "Win rate, with its 95% interval",
  } as const;
  return {
    data: { values },
    width: CHART_WIDTH,
    height: { step: 32 },
    encoding: {
      y: { field: "who", type: "nominal", sort: null, title: null },
      tooltip: [{ field: "who" }, { field: "rate", title: "win rate" }, { field: "games" }],
    },
    layer: [
      {
        mark: { type: "rule", strokeWidth: 3 },
        encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
      },
      { mark: { type: "circle", size: 140, opacity: 1 }, encoding: { x: { field: "value", ...x } } },
    ],
  };
}

function findingOf(standings: readonly Standing[], games: number): string {
  if (standings.length === 0) return "Nobody but bots played these games.";
  const { outings, rate } = standings[0];
  const [{ player, opponent, title, dealKind, houseRules }] = outings;
  const played =
    opponent === null
      ? counted(outings.length, `${title} ${dealKind === "puzzles" ? "puzzle" : "game"}`)
      : `${counted(outings.length, `${title} match`, `${title} matches`)} against ${opponent}`;
  const hints = outings.some((outing) => hintsOf(outing) > 0) ? ", with hints" : "";
  const listed = dealKind === "listed deals" ? " on listed deals" : "";
  const rules = houseRules === "" ? "" : ` under ${houseRules}`;
  const others = games > outings.length ? `, the longest series among ${games} playtests` : "";
  return `${player} won ${formatRate(rate.value, rate.low, rate.high)} of ${played}${listed}${rules}${hints}${others}.`;
}

function sectionOf(records: readonly Playtest[], stages: Stages): Section {
  const [{ record, title, houseRules, dealKind }] = records;
  const outings = records.flatMap(outingsOf);
  const standings = groupBy(outings, ({ player, opponent }) => [player, opponent])
    .map(standingOf)
    .sort((a, b) => b.outings.length - a.outings.length);
  const files = Object.entries({
    "players.csv": standings.map(standingRow),
    "games.csv": outings.map(gameRow),
  }).map(([file, rows]) => ({
    file,
    text: csvLines([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]),
  }));
  const rates = standings.map((each) => ({
    who: pairing(each),
    rate: each.rate,
    games: each.outings.length,
  }));
  const source = record.own?.source;
  const played = plainCommand([
    "play",
    source?.kind === "file" ? source.path : record.game,
    ...(houseRules ? ["--rules", houseRules] : []),
  ]);
  const heading = {
    text: `${title}: win rates at the table`,
    rules: houseRules,
    lines: [counted(records.length, "playtest")],
  };
  return {
    title: [title, "playtests", dealKind, houseRules].filter(Boolean).join(" · "),
    finding: findingOf(standings, records.length),
    passages: [],
    notes:
      outings.length > MOST_REPLAYS
        ? [`All games are counted, and the latest ${MOST_REPLAYS} can be replayed.`]
        : [],
    charts: [titledChart("win-rates", heading, winRates(rates)).spec],
    tables: files.map(({ file, text }) => showTable(file, text, true)),
    downloads: files.map(({ file, text }) => ({ file, text, bytes: Buffer.byteLength(text) })),
    replays: outings
      .slice(-MOST_REPLAYS)
      .map((outing) => showReplay(outing, records.findIndex(({ file }) => file === outing.file) + 1, stages)),
    command: `npx ${played}`,
    facts: [["Rules", formatChanges(record.rules, {}).replaceAll(",", ", ")]],
  };
}

export function playtestSections(playtests: readonly Playtest[], stages: Stages): Section[] {
  const groups = groupBy(playtests, ({ record, houseRules, dealKind }) => [
    record.game,
    record.own?.source,
    houseRules,
    dealKind,
  ]);
  return groups.map((group) => sectionOf(group, stages));
}
