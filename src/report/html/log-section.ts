// An app's logs as sections of the report, one for each game and set of rules. Only counts and the last games are kept.
import { InputError } from "../../core/errors.js";
import { DRAW, LOSS, WIN } from "../../core/game.js";
import type { Kit } from "../../core/kit/kit.js";
import type { LoggedGame } from "../../core/kit/logs.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { csvLines } from "../../run/csv.js";
import { formatChanges } from "../../run/input/settings.js";
import { RESULT_NAMES } from "../../run/jobs/play-rows.js";
import { LogOpener, type LogText, logTexts, placeOf, playLog } from "../../run/logs.js";
import { type Estimate, wilson } from "../../stats/intervals.js";
import { makeReplay } from "../../table/scene/make-replay.js";
import { loggedScript, packReplay } from "../../table/scene/stored-replay.js";
import { titledChart } from "../chart.js";
import { counted, formatCount, formatRate } from "../format.js";
import { plainCommand } from "../shell.js";
import type { Section, ShownReplay } from "./data.js";
import { winRates } from "./playtest-section.js";
import type { Stages } from "./stages.js";
import { showTable } from "./tables.js";

const MOST_REPLAYS = 30;
const MOST_CHARTED = 20;
const MOST_NAMED = 100;
const MOST_SECTIONS = 200;
const PLAYERS_FILE = "players.csv";
const UNFINISHED = 3;

/** How many games were lost, drawn, won and not finished. */
type Results = number[];

interface KeptLog {
  readonly place: Omit<LogText, "text">;
  readonly player: string;
  readonly logged: LoggedGame;
}

export interface LogGroup {
  readonly kit: Kit;
  readonly rules: SettingValues;
  readonly players: Map<string, Results>;
  readonly remarks: Map<string, number>;
  readonly latest: KeptLog[];
}

function add({ players, remarks, latest }: LogGroup, kept: KeptLog): void {
  const { result, remark } = kept.logged;
  const results = players.get(kept.player) ?? [0, 0, 0, 0];
  results[result?.outcome ?? UNFINISHED]++;
  players.set(kept.player, results);
  if (remark !== undefined) remarks.set(remark, (remarks.get(remark) ?? 0) + 1);
  if (latest.push(kept) > MOST_REPLAYS) latest.shift();
}

export function countLogs(
  files: readonly string[],
  usualRules: string | undefined,
  leaveOut: (error: InputError) => void,
): LogGroup[] {
  const opener = new LogOpener(usualRules);
  const groups = new Map<string, LogGroup>();
  let leftOut = 0;
  for (const file of files) {
    for (const { text, ...place } of logTexts(file)) {
      try {
        const opened = opener.open({ text, damage: place.damage });
        const { kit, rules, player } = opened;
        const logged = playLog(opened);
        const key = JSON.stringify([kit.game.name, rules]);
        if (groups.size === MOST_SECTIONS && !groups.has(key))
          throw new InputError(`a report holds logs of at most ${MOST_SECTIONS} sets of rules.`);
        const group = groups.get(key) ?? { kit, rules, players: new Map(), remarks: new Map(), latest: [] };
        groups.set(key, group);
        add(group, { place, player, logged });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (++leftOut <= MOST_NAMED) leaveOut(new InputError(`${placeOf(place)}: ${error.message}`));
      }
    }
  }
  if (leftOut > MOST_NAMED)
    leaveOut(
      new InputError(`${formatCount(leftOut - MOST_NAMED)} more logs. \`cardlab review\` lists them all.`),
    );
  return [...groups.values()];
}

function finished(results: Results): number {
  return results[LOSS] + results[DRAW] + results[WIN];
}

function rateOf(results: Results): Estimate {
  return wilson(results[WIN] + results[DRAW] / 2, finished(results));
}

function playersCsv(players: readonly (readonly [string, Results])[]): string {
  const rows = players.map(([player, results]) => {
    const { value, low, high } = rateOf(results);
    const counts = [WIN, DRAW, LOSS, UNFINISHED].map((result) => results[result]);
    return [
      player,
      finished(results),
      ...counts,
      ...(finished(results) > 0 ? [value, low, high] : [null, null, null]),
    ];
  });
  const counts = ["games", "wins", "draws", "losses", "unfinished"];
  return csvLines([["player", ...counts, "win_rate", "win_rate_low", "win_rate_high"], ...rows]);
}

function showReplay(
  { kit, rules }: LogGroup,
  { place, player, logged }: KeptLog,
  stages: Stages,
): ShownReplay {
  const { result, seat } = logged;
  const name = result === undefined ? "unfinished" : RESULT_NAMES[result.outcome];
  const ending = result === undefined ? name : `a ${name}, with a score of ${result.scores[seat]}`;
  return {
    player,
    label: `#${place.number} ${name}`,
    caption: `${placeOf(place)}: ${ending}. A card that the log does not give stays face down.`,
    packed: packReplay(makeReplay(stages.of({ game: kit.game, rules }), loggedScript(logged, player))),
  };
}

export function logSection(group: LogGroup, stages: Stages): Section {
  const { title, switches, seats } = group.kit.game;
  const houseRules = formatChanges(group.rules, defaultsOf(switches));
  const players = [...group.players].sort(([, a], [, b]) => finished(b) - finished(a));
  const all = [LOSS, DRAW, WIN, UNFINISHED].map((result) =>
    players.reduce((sum, [, results]) => sum + results[result], 0),
  );
  const games = finished(all) + all[UNFINISHED];
  const who = players.length === 1 ? players[0][0] : counted(players.length, "player");
  const played =
    seats === 1
      ? counted(finished(all), `${title} game`)
      : counted(finished(all), `${title} match`, `${title} matches`);
  const { value, low, high } = rateOf(all);
  const rates = players
    .slice(0, MOST_CHARTED)
    .filter(([, results]) => finished(results) > 0)
    .map(([name, results]) => ({ who: name, rate: rateOf(results), games: finished(results) }));
  const most = players.length > MOST_CHARTED ? [`the ${MOST_CHARTED} players with most games`] : [];
  const heading = {
    text: `${title}: win rates in the logs`,
    rules: houseRules,
    lines: [counted(games, "log"), ...most],
  };
  const text = playersCsv(players);
  return {
    title: [title, "logs", houseRules].filter(Boolean).join(" · "),
    finding:
      finished(all) === 0
        ? `No logged game of ${title} was played to its end.`
        : `${who} won ${formatRate(value, low, high)} of ${played}${houseRules && ` under ${houseRules}`}.`,
    passages: [],
    notes: [
      all[UNFINISHED] > 0 &&
        `In ${counted(all[UNFINISHED], "game")}, the log stops before the end. The win rates leave those out, and are too high if players leave games that they are losing.`,
      ...[...group.remarks].map(([remark, count]) => `In ${counted(count, "game")}, ${remark}`),
      games > MOST_REPLAYS && `All games are counted, and the last ${MOST_REPLAYS} can be replayed.`,
    ].filter((note) => note !== false),
    charts: rates.length === 0 ? [] : [titledChart("win-rates", heading, winRates(rates)).spec],
    tables: [showTable(PLAYERS_FILE, text, true)],
    downloads: [{ file: PLAYERS_FILE, text, bytes: Buffer.byteLength(text) }],
    replays: group.latest.map((kept) => showReplay(group, kept, stages)),
    command: `npx ${plainCommand(["report", ...new Set(group.latest.map(({ place }) => place.file))])}`,
    facts: [["Rules", formatChanges(group.rules, {}).replaceAll(",", ", ")]],
  };
}
