// Cuts a batch into chunks, keeps the executor busy, and hands the results back in game order.
import { setMaxListeners } from "node:events";
import type { Batch } from "../batch.js";
import type { Chunk, ChunkResult, Executor, FaultPolicy, Found } from "../plan.js";

/** Long enough that passing a chunk costs little, and short enough that a stop loses little. */
const CHUNK_MILLISECONDS = 100;
/** On a large fleet chunks grow, so that about this many come back in a second, however many threads play. */
const CHUNKS_A_SECOND = 250;
const GROWTH = 4;
/** These bound a chunk's memory: its rows, and its listed deals. */
const ROW_CHARACTERS = 400_000;
const MOST_LISTED_GAMES = 2000;
/** For each worker: chunks being played or waiting to be, and chunks not yet handed back. */
const IN_FLIGHT = 2;
const WINDOW = 16;

interface DispatchOptions extends FaultPolicy {
  /** Games in a chunk. By default chunks are sized by how long they take. */
  readonly chunkSize?: number;
  readonly signal: AbortSignal;
}

interface Sent {
  readonly chunk: Chunk;
  outcome?: { result: ChunkResult } | { error: unknown };
}

/** The first look after `games`, or infinity for a batch without a stop rule. */
export function lookAfter({ stop, unit = 1 }: Batch, games: number): number {
  let look = 0;
  while (stop !== undefined && look <= games)
    look = Math.max(look + unit, Math.ceil(stop.nextLook(look) / unit) * unit);
  return stop === undefined ? Number.POSITIVE_INFINITY : look;
}

export function chunkOf(
  batch: Pick<Batch, "plan" | "deals" | "items">,
  from: number,
  to: number,
  policy: FaultPolicy,
): Chunk {
  const { plan } = batch;
  const deals = batch.deals?.slice(Math.floor(from / plan.tries), Math.ceil(to / plan.tries));
  const items = batch.items?.slice(from, to);
  return { plan, from, to, deals, items, onFault: policy.onFault, moveTimeout: policy.moveTimeout };
}

/** How long a chunk should take when `threads` are playing. */
export function chunkMilliseconds(threads: number): number {
  return Math.max(CHUNK_MILLISECONDS, (1000 * threads) / CHUNKS_A_SECOND);
}

/** Does one chunk, outside any checkpoint. With `fatal`, the result has no data. */
export function runOnce<Finds extends Found>(
  executor: Executor,
  batch: Pick<Batch<Finds>, "plan" | "deals">,
  from: number,
  to: number,
  policy: FaultPolicy,
  signal = new AbortController().signal,
): Promise<ChunkResult & Finds> {
  return executor.run(chunkOf(batch, from, to, policy), signal) as Promise<ChunkResult & Finds>;
}

function nextSize(chunk: Chunk, result: ChunkResult, threads: number, gamesLeft: number): number {
  const games = chunk.to - chunk.from;
  // Near the end long chunks would leave threads idle, so each gets no more than its share of what is left.
  const share = Math.max(CHUNK_MILLISECONDS / result.milliseconds, gamesLeft / threads / games);
  const byTime = Math.min(chunkMilliseconds(threads) / result.milliseconds, share);
  const byRows = ROW_CHARACTERS / result.rows.length;
  return Math.min(
    games * Math.min(GROWTH, byTime, byRows),
    (chunk.deals ?? chunk.items) ? MOST_LISTED_GAMES * chunk.plan.tries : Infinity,
  );
}

/** Plays the batch on from `done` games. Ends early, without an error, when `signal` is aborted. */
export async function* dispatch(
  batch: Batch,
  done: number,
  executor: Executor,
  options: DispatchOptions,
): AsyncGenerator<{ chunk: Chunk; result: ChunkResult }> {
  const { first = 0, games, unit = 1 } = batch;
  const { signal } = options;
  const unwanted = new AbortController();
  setMaxListeners(0, unwanted.signal);
  const sent: Sent[] = [];
  let next = done;
  let look = lookAfter(batch, next);
  let size = options.chunkSize ?? unit;
  let running = 0;
  let wake = (): void => undefined;

  const send = (): void => {
    if (next === look) look = lookAfter(batch, next);
    const to = Math.min(games, look, next + Math.max(1, Math.floor(size / unit)) * unit);
    const entry: Sent = { chunk: chunkOf(batch, first + next, first + to, options) };
    next = to;
    sent.push(entry);
    running++;
    const settle = (outcome: Sent["outcome"]): void => {
      entry.outcome = outcome;
      running--;
      wake();
    };
    executor.run(entry.chunk, unwanted.signal).then(
      (result) => {
        size =
          options.chunkSize ?? nextSize(entry.chunk, result, Math.max(1, executor.capacity), games - next);
        settle({ result });
      },
      (error) => settle({ error }),
    );
  };

  const onAbort = (): void => wake();
  signal.addEventListener("abort", onAbort);
  // An executor's capacity can rise while nothing comes back.
  const poll = setInterval(() => wake(), CHUNK_MILLISECONDS);
  try {
    while (!signal.aborted && (next < games || sent.length > 0)) {
      const workers = Math.max(1, executor.capacity);
      while (next < games && running < IN_FLIGHT * workers && sent.length < WINDOW * workers) send();
      const { chunk, outcome } = sent[0];
      if (outcome === undefined) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      if ("error" in outcome) throw outcome.error;
      sent.shift();
      yield { chunk, result: outcome.result };
      // Settled promises keep a result reachable for long enough that its rows would pile up in the old heap.
      Object.assign(outcome.result, { rows: "", data: undefined });
    }
  } finally {
    clearInterval(poll);
    signal.removeEventListener("abort", onAbort);
    unwanted.abort();
  }
}
