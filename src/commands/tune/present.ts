import { join } from "node:path";
import { defaultsOf } from "../../core/settings.js";
import { formatCount, formatEstimate, formatTable, printable } from "../../report/format.js";
import {
  packText,
  SPREAD_COLUMNS,
  SPREAD_HEADING,
  SPREAD_MEANING,
  spreadCells,
  spreadText,
} from "../../report/pack.js";
import type { CsvTable, Presentation } from "../../report/presentation.js";
import { countGames, headingOf } from "../../report/wording.js";
import type { Cell } from "../../run/csv.js";
import { levelFlags } from "../../run/levels.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { formatPresets, PRESETS_FILE, packFile } from "../../run/presets.js";
import { TUNE_TABLES } from "./analysis.js";
import { curveChart, maximumChart, playersChart } from "./charts.js";
import { percent, playersOf, rateText } from "./figures.js";
import type { Maximum, RangeEnd, TunedLevel, TuneResult, WinRate } from "./types.js";

const RATE_COLUMNS = ["games", "win_rate", "win_rate_low", "win_rate_high"];

function rateCells({ games, winRate, winRateLow, winRateHigh }: WinRate): Cell[] {
  return [games, winRate, winRateLow, winRateHigh];
}

function packsOnly({ presets }: TuneResult): <Item>(items: Item[]) => Item[] {
  return (items) => (presets.varied.kind === "deals" ? items : []);
}

function verdictOf({ outcome, reached }: TunedLevel): string {
  if (outcome === "between-steps") return reached ? "nearest step" : "NO: between steps";
  return { met: "yes", "out-of-range": "NO: out of range", missed: "NO: missed" }[outcome];
}

function adviceFor(level: TunedLevel, { range, tolerance = 0, presets }: TuneResult): string[] {
  const { name, target, outcome, winRate } = level;
  if (level.reached || target === null || range === undefined) return [];
  const isPack = presets.varied.kind === "deals";
  const off = `${(100 * Math.abs(winRate - target)).toFixed(1)} points from its target`;
  const widen = isPack
    ? "give a smaller --pack or more --deals"
    : "turn something else with --bot and --vary";
  if (outcome === "out-of-range")
    return [
      `${name}: ${percent(target)} cannot be reached. Choose a target in the range or another --player, or ${widen}.`,
    ];
  if (outcome === "between-steps")
    return [
      `${name}: the nearest step is ${off}. Accept it with a wider --tolerance, or ${isPack ? "give a larger --pack" : widen}.`,
    ];
  const cause = "That happens by chance about once in 100 levels, and where the win rate jumps.";
  return [
    `${name}: the confirmed rate is ${off}, and the tolerance is ${percent(tolerance, "")}. ${cause} A finer --tolerance searches longer.`,
  ];
}

function rangeText({ range, player }: TuneResult, game: ResolvedGame): string {
  const end = (rate: RangeEnd): string =>
    `${rateText(rate)} with ${rate.setting}, ${countGames(rate.games, game)}`;
  return range === undefined
    ? ""
    : `The range that ${player} can be given:\n  from ${end(range.lowest)}\n  to ${end(range.highest)}`;
}

function levelsText(result: TuneResult, game: ResolvedGame): string[] {
  const { levels, player, otherPlayers } = result;
  const ifPacks = packsOnly(result);
  const rows = levels.map((level) => [
    level.name,
    percent(level.target ?? Number.NaN),
    level.setting,
    rateText(level),
    formatCount(level.games),
    verdictOf(level),
    ...ifPacks([spreadText(level)]),
  ]);
  const header = [
    "level",
    "target",
    "setting",
    `${player} wins (95%)`,
    "fresh games",
    "reached",
    ...ifPacks([SPREAD_HEADING]),
  ];
  const others = playersOf(otherPlayers).map(({ player, rates }) => [player, ...rates.map(rateText)]);
  const lines = (text: string): string => text.split("\n").map(printable).join("\n");
  return [
    [formatTable(header, rows, "lrllr"), ...ifPacks([SPREAD_MEANING])].join("\n"),
    [lines(rangeText(result, game)), ...levels.flatMap((level) => adviceFor(level, result))].join("\n"),
    ...(others.length === 0
      ? []
      : [
          formatTable(
            [
              `other players, ${countGames(otherPlayers[0].games, game)} each`,
              ...levels.map(({ name }) => name),
            ],
            others,
          ),
        ]),
  ];
}

function levelsFinding({ levels, player }: TuneResult, game: ResolvedGame): string {
  const rates = levels.map(
    (level) =>
      `${rateText(level)} on ${level.name}${level.reached ? "" : `, whose target of ${percent(level.target ?? 0)} was not reached`}`,
  );
  return `In fresh games of ${game.game.title}, ${player} wins ${rates.join("; ")}.`;
}

function maximumFinding(maximum: Maximum, game: ResolvedGame): string {
  const { start, champion, crowned, opponent } = maximum;
  const gain = formatEstimate(100 * maximum.gain, 100 * maximum.gainLow, 100 * maximum.gainHigh, " points");
  const sample = `${countGames(champion.games, game)} on fresh deals${opponent === undefined ? "" : ` against ${opponent}`}`;
  return crowned
    ? `${champion.setting} is stronger than ${start.setting}: it wins ${rateText(champion)} of ${sample}, a gain of ${gain}.`
    : `No setting proved stronger than ${start.setting}, which stays the best: the search's champion, ${champion.setting}, gains ${gain} in ${sample}.`;
}

function maximumText(maximum: Maximum, finding: string): string[] {
  const row = (role: string, rate: RangeEnd): string[] => [
    role,
    rate.setting,
    rateText(rate),
    formatCount(rate.games),
  ];
  const rows = [row("start", maximum.start), row("champion", maximum.champion)];
  return [formatTable(["", "bot", "win rate (95%)", "fresh games"], rows, "lllr"), printable(finding)];
}

function usageOf({ presets, folder = "." }: TuneResult, { game }: ResolvedGame): string {
  const [level] = presets.levels;
  const path = join(folder, PRESETS_FILE);
  if (level.bot !== undefined) return `Wherever a bot is named, write ${path}#${level.name}.`;
  const flags = levelFlags(level, defaultsOf(game.switches), folder).join(" ");
  return `${path} holds the levels. Play ${level.name} with ${flags || "the default rules"}.`;
}

function tablesOf(result: TuneResult): CsvTable[] {
  const { levels, player, otherPlayers, presets } = result;
  const ifPacks = packsOnly(result);
  const key = "key" in presets.varied ? presets.varied.key : "";
  return [
    {
      file: TUNE_TABLES.levels,
      columns: [
        "level",
        "player",
        "setting",
        "target_rate",
        "reached",
        "outcome",
        ...RATE_COLUMNS,
        ...ifPacks(SPREAD_COLUMNS),
      ],
      rows: levels.map((level) => [
        level.name,
        player,
        level.setting,
        level.target,
        level.reached,
        level.outcome,
        ...rateCells(level),
        ...ifPacks(spreadCells(level)),
      ]),
    },
    {
      file: TUNE_TABLES.players,
      columns: ["player", "level", ...RATE_COLUMNS],
      rows: otherPlayers.map((rate) => [rate.player, rate.level, ...rateCells(rate)]),
    },
    {
      file: TUNE_TABLES.curve,
      columns: ["key", "value", ...RATE_COLUMNS],
      rows: presets.curve.map((point) => [key, point.value, ...rateCells(point)]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function filesOf({ presets, folder = "." }: TuneResult, game: ResolvedGame): Record<string, string> {
  const packs = presets.levels.flatMap(({ name, deals, player, ...rate }) => {
    const about = `${name}: ${player.label} wins ${rateText(rate)} of ${countGames(rate.games, game)} on these winnable deals`;
    return deals === undefined ? [] : [[packFile(name), packText(deals, [about, describeRules(game)])]];
  });
  return { [PRESETS_FILE]: formatPresets(presets, folder), ...Object.fromEntries(packs) };
}

export function presentTune(result: TuneResult, game: ResolvedGame): Presentation {
  const { maximum, presets } = result;
  const finding = maximum === undefined ? levelsFinding(result, game) : maximumFinding(maximum, game);
  const heading = headingOf(game, result, `${countGames(result.games, game)} in all`);
  const body = maximum === undefined ? levelsText(result, game) : maximumText(maximum, finding);
  const curve = presets.curve.length === 0 ? [] : [curveChart(result, game)];
  return {
    finding,
    text: [heading, ...body, printable(usageOf(result, game))].join("\n\n"),
    tables: tablesOf(result),
    charts: maximum === undefined ? [...curve, playersChart(result, game)] : [maximumChart(maximum, game)],
    files: filesOf(result, game),
  };
}
