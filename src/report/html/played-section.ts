// People's games as a section of the report. Logs may be millions, so only counts and the last games are kept.
import { DRAW, LOSS, WIN } from "../../core/game.js";
import { formatChanges } from "../../run/input/settings.js";
import { noteOnNames } from "../../run/logs/set.js";
import { csvLines } from "../../run/store/csv.js";
import { wilson } from "../../stats/intervals.js";
import { intervalChart } from "../estimate-charts.js";
import { estimateText } from "../figure.js";
import { counted, formatCount } from "../format.js";
import type { FiledTable } from "../presentation.js";
import { plainCommand } from "../shell.js";
import { csvRowsOf, type Table, tableOf } from "../table.js";
import type { Section } from "./data.js";
import type { Outing, Series } from "./outings.js";
import { pageTable } from "./page-table.js";

const MOST_REPLAYS = { playtests: 100, logs: 30 };
const MOST_CHARTED = 20;

/** The results of some outings. */
class Standing {
  games = 0;
  hints = 0;
  readonly houseRules = new Set<string>();
  private readonly outcomes = [0, 0, 0];
  /** The shares of the finished games, and the chances of the others. */
  private won = 0;
  private expected = 0;

  constructor(readonly first: Pick<Outing, "player" | "opponent">) {}

  /** "default rules", the switches, or how many sets there were. */
  get rules(): string {
    const { houseRules } = this;
    return houseRules.size > 1 ? `${houseRules.size} sets of rules` : [...houseRules][0] || "default rules";
  }

  add({ outcome, share, hints, houseRules }: Outing): void {
    this.games++;
    this.hints += hints;
    this.houseRules.add(houseRules);
    if (outcome === undefined) this.expected += share;
    else {
      this.outcomes[outcome]++;
      this.won += share;
    }
  }

  row() {
    const { games, outcomes, won, rules } = this;
    const [wins, draws, losses] = [WIN, DRAW, LOSS].map((outcome) => outcomes[outcome]);
    // People leave the games that they are losing, so the interval reaches down to their having lost them all.
    const winRate = { ...wilson(won + this.expected, games), low: wilson(won, games).low };
    const counts = { games, wins, draws, losses, unfinished: games - wins - draws - losses };
    return { ...this.first, rules, ...counts, winRate, hintedMoves: this.hints };
  }
}

class Standings {
  private readonly byKey = new Map<string, Standing>();

  add(key: string, outing: Outing): void {
    const { player, opponent } = outing;
    const standing = this.byKey.get(key) ?? new Standing({ player, opponent });
    this.byKey.set(key, standing);
    standing.add(outing);
  }

  /** Those with most games first. */
  rows(): Row[] {
    return [...this.byKey.values()].map((each) => each.row()).sort((a, b) => b.games - a.games);
  }
}

type Row = ReturnType<Standing["row"]>;

export class PlayedSection {
  private readonly all = new Standing({ player: "", opponent: "" });
  private readonly byPlayer = new Standings();
  private readonly byRules = new Standings();
  private readonly remarks = new Map<string, number>();
  private readonly gameRows: NonNullable<Outing["row"]>[] = [];
  private readonly latest: Outing[] = [];

  constructor(private readonly series: Series) {}

  add(outing: Outing): void {
    const { player, opponent, houseRules, remark, row } = outing;
    const isLog = this.series.source === "logs";
    this.all.add(outing);
    this.byPlayer.add(
      JSON.stringify([player, isLog || opponent]),
      isLog ? { ...outing, opponent: "" } : outing,
    );
    if (isLog) this.byRules.add(JSON.stringify([opponent, houseRules]), outing);
    if (remark !== undefined) this.remarks.set(remark, (this.remarks.get(remark) ?? 0) + 1);
    if (row !== undefined) this.gameRows.push(row);
    if (this.latest.push(outing) > MOST_REPLAYS[this.series.source]) this.latest.shift();
  }

  /** `again` is the words of the command that reports on these logs. */
  async show(again: readonly string[]): Promise<Section> {
    const { series, all, latest } = this;
    const { source, title, deals, game, houseRules, seats } = series;
    const rows = this.byPlayer.rows();
    const rules = all.rules === "default rules" ? "" : all.rules;
    const sample = counted(all.games, source === "logs" ? "log" : "playtest");
    const basis = { game: title, rules, opponents: "", sample };
    const tables = this.tables(rows, basis);
    const charted = tableOf({
      basis,
      rows: rows.slice(0, MOST_CHARTED).map((row) => ({ ...row, who: row.player + against(row) })),
      shown: { who: true, winRate: true },
    });
    const chart = intervalChart(charted, {
      name: "win-rates",
      topic: source === "logs" ? "win rates in the logs" : "win rates at the table",
      by: "who",
      value: "winRate",
      dots: true,
      reference: seats > 2 ? 1 / seats : undefined,
      lines: rows.length > MOST_CHARTED ? [`the ${MOST_CHARTED} players with most games`] : [],
    });
    const files = tables.map((each) => ({ file: each.file, text: csvLines(csvRowsOf(each)) }));
    const [header] = this.gameRows.map(Object.keys);
    if (header)
      files.push({ file: "games.csv", text: csvLines([header, ...this.gameRows.map(Object.values)]) });
    const atTheTable = ["play", game, ...(houseRules ? ["--rules", houseRules] : [])];
    const replays = [];
    for (const [place, outing] of latest.entries())
      replays.push(await outing.replay(all.games - latest.length + place + 1));
    return {
      title: [title, source, deals, rules].filter(Boolean).join(" · "),
      finding: this.finding(rows),
      passages: [],
      notes: this.notes(rows),
      charts: [chart.spec],
      tables: tables.map(pageTable),
      downloads: files.map((each) => ({ ...each, bytes: Buffer.byteLength(each.text) })),
      replays,
      command: `npx ${plainCommand(source === "logs" ? again : atTheTable)}`,
      facts:
        all.houseRules.size > 1 ? [] : [["Rules", formatChanges(latest[0].rules, {}).replaceAll(",", ", ")]],
    };
  }

  private tables(rows: readonly Row[], basis: Table["basis"]): FiledTable[] {
    const isLog = this.series.source === "logs";
    const rules = this.all.houseRules.size > 1;
    const results = {
      rules,
      games: true,
      wins: true,
      draws: true,
      losses: true,
      unfinished: isLog,
      winRate: true,
    };
    const shown = { player: true, opponent: !isLog, ...results, hintedMoves: !isLog };
    const players = tableOf({ file: "players.csv", basis, rows, shown });
    const levels = this.byRules
      .rows()
      .map(({ player: _, opponent, ...row }) => ({ level: opponent, ...row }));
    if (levels.length < 2) return [players];
    return [players, tableOf({ file: "rules.csv", basis, rows: levels, shown: { level: true, ...results } })];
  }

  /** Logs are summed up together, and playtests by their longest series. */
  private finding(rows: readonly Row[]): string {
    const { source, title, deals, seats } = this.series;
    const isPooled = source === "logs" && rows.length > 1;
    const row = isPooled ? { ...this.all.row(), player: counted(rows.length, "player") } : rows[0];
    const noun = deals === "puzzles" ? "puzzle" : "game";
    const played =
      seats === 1
        ? counted(row.games, `${title} ${noun}`)
        : counted(row.games, `${title} match`, `${title} matches`);
    const circumstances = [
      against(row),
      deals === "listed deals" && " on listed deals",
      row.rules !== "default rules" && ` under ${row.rules}`,
      row.unfinished > 0 && `, counting ${formatCount(row.unfinished)} unfinished at an expert's chance`,
      row.hintedMoves > 0 && ", with hints",
      row.games < this.all.games && `, the longest series among ${this.all.games} playtests`,
    ];
    return `${row.player} won ${estimateText(row.winRate)} of ${played}${circumstances.filter(Boolean).join("")}.`;
  }

  private notes(rows: readonly Row[]): string[] {
    const { games } = this.all;
    const replayed = `All games are counted, and the last ${this.latest.length} can be replayed.`;
    return [
      ...[...this.remarks].map(([remark, count]) => `In ${counted(count, "game")}, ${remark}`),
      ...noteOnNames(rows.map(({ player }) => player)),
      ...(games > this.latest.length ? [replayed] : []),
    ];
  }
}

function against({ opponent }: Row): string {
  return opponent && ` against ${opponent}`;
}
