// A stored run as a section of the report. It reads the run's files, and never runs a bot.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import type { Transcript } from "../../core/transcript.js";
import { GAMES } from "../../games/index.js";
import { MEGABYTE, readBytes, readEach, textPieces } from "../../run/input/files.js";
import { formatChanges } from "../../run/input/settings.js";
import { readStored } from "../../run/input/stored.js";
import { keptTranscript } from "../../run/jobs/transcribe.job.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { LogOpener, loggedTranscript } from "../../run/logs/opener.js";
import type { BotSpec } from "../../run/spec.js";
import type { KeptGame, RunFile } from "../../run/store/run-file.js";
import { formatCount } from "../format.js";
import { csvTable } from "./csv-table.js";
import type { Download, Section, ShownReplay } from "./data.js";
import { drawReplay } from "./replays.js";

export interface StoredRun {
  readonly folder: string;
  readonly run: RunFile;
}

/** For all of one run's CSV files together. */
const DOWNLOAD_BYTES = MEGABYTE;
/** With its value, as a shell would take it. */
const SEED_FLAG = / (?:--seed[ =]|(?=['"]--seed=))(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/g;
const CHART_FORMAT = { name: "chart", schema: z.record(z.string(), z.unknown()), mostBytes: 5 * MEGABYTE };

const UNFINISHED: Record<RunFile["status"], string | undefined> = {
  finished: undefined,
  partial: "This run was interrupted, so its results are partial. --resume completes it.",
  running: "This run is still going, or was killed. --resume completes it.",
  failed: "This run failed before it finished.",
};

/** A link in a run from someone else could put any file of the reader's into a page that they pass on. */
function sizeOf(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return stats.size;
  throw new InputError(`${path} is ${stats === undefined ? "missing" : "not an ordinary file"}.`);
}

/** Enough of a file for the rows that a page shows. */
function startOf(path: string): string {
  let text = "";
  for (const piece of textPieces(path, Number.POSITIVE_INFINITY)) {
    text += piece;
    if (text.length > DOWNLOAD_BYTES) return text.slice(0, text.lastIndexOf("\n") + 1);
  }
  return text;
}

function readChart(folder: string, name: string): object {
  const path = join(folder, `${name}.vl.json`);
  sizeOf(path);
  return readStored(path, CHART_FORMAT);
}

async function transcriptOf(run: RunFile, replay: KeptGame): Promise<Transcript> {
  if (replay.log !== undefined)
    return loggedTranscript(replay.log.text, await new LogOpener({ rules: run.rules }).open(replay.log));
  const { game, spec } = await resolveGame(run.game.name, run.rules);
  const transcript = keptTranscript(game, spec.rules, replay, run);
  if (new Cursor(game, spec.rules).seek(transcript).result(replay.seat)?.score === replay.score)
    return transcript;
  throw new InputError("it no longer plays as it was stored.");
}

async function showReplay(run: RunFile, replay: KeptGame): Promise<ShownReplay> {
  const { bot, kind, game, result, score, moment, seat, beliefs, drawn } = replay;
  const viewing = { seat, beliefs, explains: moment && ((place: number) => place === moment.move) };
  try {
    return {
      player: bot,
      label: moment === undefined ? kind : `${kind}, game ${formatCount(game)}`,
      caption: `Game ${formatCount(game)} of ${replay.log?.file ?? "the run"}: a ${result}, with a score of ${score}.`,
      packed: drawn ?? (await drawReplay(await transcriptOf(run, replay), viewing)),
      moment,
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${bot}'s ${kind} game: ${error.message}`) : error;
  }
}

function describeBot({ label, version, params, weights }: BotSpec): string {
  const details = [`version ${version}`, formatChanges(params, {}).replaceAll(",", ", ")];
  if (weights !== undefined) details.push(`weights ${weights.hash.slice(0, 8)}`);
  return `${label} (${details.filter((detail) => detail !== "").join("; ")})`;
}

/** A result that gives another seed than its run's keeps that one secret, as a calendar's future deals follow from it. */
function isSeedPrivate({ results, seed }: RunFile): boolean {
  return ((results as { seed?: unknown } | undefined)?.seed ?? seed) !== seed;
}

function commandOf(run: RunFile): string | null {
  const line = isSeedPrivate(run) ? run.commandLine?.replace(SEED_FLAG, "") : run.commandLine;
  return line === undefined ? null : `npx ${line}`;
}

function factsOf(run: RunFile): Section["facts"] {
  const facts: [string, string][] = [
    ["Seed", isSeedPrivate(run) ? "private, in run.json" : run.seed],
    ["Rules", formatChanges(run.rules, {}).replaceAll(",", ", ")],
    [run.bots.length === 1 ? "Bot" : "Bots", run.bots.map(describeBot).join("\n")],
    ["Opponent", run.opponent === undefined ? "" : describeBot(run.opponent)],
    // The rules and bots above hold their starting values, which a sweep or a tuning may never have played.
    ["Varied", String(run.settings.over ?? run.settings.vary ?? "")],
    ["Made by", `cardlab ${run.version}${run.commandLine ? "" : `, through the library's ${run.command}`}`],
  ];
  return facts.filter(([, value]) => value !== "");
}

export async function runSection(
  { folder, run }: StoredRun,
  warn: (message: string) => void,
): Promise<Section> {
  const bundled = GAMES.find(({ name }) => name === run.game.name && run.game.source.kind === "bundled");
  const notes = new Set([UNFINISHED[run.status] ?? [], run.notes].flat());
  /** One damaged file leaves a note, and does not cost the rest of the report. */
  const leaveOut = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    const note = `Left out: ${error.message}`;
    if (!notes.has(note)) warn(note);
    notes.add(note);
  };
  const each = <Item, Shown>(items: readonly Item[], show: (item: Item) => Shown): Shown[] =>
    readEach(items, show, leaveOut);
  const replays: ShownReplay[] = [];
  // Drawing a user's own game would mean running its code, so its run has drawn it already.
  for (const replay of run.replays.filter(({ drawn }) => bundled !== undefined || drawn !== undefined))
    await showReplay(run, replay).then((shown) => replays.push(shown), leaveOut);

  let room = DOWNLOAD_BYTES;
  const download = (file: string): Download => {
    const path = join(folder, file);
    const bytes = sizeOf(path);
    if (bytes > room) return { file, bytes, text: null };
    room -= bytes;
    return { file, bytes, text: readBytes(path, DOWNLOAD_BYTES).toString("utf8") };
  };
  const csvFiles = run.finding === undefined ? [] : run.files.filter((file) => file.endsWith(".csv"));
  const charts = each(run.charts, (name) => readChart(folder, name));
  const downloads = each([...new Set([...run.tables, ...csvFiles])], download);
  const tableFiles = downloads.filter(({ file }) => run.tables.includes(file));
  return {
    title: `${bundled?.title ?? run.game.name} · ${run.command}`,
    finding: run.finding ?? "This run has no results yet.",
    charts,
    tables: run.shown ?? each(tableFiles, ({ file }) => csvTable(file, startOf(join(folder, file)))),
    downloads,
    passages: run.passages ?? [],
    replays,
    command: commandOf(run),
    facts: factsOf(run),
    notes: [...notes],
  };
}
