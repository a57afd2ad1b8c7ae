import { positionText } from "../../core/positions/text.js";
import { KITS } from "../../games/index.js";
import { against, type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { fieldsOf, figureOf, formatFigure, pointsText, rateText } from "../../report/figure.js";
import { counted, listed } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { commandText } from "../../report/shell.js";
import { table } from "../../report/table.js";
import { type Block, textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Leak, PlayerReview } from "./findings.js";
import type { LevelReview } from "./levels.js";
import { describeExample, EXAMPLES_FILE, PLAYERS_FILE, type ReviewResult } from "./result.js";
import { LEAK_COLUMNS, levelsTable, originOf, reviewTables } from "./tables.js";

/** The rest are left to the CSV files. */
const MOST_PLAYERS = 6;
const MOST_DETAILED = 3;
/** A smaller price is within the evaluator's own error. */
const SMALLEST_SHOWN = 0.001;
/** A situation is named if its share of a leak's cost is this much above its share of the choices. */
const STANDS_OUT = 0.1;
/** Of fewer mistakes than this, a single costly one would make its situation stand out. */
const FEWEST_FOR_SITUATIONS = 30;

/** A player's review, with what it holds for. */
interface Shown {
  readonly player: PlayerReview;
  readonly leaks: readonly Leak[];
  readonly game: ResolvedGame;
  readonly basis: Basis;
}

/** Records may hold several games, and the run is named for only one. */
function shownOf(player: PlayerReview, result: ReviewResult, main: ResolvedGame): Shown {
  const other = player.game !== main.spec.name && KITS.find((kit) => kit.game.name === player.game)?.game;
  const spec = { name: player.game, rules: player.rules, source: { kind: "bundled" } } as const;
  const game = other ? { ...main, game: other, spec } : main;
  const circumstances = result.everyone === undefined ? result : { partial: result.partial };
  const basis = { ...basisOf(game, circumstances, countGames(player.games, game)), rules: player.houseRules };
  return {
    player,
    game,
    basis,
    leaks: player.leaks.filter(({ lostPerGame }) => lostPerGame >= SMALLEST_SHOWN),
  };
}

function ratesOf(player: PlayerReview): string {
  const isPlain = player.adjustedLow === player.winRateLow && player.adjustedHigh === player.winRateHigh;
  const adjusted = isPlain ? "" : `, or ${rateText(player, "adjusted")} with the luck of the cards taken out`;
  return `wins ${rateText(player)}${adjusted}`;
}

function unfinishedOf({ games, finished }: PlayerReview): string | false {
  return (
    games > finished &&
    `Left unfinished: ${counted(games - finished, "game")}. Each counts at its chance where it stopped, and the intervals reach down to all being lost.`
  );
}

function detailLines(leak: Leak, { game: { spec }, player }: Shown, { folder }: ReviewResult): string[] {
  const percent = (share: number): string => formatFigure("rate", Number(share.toFixed(2)));
  const habits = leak.habits
    .filter(({ lostPerGame }) => lostPerGame >= SMALLEST_SHOWN)
    .slice(0, MOST_DETAILED)
    .map((habit) => `${habit.about} (price ${formatFigure("points", habit.lostPerGame)})`);
  const where = leak.situations
    .filter(({ shareOfCost, shareOfChoices }) => shareOfCost - shareOfChoices >= STANDS_OUT)
    .slice(0, leak.timesPerGame * player.games < FEWEST_FOR_SITUATIONS ? 0 : 2)
    .map(
      (one) =>
        `  ${percent(one.shareOfCost)} of the price comes ${one.situation} (${percent(one.shareOfChoices)} of choices).`,
    );
  const [example] = leak.examples;
  const { source, fromLog, game: number, move, position, lost, lostToLeak } = example;
  const rules = example.rules === "" ? [] : ["--rules", example.rules];
  const named = spec.source.kind === "file" ? spec.source.path : spec.name;
  const replay = [
    ...["replay", source ?? folder ?? ""],
    ...(source === undefined || fromLog ? ["--game", String(number)] : []),
    ...(fromLog ? rules : []),
    ...["--move", String(move)],
  ];
  const canReplay = source === undefined ? folder !== undefined : spec.source.kind === "bundled";
  const part =
    lost - lostToLeak < SMALLEST_SHOWN
      ? ""
      : ` This leak's part of that is ${formatFigure("points", lostToLeak, " points")}.`;
  return [
    `${leak.kind}: ${habits.length > 1 ? habits.join("; ") : leak.about}.`,
    ...where,
    `  Worst: ${describeExample(example)}, at move ${move} of ${originOf(example)}.${part}`,
    ...(example.view === undefined ? [] : [`    In view: ${example.view}.`]),
    `    ${commandText(["advise", named, ...rules, "--position", positionText(position)])}`,
    ...(canReplay ? [`    ${commandText(replay)}`] : []),
  ];
}

function noLeakIn({ choices }: PlayerReview): string {
  return choices === 0 ? "There was no choice to price." : "No kind of mistake costs a tenth of a point.";
}

function playerBlocks(shown: Shown, result: ReviewResult): Block[] {
  const { player, leaks, basis } = shown;
  return [
    table({
      basis,
      rows: [player],
      columns: {
        name: { type: "text", title: "player" },
        winRate: "rate",
        adjusted: { type: "rate", title: "with luck taken out" },
      },
    }),
    unfinishedOf(player),
    leaks.length === 0 ? noLeakIn(player) : table({ basis, rows: leaks, columns: LEAK_COLUMNS }),
    ...leaks.slice(0, MOST_DETAILED).map((leak) => detailLines(leak, shown, result)),
  ];
}

function leakFinding({ player, leaks: [top, ...others] }: Shown): string {
  if (top === undefined) return noLeakIn(player);
  const key = top.worth === undefined ? "lostPerGame" : "worth";
  const low = top[`${key}Low`] ?? -1;
  const rival = others.find((other) => other[key] !== undefined && (other[`${key}High`] ?? 1) >= low);
  const leak = `"${top.kind}" (${top.about})`;
  const is = rival === undefined && low > 0 ? "is" : "may be";
  const close = rival ? ` "${rival.kind}" is too close to tell apart, at ${pointsText(rival, key)}.` : "";
  return key === "worth"
    ? `The leak most worth mending ${is} ${leak}, which would gain ${pointsText(top, key)}.${close}`
    : `The costliest leak ${is} ${leak}, which would cost an expert ${pointsText(top, key)}.${close}`;
}

function findingOf(shown: Shown): string {
  const { player, basis } = shown;
  const rules = basis.rules === "" ? "" : ` under ${basis.rules}`;
  const games = `${countGames(player.games, shown.game)} of ${basis.game}${against(basis)}${rules}`;
  return `In ${games}, ${player.name} ${ratesOf(player)}. ${leakFinding(shown)}`;
}

function levelFinding(levels: readonly LevelReview[]): string {
  const missed = levels
    .filter(
      ({ target, adjustedLow, adjustedHigh }) =>
        target !== undefined && (target < adjustedLow || target > adjustedHigh),
    )
    .map(
      (level) =>
        `${rateText(level, "adjusted")} at ${level.level}, for a target of ${formatFigure("rate", level.target ?? 0)}`,
    );
  return missed.length === 0 ? "No level is clearly off its target." : `Players win ${listed(missed)}.`;
}

function leaksChart({ player, leaks, basis }: Shown, place: number): Chart {
  const measures = { worth: "Gained by mending it", lostPerGame: "Price: its cost to an expert" };
  const rows = leaks.flatMap((leak) =>
    (["worth", "lostPerGame"] as const)
      .filter((key) => leak[key] !== undefined)
      .map((key) => {
        const { value, low = null, high = null } = figureOf(leak, key);
        return { leak: leak.kind, measure: measures[key], ...fieldsOf("points", { value, low, high }) };
      }),
  );
  const columns = {
    leak: "text",
    measure: { type: "text", title: "" },
    points: { type: "points", title: "points of win rate" },
  } as const;
  return intervalChart(table({ basis, rows, columns }), {
    name: place === 0 ? "leaks" : `leaks-${place + 1}`,
    topic: `where ${player.name} loses`,
    lines: leaks.slice(0, MOST_DETAILED).map(({ kind, about }) => `${kind}: mostly ${about}`),
    by: "leak",
    value: "points",
    series: "measure",
  });
}

export function presentReview(result: ReviewResult, main: ResolvedGame): Presentation {
  const { players, everyone = [], levels = [], correction } = result;
  const shown = [...(players.length > MOST_PLAYERS ? everyone : []), ...players]
    .sort((a, b) => b.games - a.games)
    .slice(0, MOST_PLAYERS)
    .map((player) => shownOf(player, result, main));
  const games = players.reduce((sum, player) => sum + player.games, 0);
  const isUniform = players.every(({ houseRules }) => houseRules === players[0].houseRules);
  const basis = {
    ...shown[0].basis,
    sample: countGames(games, main, result.partial),
    ...(!isUniform && { rules: "the rules of each row" }),
  };
  const atLevels = levels.reduce((sum, level) => sum + level.games, 0);
  const byLevel = levelsTable(levels, {
    ...basis,
    rules: "the rules of each level",
    sample: countGames(atLevels, main),
  });
  const standIn = shown.some(({ player }) => player.standIn)
    ? ", found by playing on with a bot of the same skill"
    : "";
  const hasGains = shown.some(({ leaks }) => leaks.some(({ worth }) => worth !== undefined));
  const gain = hasGains ? `The gain is this player's own${standIn}. ` : "";
  const method = [
    players.length > shown.length && `${PLAYERS_FILE} has all ${counted(players.length, "player")}.`,
    `A point is 1% of a win. ${gain}The price is what the mistakes would cost with ${result.assumes}${result.effort === "quick" ? ", at --effort quick" : ""}. ${EXAMPLES_FILE} has more examples.`,
  ];
  return {
    finding: findingOf(shown[0]) + (correction ? ` ${levelFinding(levels)}` : ""),
    text: textOf(
      ...shown.flatMap((each) => playerBlocks(each, result)),
      method,
      levels.length > 0 && byLevel,
      correction && [
        `${levelFinding(levels)} At these levels ${correction.player} wins as often as the players. To tune the levels for it:`,
        `  ${commandText(correction.tune)}`,
      ],
    ),
    tables: [...reviewTables(players, basis), ...(levels.length > 0 ? [byLevel] : [])],
    charts: shown.filter(({ leaks }) => leaks.length > 0).map(leaksChart),
  };
}
