import { join } from "node:path";
import { defaultsOf } from "../../core/settings.js";
import { type Basis, basisOf } from "../../report/basis.js";
import { curveChart, intervalChart } from "../../report/estimate-charts.js";
import { estimateText, formatFigure, rateText } from "../../report/figure.js";
import { packText, SPREAD_MEANING } from "../../report/pack.js";
import type { Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { crossed, textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import { levelFlags } from "../../run/bot-files/levels.js";
import { formatPresets, PRESETS_FILE, type Presets, packFile } from "../../run/bot-files/presets.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { estimateIn } from "../../stats/estimate.js";
import type { WithSummary } from "../simulation/analysis.js";
import { TUNE_TABLES } from "./analysis.js";
import type { FoundLevel, Maximum, SettingRate, TuneFindings } from "./levels.js";

type TuneResult = WithSummary<TuneFindings>;

const VERDICTS = {
  met: "yes",
  "out-of-range": "NO: out of range",
  "between-steps": "NO: between steps",
  missed: "NO: missed",
  moved: "NO: moved",
};

function adviceFor({ name, target, outcome, winRate, reached }: FoundLevel, isPack: boolean): string | false {
  if (reached || target === null) return false;
  const off = `${formatFigure("points", Math.abs(winRate.value - target))} points from its target`;
  const widen = isPack
    ? "give a smaller --pack or more --deals"
    : "turn something else with --bot and --vary";
  const advice = {
    met: "",
    "out-of-range": `${formatFigure("rate", target)} cannot be reached. Choose a target in the range or another --player, or ${widen}.`,
    "between-steps": `the nearest step is ${off}. Accept it with a wider --tolerance, or ${isPack ? "give a larger --pack" : widen}.`,
    missed: `the confirmed rate is ${off}. That happens by chance about once in 100 levels, and where the win rate jumps. A finer --tolerance searches longer.`,
    moved: `it is now ${off}. Tune it again.`,
  };
  return `${name}: ${advice[outcome]}`;
}

function levelsTable({ levels, player }: TuneResult, basis: Basis) {
  const rows = levels.map(({ name: level, setting, target: targetRate, value: _, ...found }) => {
    const verdict =
      found.reached && found.outcome === "between-steps" ? "nearest step" : VERDICTS[found.outcome];
    return { level, player, targetRate, setting, ...found, verdict };
  });
  return tableOf({
    file: TUNE_TABLES.levels,
    basis,
    rows,
    shown: {
      level: true,
      targetRate: { type: "rate", title: "target" },
      setting: true,
      winRate: `${player} wins`,
      games: "fresh games",
      verdict: { title: "reached", csv: false },
      spread: levels.some(({ spread }) => spread !== undefined),
    },
  });
}

function curveOf({ varied, curve }: Presets, { levels, player }: TuneResult, basis: Basis) {
  if (!("key" in varied)) return { tables: [], charts: [] };
  const rows = curve.map(({ value, games, ...rate }) => ({
    key: varied.key,
    value,
    games,
    winRate: estimateIn(rate, "winRate", "rate"),
  }));
  const shown = { value: { type: "text", title: varied.key }, games: true, winRate: true } as const;
  const points = tableOf({ file: TUNE_TABLES.curve, basis, rows, shown });
  // Levels that fell on one value share a mark.
  const marks = levels.map(({ value, winRate }) => {
    const there = levels.filter((level) => level.value === value);
    const name = there.map(({ name, reached }) => (reached ? name : `${name} (not reached)`)).join(", ");
    return { name, at: typeof value === "number" ? value : String(value), value: winRate.value };
  });
  const lines = ["Dots: the search. Diamonds: the levels, each confirmed on fresh games"];
  const chart = { name: "curve", topic: `win rate of ${player} by ${varied.key}`, lines, marks, apart: true };
  return { tables: [points], charts: [curveChart(points, { ...chart, by: "value", value: "winRate" })] };
}

function presentLevels(result: TuneResult, game: ResolvedGame, basis: Basis): Presentation {
  const { levels, player, otherPlayers, range, presets } = result;
  const isPack = presets.varied.kind === "deals";
  const own = levels.map(({ name, games, winRate }) => ({
    player: `${player} (tuned for)`,
    level: name,
    games,
    winRate,
  }));
  const shown = { player: true, level: true, games: true, winRate: true };
  const players = tableOf({ file: TUNE_TABLES.players, basis, rows: [...own, ...otherPlayers], shown });
  const rates = levels.map(
    (level) =>
      `${estimateText(level.winRate)} on ${level.name}${level.reached ? "" : ", which is off its target"}`,
  );
  const end = (rate: SettingRate): string =>
    `${estimateText(rate.winRate)} with ${rate.setting}, ${countGames(rate.games, game)}`;
  const tuned = levelsTable(result, basis);
  const curve = !result.isCheck && curveOf(presets, result, basis);
  const topic = "win rate of each player on each level";
  return {
    finding: `In fresh games of ${game.game.title}, ${player} wins ${rates.join("; ")}.`,
    text: textOf(
      tuned,
      isPack && SPREAD_MEANING,
      range && [
        `The range that ${player} can be given:`,
        `  from ${end(range.lowest)}`,
        `  to ${end(range.highest)}`,
      ],
      levels.map((level) => adviceFor(level, isPack)),
      otherPlayers.length > 0 && crossed(players, { down: "player", across: "level", value: "winRate" }),
      usageOf(result, game),
    ),
    tables: curve ? [tuned, players, ...curve.tables] : [tuned],
    charts: [
      ...(curve ? curve.charts : []),
      intervalChart(players, { name: "players", topic, by: "level", series: "player", value: "winRate" }),
    ],
  };
}

function presentMaximum(
  result: TuneResult,
  maximum: Maximum,
  game: ResolvedGame,
  basis: Basis,
): Presentation {
  const { start, champion, crowned } = maximum;
  const gain = estimateText(maximum.gain);
  const sample = `${countGames(champion.games, game)} on fresh deals${basis.opponents && ` against ${basis.opponents}`}`;
  const finding = crowned
    ? `${champion.setting} is stronger than ${start.setting}: it wins ${estimateText(champion.winRate)} of ${sample}, a gain of ${gain}.`
    : `No setting proved stronger than ${start.setting}, which stays the best: the search's champion, ${champion.setting}, gains ${gain} in ${sample}.`;
  const rows = Object.entries({ start, champion }).map(([role, rate]) => ({
    ...rate,
    bot: `${role}: ${rate.setting}`,
  }));
  const both = tableOf({ basis, rows, shown: { bot: true, winRate: true, games: "fresh games" } });
  const chart = { name: "win-rates", topic: "win rate on fresh deals", by: "bot", value: "winRate" } as const;
  return {
    finding,
    text: textOf(both, finding, usageOf(result, game)),
    tables: [levelsTable(result, basis)],
    charts: [intervalChart(both, chart)],
  };
}

function usageOf({ presets, isCheck, folder = "." }: TuneResult, { game }: ResolvedGame): string | undefined {
  if (isCheck) return undefined;
  const [level] = presets.levels;
  const path = join(folder, PRESETS_FILE);
  if (level.bot !== undefined) return `Wherever a bot is named, write ${path}#${level.name}.`;
  const flags = levelFlags(level, defaultsOf(game.switches), folder).join(" ");
  return `${path} holds the levels. Play ${level.name} with ${flags || "the default rules"}.`;
}

function filesOf(presets: Presets, folder: string, game: ResolvedGame): Record<string, string> {
  const packs = presets.levels.flatMap(({ name, deals, player, ...rate }) => {
    const about = `${name}: ${player.label} wins ${rateText(rate)} of ${countGames(rate.games, game)} on these winnable deals`;
    return deals === undefined ? [] : [[packFile(name), packText(deals, [about, describeRules(game)])]];
  });
  return { [PRESETS_FILE]: formatPresets(presets, folder), ...Object.fromEntries(packs) };
}

export function presentTune(result: TuneResult, game: ResolvedGame): Presentation {
  const { maximum, presets, folder = "." } = result;
  const sample = `${countGames(result.games, game)} in all`;
  const basis = basisOf(game, { ...result, opponent: maximum?.opponent }, sample);
  const shown = maximum ? presentMaximum(result, maximum, game, basis) : presentLevels(result, game, basis);
  return { ...shown, files: result.isCheck ? {} : filesOf(presets, folder, game) };
}
