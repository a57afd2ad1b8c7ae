// What an analysis plays its games through. An analysis depends on its tallies alone, so resuming is running
// it again: each batch starts from where the checkpoint left it.

import { setMaxListeners } from "node:events";
import { InputError } from "../core/errors.js";
import type { WeightsHeader } from "../core/weights.js";
import { mergeTally, type Tally } from "../stats/tally.js";
import { type Batch, type BatchResult, Interrupted } from "./batch.js";
import { guideWarning } from "./bot-files/guide.js";
import { levelWarning } from "./bot-files/levels.js";
import type { DealList } from "./deals/list.js";
import { dispatch, lookAfter, runOnce } from "./executors/dispatch.js";
import { openExecutor } from "./executors/open.js";
import { type Fault, FaultError } from "./fault.js";
import { sha256 } from "./hash.js";
import { type Job, loadJob } from "./jobs/job.js";
import type { Adapter } from "./load/adapter.js";
import type { Progress, RunSettings } from "./options.js";
import { type ChunkResult, type Executor, type Found, mapPlayers, type Plan, playersOf } from "./plan.js";
import { type BotSpec, botKey, type GameSpec, gameKey, storable } from "./spec.js";
import { csvLines } from "./store/csv.js";
import { RunFolder } from "./store/folder.js";
import { botAsKnown, gameAsKnown, type SettingNames } from "./store/later-settings.js";
import { type BatchProgress, Ledger, noProgress } from "./store/ledger.js";
import type { RowStore } from "./store/rows.js";
import type { KeptGame, RunFile, RunPart } from "./store/run-file.js";

/** How many forfeited games of a batch are listed. All are counted. */
const MOST_LISTED_FAULTS = 1000;
const PROGRESS_MILLISECONDS = 250;

type Step = Pick<Progress, "label" | "done" | "total">;

/** Names a batch in the checkpoint, by the same name in every later release. */
function keyOf({ plan, first, deals }: Batch, names: SettingNames): string {
  const bots = [...plan.bots, plan.opponent, ...(plan.laterOpponents ?? [])].map(
    (bot) => bot && [bot.label, botKey(botAsKnown(names, bot, plan.game))],
  );
  const parts = [
    // Without its folder, so that a job can move.
    plan.job.split("/").at(-1),
    gameKey(gameAsKnown(names, plan.game)),
    plan.seed,
    bots,
    plan.tries,
    plan.options,
    first ?? 0,
    deals?.hash,
  ];
  return sha256(JSON.stringify(parts)).slice(0, 24);
}

function shown({ showsUnits, unit = 1 }: Batch, games: number): number {
  return showsUnits ? games / unit : games;
}

export class Run {
  /** What run.json will keep. */
  readonly parts: RunPart[] = [];
  readonly replays: KeptGame[] = [];
  readonly notes: string[] = [];
  readonly faults: (Fault & { readonly part: number })[] = [];
  /** Those of the parts. */
  readonly tallies: Tally[] = [];
  /** The user's own deals, if a batch played them. */
  listed: DealList | undefined;
  /** Whether a batch was cut short by an interruption. */
  partial = false;
  /** Gives learned bots weights that are right under the rules in force. */
  adapter: Adapter | undefined;
  /** What the weights file says of an expert that was trained on first use, if the run has needed one. */
  learned: WeightsHeader["details"] | undefined;
  /** Is told each note as it is made. */
  onNote: RunSettings["onWarning"];
  private reason: string | undefined;
  private readonly timesAsked = new Map<string, number>();

  private constructor(
    private readonly settings: RunSettings,
    private readonly executor: Executor,
    private readonly ledger: Ledger,
    private readonly signal = settings.signal ?? new AbortController().signal,
  ) {
    setMaxListeners(0, signal);
  }

  /** `specs` are the game and the bots that will play. With `opening`, and `out`, the run claims that folder. */
  static async open(
    settings: RunSettings,
    specs: readonly (GameSpec | BotSpec)[],
    opening?: RunFile,
  ): Promise<Run> {
    const { out, onWarning } = settings;
    const executor = await openExecutor(settings, specs);
    let folder: RunFolder | undefined;
    try {
      if (opening !== undefined && out !== undefined) folder = await RunFolder.open(out, opening, settings);
      return new Run(settings, executor, new Ledger(folder, (message) => onWarning?.(message)));
    } catch (error) {
      folder?.release();
      await executor.close();
      throw error;
    }
  }

  /** Ends the playing, and saves the progress. The folder is held until it is released. */
  async close(): Promise<void> {
    await this.ledger.close().finally(() => this.executor.close());
  }

  get seed(): string {
    return this.settings.seed;
  }

  get hasFolder(): boolean {
    return this.ledger.folder !== undefined;
  }

  get folder(): RunFolder | undefined {
    return this.ledger.folder;
  }

  /** The wall time of the simulation so far. */
  get seconds(): number {
    return this.ledger.checkpoint.seconds;
  }

  /** Tells the user something that bears on the results. It is kept beside them. */
  note(message: string): void {
    if (this.notes.includes(message)) return;
    this.notes.push(message);
    this.onNote?.(message);
  }

  /** Tells the user something that does not bear on the results. */
  warn(message: string): void {
    this.ledger.warn(message);
  }

  /** Writes one of the run's files now, if it has a folder. */
  keepFile(name: string, content: Uint8Array): void {
    this.folder?.write(name, content);
    this.folder?.update({});
  }

  /** Does long work that the user did not ask for. Its progress gives the `reason`, a sentence on what and why. */
  async unasked<Result>(reason: string, work: () => Promise<Result>): Promise<Result> {
    const outer = this.reason;
    this.reason = reason;
    this.report({ label: "starting", done: 0, total: 1 });
    try {
      return await work();
    } finally {
      this.reason = outer;
    }
  }

  /** Plays a whole batch. Throws `Interrupted` if the run is stopped first. Batches may run side by side. */
  async batch<Finds extends Found>(batch: Batch<Finds>): Promise<BatchResult<Finds>> {
    const result = await this.batchSoFar(batch);
    if (result.partial) throw new Interrupted();
    return result;
  }

  /** Plays whole batches side by side, under one progress line. */
  async batches<Finds extends Found>(
    label: string,
    batches: readonly Batch<Finds>[],
  ): Promise<BatchResult<Finds>[]> {
    const done = batches.map(() => 0);
    const total = batches.reduce((sum, batch) => sum + shown(batch, batch.games), 0);
    const failed = new AbortController();
    const signal = AbortSignal.any([this.signal, failed.signal]);
    setMaxListeners(0, signal);
    const playing = batches.map(async (batch, index) => {
      const onStep = (step: Step): void => {
        done[index] = step.done;
        this.report({ label, total, done: done.reduce((sum, games) => sum + games) });
      };
      try {
        return await this.play(batch, signal, onStep);
      } catch (error) {
        // The first error stops the others, and is the one that is reported.
        failed.abort(error);
        return undefined;
      }
    });
    const results = await Promise.all(playing);
    failed.signal.throwIfAborted();
    if (results.some((result) => result?.partial)) throw new Interrupted();
    return results as BatchResult<Finds>[];
  }

  /** Like `batch`, but an interruption gives the games so far, if there are any. */
  batchSoFar<Finds extends Found>(batch: Batch<Finds>): Promise<BatchResult<Finds>> {
    return this.play(batch, this.signal, (step) => this.report(step)) as Promise<BatchResult<Finds>>;
  }

  /** Does one small chunk, outside the checkpoint. */
  async once<Finds extends Found>(
    batch: Pick<Batch<Finds>, "plan" | "deals" | "unlisted">,
    from: number,
    to: number,
  ): Promise<ChunkResult & Finds> {
    const adapted = await this.adapted(batch);
    try {
      return await runOnce(this.executor, adapted, from, to, this.settings, this.signal);
    } catch (error) {
      throw this.signal.aborted ? new Interrupted() : error;
    }
  }

  /** What `carry` last kept under `key`, before a resume too. */
  carried(key: string): unknown {
    return this.ledger.checkpoint.carried[key];
  }

  /** Keeps the state of work whose every round starts from the last, after a round of `milliseconds`. */
  carry(key: string, state: unknown, step: Step, milliseconds: number): void {
    this.ledger.checkpoint.carried[key] = state;
    this.ledger.advanced(milliseconds);
    this.report(step);
  }

  drop(key: string): void {
    delete this.ledger.checkpoint.carried[key];
  }

  /** The CSV that a batch has written to `file`, with its header. */
  readRows(file: string): AsyncIterable<string | Uint8Array> {
    return this.ledger.rows(file).read();
  }

  private report(step: Step): void {
    const { reason } = this;
    this.settings.onProgress?.({ ...step, status: this.executor.status, ...(reason && { reason }) });
  }

  private async adapted<Given extends Pick<Batch, "plan" | "unlisted">>(batch: Given): Promise<Given> {
    const { adapter } = this;
    return adapter === undefined || batch.unlisted
      ? batch
      : { ...batch, plan: await adapter.plan(batch.plan) };
  }

  private async play(given: Batch, signal: AbortSignal, onStep: (step: Step) => void): Promise<BatchResult> {
    const batch = await this.adapted(given);
    const part = batch.unlisted ? undefined : this.register(batch);
    // The games of a run that is killed can then be replayed.
    if (part === 1 && !this.folder?.resumed) this.folder?.update({ parts: this.parts });
    const { progress, rows } = this.restore(batch);
    const { games, label } = batch;
    const report = (): void => {
      const share = Math.min(1, batch.stop?.shareDone?.(progress.tally) ?? 0);
      const done = Math.max(progress.games, Math.floor(share * games));
      onStep({ label, done: shown(batch, done), total: shown(batch, games) });
    };
    const ticker = setInterval(report, PROGRESS_MILLISECONDS);
    let look = lookAfter(batch, Math.max(0, progress.games - 1));
    const isDone = (): boolean => {
      if (progress.games !== look) return progress.games === games;
      look = lookAfter(batch, look);
      return batch.stop?.isDone(progress.tally, progress.games) || progress.games === games;
    };
    let done = isDone();
    try {
      report();
      const job = await loadJob(batch.plan.job);
      const chunks = done ? [] : dispatch(batch, progress.games, this.executor, { ...this.settings, signal });
      for await (const { chunk, result } of chunks) {
        if (result.fatal !== undefined) throw new FaultError(result.fatal, part ?? 0);
        this.add(job, progress, rows, chunk.to - chunk.from, result);
        done = isDone();
        if (done) break;
      }
      report();
    } finally {
      clearInterval(ticker);
    }
    this.partial ||= !done;
    if (progress.games === 0) throw new Interrupted();
    // The caller may add to its own copy.
    const result = { ...structuredClone(progress), partial: !done };
    if (part === undefined) return result;
    if (done) this.parts[part - 1].end = (batch.first ?? 0) + progress.games;
    this.faults.push(...progress.faults.map((fault) => ({ ...fault, part })));
    // Batches that run side by side end in any order.
    this.faults.sort((a, b) => a.part - b.part);
    const listed = batch.deals?.isListed ? batch.deals : undefined;
    this.listed ??= listed;
    const weight = listed?.repeats(Math.ceil(progress.games / batch.plan.tries)).weight;
    this.tallies.push(progress.tally);
    return { ...result, tally: { ...result.tally, weight } };
  }

  /** Records the plan, so that its games can be replayed. Returns its number, from 1. */
  private register({ plan, first = 0, games, deals }: Batch): number {
    this.noteMisfits(plan);
    return this.parts.push({
      game: storable(plan.game),
      seed: plan.seed,
      ...mapPlayers(plan, storable),
      tries: plan.tries,
      end: first + games,
      dealsFile: deals && this.keepDeals(deals),
    });
  }

  /** Keeps a copy of listed deals, and returns its name. */
  private keepDeals(deals: DealList): string {
    const name = `listed-deals-${deals.hash.slice(0, 8)}.txt`;
    if (!this.parts.some(({ dealsFile }) => dealsFile === name)) this.folder?.write(name, deals.pieces());
    return name;
  }

  private noteMisfits(plan: Plan): void {
    const { game } = plan;
    for (const bot of playersOf(plan)) {
      for (const warning of [levelWarning(bot, game), guideWarning(bot, game)])
        if (warning !== undefined) this.note(warning);
    }
  }

  private restore(batch: Batch): { progress: BatchProgress; rows?: RowStore } {
    const { settingNames, batches } = this.ledger.checkpoint;
    const key = keyOf(batch, settingNames);
    const times = (this.timesAsked.get(key) ?? 0) + 1;
    this.timesAsked.set(key, times);
    batches[`${key}-${times}`] ??= noProgress();
    const progress = batches[`${key}-${times}`];
    if (progress.games > batch.games) {
      throw new InputError(
        `the run has already played ${progress.games} games, so it cannot be resumed with fewer.`,
      );
    }
    if (batch.rows === undefined) return { progress };
    const rows = this.ledger.rows(batch.rows.file);
    if (!rows.resume(progress, csvLines([batch.rows.columns]))) {
      this.warn(`${batch.rows.file} has lost rows, so its games are played again.`);
      Object.assign(progress, noProgress());
    }
    Object.assign(progress, rows.append(""));
    return { progress, rows };
  }

  private add(
    job: Job,
    progress: BatchProgress,
    rows: RowStore | undefined,
    games: number,
    result: ChunkResult,
  ): void {
    // The rows go first: if the disk is full, the progress must not count them.
    Object.assign(progress, rows?.append(result.rows));
    mergeTally(progress.tally, result.tally);
    if (result.data !== undefined)
      progress.data = progress.data === undefined ? result.data : job.merge(progress.data, result.data);
    progress.faults.push(...result.faults.slice(0, MOST_LISTED_FAULTS - progress.faults.length));
    progress.games += games;
    this.ledger.advanced(result.milliseconds);
  }
}
