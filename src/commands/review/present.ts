import { positionText } from "../../core/positions/text.js";
import { KITS } from "../../games/index.js";
import { against, type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText, formatFigure } from "../../report/figure.js";
import { counted, listed } from "../../report/format.js";
import type { Chart, FiledTable, Presentation } from "../../report/presentation.js";
import { commandText } from "../../report/shell.js";
import { csvOf, tableOf } from "../../report/table.js";
import { type Block, textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import { FILES, type ReviewFindings } from "./analysis.js";
import { describeExample, originOf } from "./examples.js";
import type { FoundLeak, ReviewedPlayer } from "./findings.js";
import type { ReviewedLevel } from "./levels.js";

/** The rest are left to the CSV files. */
const MOST_PLAYERS = 6;
const MOST_DETAILED = 3;
/** A smaller price is within the evaluator's own error. */
const SMALLEST_SHOWN = 0.001;
/** A situation is named if its share of a leak's cost is this much above its share of the choices. */
const STANDS_OUT = 0.1;
/** Of fewer mistakes than this, a single costly one would make its situation stand out. */
const FEWEST_FOR_SITUATIONS = 30;

const GAINS_FOUND = {
  replays: "",
  prices: " estimated from the price and how often they win",
  "stand-in": " found by playing on with a bot of the same skill",
};

const ADJUSTED = { title: "with luck taken out", csv: "adjusted_win_rate" };
const LEAK_COLUMNS = {
  kind: "leak",
  about: "mostly",
  timesPerGame: "times a game",
  worth: "gained by mending",
  lostPerGame: "price",
};

/** A player's review, with what it holds for. */
interface Shown {
  readonly player: ReviewedPlayer;
  readonly leaks: readonly FoundLeak[];
  readonly game: ResolvedGame;
  readonly basis: Basis;
}

/** Records may hold several games, and the run is named for only one. */
function shownOf(player: ReviewedPlayer, result: WithSummary<ReviewFindings>, main: ResolvedGame): Shown {
  const other = player.game !== main.spec.name && KITS.find((kit) => kit.game.name === player.game)?.game;
  const spec = { name: player.game, rules: player.rules, source: { kind: "bundled" } } as const;
  const game = other ? { ...main, game: other, spec } : main;
  const circumstances = result.everyone === undefined ? result : { partial: result.partial };
  const basis = { ...basisOf(game, circumstances, countGames(player.games, game)), rules: player.houseRules };
  const leaks = player.leaks.filter(({ lostPerGame }) => lostPerGame.value >= SMALLEST_SHOWN);
  if (leaks[0]?.lostPerGame.low !== null) return { player, game, basis, leaks };
  // A price is a fact of the one game that was played, but its gain is mostly noise.
  const byPrice = leaks.sort((a, b) => b.lostPerGame.value - a.lostPerGame.value);
  return { player, game, basis, leaks: byPrice.map((leak) => ({ ...leak, worth: undefined })) };
}

function ratesOf({ winRate, adjusted }: ReviewedPlayer): string {
  const withoutLuck =
    adjusted === winRate ? "" : `, or ${estimateText(adjusted)} with the luck of the cards taken out`;
  return `wins ${estimateText(winRate)}${withoutLuck}`;
}

function unfinishedOf({ games, finished }: ReviewedPlayer): string | false {
  return (
    games > finished &&
    `Left unfinished: ${counted(games - finished, "game")}. Each counts at its chance where it stopped, and the intervals reach down to all being lost.`
  );
}

function detailLines(
  leak: FoundLeak,
  { game: { spec }, player }: Shown,
  { folder }: WithSummary<ReviewFindings>,
): string[] {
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

function noLeakIn({ choices }: ReviewedPlayer): string {
  return choices === 0 ? "There was no choice to price." : "No kind of mistake costs a tenth of a point.";
}

function playerBlocks(shown: Shown, result: WithSummary<ReviewFindings>): Block[] {
  const { player, leaks, basis } = shown;
  return [
    tableOf({ basis, rows: [player], shown: { name: "player", winRate: true, adjusted: ADJUSTED } }),
    unfinishedOf(player),
    leaks.length === 0 ? noLeakIn(player) : tableOf({ basis, rows: leaks, shown: LEAK_COLUMNS }),
    ...leaks.slice(0, MOST_DETAILED).map((leak) => detailLines(leak, shown, result)),
  ];
}

function leakFinding({ player, leaks: [top, ...others] }: Shown): string {
  if (top === undefined) return noLeakIn(player);
  const rankedBy = (leak: FoundLeak) => (top.worth === undefined ? leak.lostPerGame : leak.worth);
  const figure = rankedBy(top) ?? top.lostPerGame;
  const low = figure.low ?? -1;
  const rivals = others.flatMap((other) => {
    const theirs = rankedBy(other);
    if (theirs === undefined || theirs.high === null || theirs.high < low) return [];
    return ` "${other.kind}" is too close to tell apart, at ${estimateText(theirs)}.`;
  });
  const leak = `${rivals.length === 0 && low > 0 ? "is" : "may be"} "${top.kind}" (${top.about})`;
  const [close = ""] = rivals;
  return top.worth === undefined
    ? `The costliest leak ${leak}, which would cost an expert ${estimateText(figure)}.${close}`
    : `The leak most worth mending ${leak}, which would gain ${estimateText(figure)}.${close}`;
}

function findingOf(shown: Shown, { conditions }: WithSummary<ReviewFindings>): string {
  const { player, basis } = shown;
  // Every finding ends with the house rules of its run.
  const isSaid = ["", formatChanges(conditions.houseRules, {})].includes(basis.rules);
  const games = `${countGames(player.games, shown.game)} of ${basis.game}${against(basis)}`;
  return `In ${games}${isSaid ? "" : ` under ${basis.rules}`}, ${player.name} ${ratesOf(player)}. ${leakFinding(shown)}`;
}

function levelFinding(levels: readonly ReviewedLevel[]): string {
  const missed = levels.flatMap(({ level, target, adjusted }) =>
    target !== undefined && (target < adjusted.low || target > adjusted.high)
      ? `${estimateText(adjusted)} at ${level}, for a target of ${formatFigure("rate", target)}`
      : [],
  );
  return missed.length === 0 ? "No level is clearly off its target." : `Players win ${listed(missed)}.`;
}

function leaksChart({ player, leaks, basis }: Shown, place: number): Chart {
  const rows = leaks.flatMap(({ kind, about, worth, lostPerGame }) =>
    Object.entries({ "Gained by mending it": worth, "Price: its cost to an expert": lostPerGame })
      .filter(([, points]) => points !== undefined)
      .map(([measure, points]) => ({ leak: `${kind}: mostly ${about}`, measure, points })),
  );
  return intervalChart(
    tableOf({ basis, rows, shown: { measure: { title: "" }, points: "points of win rate" } }),
    {
      name: place === 0 ? "leaks" : `leaks-${place + 1}`,
      topic: `where ${player.name} loses`,
      by: "leak",
      value: "points",
      series: "measure",
    },
  );
}

function levelsTable(levels: readonly ReviewedLevel[], basis: Basis): FiledTable {
  const rows = levels.map(({ houseRules, ...level }) => ({ ...level, rules: houseRules }));
  const game = rows.some((row) => row.game !== rows[0].game);
  const shown = {
    level: true,
    game,
    rules: true,
    games: true,
    target: { type: "rate" },
    winRate: true,
    adjusted: ADJUSTED,
  } as const;
  return tableOf({ file: FILES.levels, basis, rows, shown });
}

/** The tables and files that have every player. */
function filedOf(players: readonly ReviewedPlayer[], basis: Basis): Pick<Presentation, "tables" | "files"> {
  const varies = (key: "name" | "game" | "houseRules"): boolean =>
    players.some((player) => player[key] !== players[0][key]);
  const whose = { player: varies("name"), game: varies("game") };
  const rules = varies("houseRules");
  const byLeak = <Row extends object>(rowsOf: (leak: FoundLeak) => readonly Row[]) =>
    players.flatMap(({ name, game, houseRules, leaks }) =>
      leaks.flatMap((leak) =>
        rowsOf(leak).map((row) => ({
          player: name,
          game,
          kind: leak.kind,
          ...row,
          rules: "rules" in row ? row.rules : houseRules,
        })),
      ),
    );
  const examples = byLeak((leak) =>
    leak.examples.map(({ game, ...row }) => ({
      ...row,
      from: originOf({ ...row, game }),
      position: positionText(row.position),
    })),
  );
  const leaks = byLeak((leak) => [leak]);
  const totals = players.map(({ name, standIn, rules: _, houseRules, ...rest }) => ({
    player: name,
    ...rest,
    standIn,
    rules: houseRules,
  }));
  const finished = players.some(({ games, finished }) => finished < games);
  const price = { type: "points", title: "price of all leaks" } as const;
  const figures = { winRate: true, adjusted: ADJUSTED, lostPerGame: price, games: true, finished };
  const where = ["player", "game", "kind"] as const;
  const chances = ["playedChance", "betterChance", "lost", "lostToLeak"] as const;
  return {
    tables: [
      tableOf({ file: FILES.leaks, basis, rows: leaks, shown: { ...whose, ...LEAK_COLUMNS, rules } }),
      tableOf({
        file: FILES.players,
        basis,
        rows: totals,
        shown: { ...whose, player: true, ...figures, rules },
      }),
    ],
    files: {
      [FILES.situations]: csvOf(
        byLeak((leak) => leak.situations),
        [...where, "situation", "shareOfCost", "shareOfChoices", "rules"],
      ),
      [FILES.examples]: csvOf(examples, [
        ...where,
        "about",
        "from",
        "move",
        "played",
        "better",
        ...chances,
        "position",
        "rules",
      ]),
    },
  };
}

export function presentReview(result: WithSummary<ReviewFindings>, main: ResolvedGame): Presentation {
  const { players, everyone = [], levels = [], correction } = result;
  const shown = [...(players.length > MOST_PLAYERS ? everyone : []), ...players]
    .sort((a, b) => b.games - a.games)
    .slice(0, MOST_PLAYERS)
    .map((player) => shownOf(player, result, main));
  const games = players.reduce((sum, player) => sum + player.games, 0);
  const isUniform = players.every(({ houseRules }) => houseRules === players[0].houseRules);
  const isOneGame = players.every(({ game }) => game === players[0].game);
  const basis = {
    ...shown[0].basis,
    sample: countGames(games, main, result.partial),
    ...(!isOneGame && {
      game: "Several games",
      sample: `${counted(games, "game")}${result.partial ? " (partial)" : ""}`,
    }),
    ...(!isUniform && { rules: "the rules of each row" }),
  };
  const atLevels = levels.reduce((sum, level) => sum + level.games, 0);
  const byLevel = levelsTable(levels, {
    ...basis,
    rules: "the rules of each level",
    sample: countGames(atLevels, main),
  });
  const { tables, files } = filedOf(players, basis);
  const how = [
    ...new Set(shown.flatMap(({ player }) => (player.gains && GAINS_FOUND[player.gains]) || [])),
  ].join(" or");
  const hasGains = shown.some(({ leaks }) => leaks.some(({ worth }) => worth !== undefined));
  const gain = hasGains ? `The gain is this player's own${how && `,${how}`}. ` : "";
  const method = [
    players.length > shown.length && `${FILES.players} has all ${counted(players.length, "player")}.`,
    `A point is 1% of a win. ${gain}The price is what the mistakes would cost with ${result.assumes}${result.effort === "quick" ? ", at --effort quick" : ""}. ${FILES.examples} has more examples.`,
  ];
  return {
    finding: findingOf(shown[0], result) + (correction ? ` ${levelFinding(levels)}` : ""),
    text: textOf(
      ...shown.flatMap((each) => playerBlocks(each, result)),
      method,
      levels.length > 0 && byLevel,
      correction && [
        `${levelFinding(levels)} At these levels ${correction.player} wins as often as the players. To tune the levels for it:`,
        `  ${commandText(correction.tune)}`,
      ],
    ),
    tables: levels.length > 0 ? [...tables, byLevel] : tables,
    files,
    charts: shown.filter(({ leaks }) => leaks.length > 0).map(leaksChart),
  };
}
