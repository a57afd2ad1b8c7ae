import { positionText } from "../../core/position-text.js";
import { defaultsOf } from "../../core/settings.js";
import { KITS } from "../../games/index.js";
import { counted, formatRate, formatTable, printable } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { commandText } from "../../report/shell.js";
import { countGames, headingOf } from "../../report/wording.js";
import { formatChanges } from "../../run/input/settings.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { formatPoints, leaksChart } from "./charts.js";
import type { Leak, PlayerReview } from "./findings.js";
import { EXAMPLES_FILE, PLAYERS_FILE, type ReviewResult } from "./result.js";
import { originOf, reviewTables } from "./tables.js";

/** The rest are left to the CSV files. */
const MOST_PLAYERS = 6;
const MOST_DETAILED = 3;
/** A smaller cost is within the evaluator's own error. */
const SMALLEST_SHOWN = 0.001;
/** A situation is named if its share of a leak's cost is this much above its share of the choices. */
const STANDS_OUT = 0.1;

/** Records may hold several games, and the run is named for only one. */
function gameOf(player: PlayerReview, main: ResolvedGame): ResolvedGame {
  const isMain = player.game === main.spec.name;
  const game = isMain ? main.game : (KITS.find((kit) => kit.game.name === player.game)?.game ?? main.game);
  return { ...main, game, spec: { ...main.spec, name: player.game, rules: player.rules } };
}

function houseRulesOf({ game, spec }: ResolvedGame): string {
  return formatChanges(spec.rules, defaultsOf(game.switches));
}

function shownLeaks({ leaks }: PlayerReview): Leak[] {
  return leaks.filter(({ lostPerGame }) => lostPerGame >= SMALLEST_SHOWN);
}

function costOf(leak: Leak): string {
  return formatPoints(leak.lostPerGame, leak.lostPerGameLow, leak.lostPerGameHigh);
}

function worthOf({ worth, worthLow, worthHigh }: Leak): string {
  return worth === undefined ? "" : formatPoints(worth, worthLow, worthHigh);
}

function ratesOf(player: PlayerReview): string {
  if (player.finished === 0) return "has finished no game";
  const plain = formatRate(player.winRate, player.winRateLow, player.winRateHigh);
  const adjusted = formatRate(player.adjusted, player.adjustedLow, player.adjustedHigh);
  if (player.adjustedLow === player.winRateLow && player.adjustedHigh === player.winRateHigh)
    return `wins ${plain}`;
  return `wins ${plain}, or ${adjusted} with the luck of the cards taken out`;
}

function detailLines(leak: Leak, game: ResolvedGame, { folder }: ReviewResult): string[] {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const habits = leak.habits
    .slice(0, MOST_DETAILED)
    .map((habit) => `${habit.about} (${formatPoints(habit.lostPerGame)})`);
  const where = leak.situations
    .filter(({ shareOfCost, shareOfChoices }) => shareOfCost - shareOfChoices >= STANDS_OUT)
    .slice(0, 2)
    .map(
      (one) =>
        `${percent(one.shareOfCost)} of the cost comes ${one.situation} (${percent(one.shareOfChoices)} of choices)`,
    );
  const [{ source, fromLog, game: number, move, played, better, lost, position }] = leak.examples;
  const { spec } = game;
  const rules = houseRulesOf(game);
  const named = spec.source.kind === "file" ? spec.source.path : spec.name;
  const advise = [
    "advise",
    named,
    ...(rules ? ["--rules", rules] : []),
    "--position",
    positionText(position),
  ];
  const replay = [
    "replay",
    source ?? folder ?? "",
    ...(source === undefined || fromLog ? ["--game", String(number)] : []),
    ...(fromLog && rules ? ["--rules", rules] : []),
    ...["--move", String(move)],
  ];
  const canReplay = source === undefined ? folder !== undefined : spec.source.kind === "bundled";
  return [
    "",
    `${leak.kind}: ${habits.join("; ")}.`,
    ...where.map((line) => `  ${line}.`),
    `  Worst: ${played} in place of ${better} cost ${formatPoints(lost)} points, at move ${move} of ${originOf(leak.examples[0])}.`,
    `    ${commandText(advise)}`,
    ...(canReplay ? [`    ${commandText(replay)}`] : []),
  ].map(printable);
}

function noLeakIn({ choices }: PlayerReview): string {
  return choices === 0 ? "There was no choice to price." : "No kind of mistake costs a tenth of a point.";
}

function playerLines(player: PlayerReview, game: ResolvedGame, result: ReviewResult): string[] {
  const leaks = shownLeaks(player);
  const isProved = leaks.some(({ worth }) => worth !== undefined);
  const header = ["leak", "mostly", "times a game", "points lost a game (95%)", "mending it gains (95%)"];
  const rows = leaks.map((leak) => [
    leak.kind,
    leak.about,
    leak.timesPerGame.toFixed(2),
    costOf(leak),
    worthOf(leak),
  ]);
  const columns = (cells: string[]): string[] => (isProved ? cells : cells.slice(0, -1));
  const against = result.opponent === undefined ? "" : `, against ${result.opponent}`;
  const sample = countGames(player.games, game, result.partial) + against;
  const isRecorded = result.everyone !== undefined;
  return [
    isRecorded
      ? printable(`${game.game.title}, ${describeRules(game)}: ${sample}`)
      : headingOf(game, result, sample),
    printable(`${player.name} ${ratesOf(player)}.`),
    "",
    leaks.length === 0 ? noLeakIn(player) : formatTable(columns(header), rows.map(columns), "llr"),
    ...leaks.slice(0, MOST_DETAILED).flatMap((leak) => detailLines(leak, game, result)),
    "",
  ];
}

function findingOf(player: PlayerReview, game: ResolvedGame): string {
  const [top, next] = shownLeaks(player);
  const opening = `In ${countGames(player.games, game)} of ${game.game.title}, ${player.name} ${ratesOf(player)}.`;
  if (top === undefined) return `${opening} ${noLeakIn(player)}`;
  const isClear = next === undefined || (top.lostPerGameLow ?? 0) > (next.lostPerGameHigh ?? 1);
  const rival = isClear ? "" : `, within the noise of "${next.kind}"`;
  const proof = top.worth === undefined ? "Such prices run high." : `Mending it gains ${worthOf(top)}.`;
  return `${opening} The costliest leak is "${top.kind}" (${top.about}): ${costOf(top)} points a game${rival}. ${proof}`;
}

export function presentReview(result: ReviewResult, main: ResolvedGame): Presentation {
  const { players } = result;
  const crowds = players.length > MOST_PLAYERS ? (result.everyone ?? []) : [];
  const shown = [...crowds, ...players].sort((a, b) => b.games - a.games).slice(0, MOST_PLAYERS);
  const rest =
    players.length > shown.length ? [`${PLAYERS_FILE} has all ${counted(players.length, "player")}.`] : [];
  const method = `A point is 1% of a win. Each choice is priced on what the player could see, with ${result.assumes}. The prices run high, so trust a measured gain over them. ${EXAMPLES_FILE} has more examples.`;
  return {
    finding: findingOf(shown[0], gameOf(shown[0], main)),
    text: [
      ...shown.flatMap((player) => playerLines(player, gameOf(player, main), result)),
      ...rest,
      method,
    ].join("\n"),
    tables: reviewTables(players, (player) => houseRulesOf(gameOf(player, main))),
    charts: shown
      .filter(({ leaks }) => leaks.length > 0)
      .map((player, place) =>
        leaksChart(place === 0 ? "leaks" : `leaks-${place + 1}`, player, gameOf(player, main)),
      ),
  };
}
