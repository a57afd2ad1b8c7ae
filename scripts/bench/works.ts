// The kinds of work that rows compare.
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { rulesOf } from "../../src/core/game.js";
import { GAMES } from "../../src/games/index.js";
import { type BenchOptions, bench } from "../../src/index.js";
import type { Timed, Work } from "./ratio.js";
import type { Settings } from "./row.js";

const PRODUCT_SECONDS = 2;
const LOOP_SECONDS = 0.5;
const MICROSECONDS = 1e6;

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS;
}

/** A run's own time, or with `--cpu` all the CPU that it took, starting its pool included. */
export async function timed(settings: Settings, run: () => Promise<Timed>): Promise<Timed> {
  const before = cpuSeconds();
  const { count, seconds } = await run();
  return { count, seconds: settings.cpu ? cpuSeconds() - before : seconds };
}

export async function inScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "cardlab-bench-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

interface BenchWorkOptions extends Partial<BenchOptions>, Partial<Pick<Work, "seconds" | "firstSize">> {}

/** The library's `bench`, by default on one worker. It counts games of Scoundrel, and rounds of the others. */
export function benchWork(game: string, bot: string, options: BenchWorkOptions = {}): Work {
  const { seconds = PRODUCT_SECONDS, firstSize = 2000, ...rest } = options;
  return {
    unit: game === "scoundrel" ? "games" : "rounds",
    seconds,
    firstSize,
    run: (games, seed, settings) =>
      timed(settings, async () => {
        const result = await bench({ game, bots: [bot], workers: 1, games, seed, ...rest });
        return { count: result.results[0].rounds, seconds: result.seconds };
      }),
  };
}

/** A file of loops/, in a thread of its own, where no other code has shaped what V8 makes of it. */
export function loopWork(loop: string, unit: string, firstSize: number, given?: number): Work {
  return {
    unit,
    seconds: LOOP_SECONDS,
    firstSize,
    async run(size, _seed, { cpu }) {
      const worker = new Worker(new URL("loops/thread.js", import.meta.url), {
        workerData: { loop, given, size, cpu },
        env: { ...process.env, NODE_ENV: "production" },
      });
      const [[seconds]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
      return { count: size, seconds };
    },
  };
}

/** The yardstick: seed a generator and shuffle this game's deck, and nothing else. */
export function dealOnly(name: string): Work {
  const game = GAMES.find((each) => each.name === name);
  if (game === undefined) throw new Error(`there is no game called ${name}`);
  return loopWork("deal-only", "deals", 500_000, game.deck(rulesOf(game)).length);
}
