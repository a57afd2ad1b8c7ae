// The queue against the local pool, on a server that is started here, on loopback.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { bench } from "../../../src/index.js";
import { packagePath } from "../../../src/run/package.js";
import { ratioRow } from "../ratio.js";
import { type Figure, percent, type Row, rounded } from "../row.js";
import { freePort, SERVER_PROGRAM, serverArguments } from "../server.js";
import { benchWork, cpuSeconds } from "../works.js";

const SIZING = { firstSize: 100_000, seconds: 5 };
const FLEET_PROGRAM = fileURLToPath(new URL("../simulated-fleet.js", import.meta.url));
const FLEET = { machines: 20, threads: 64, gamesASecond: 5000 };
/** Chunks start at one game, and take this long to reach their full size. */
const RAMP_SECONDS = 20;
const MEASURED_SECONDS = 30;

/** Runs `measure` while a server is up, and a Node process for each list of arguments that `workers` gives. */
async function withQueue(
  workers: (queue: string) => string[][],
  measure: (queue: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  if (SERVER_PROGRAM === undefined) {
    console.error("Skipped the queue: install valkey-server or redis-server to measure it.");
    return [];
  }
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const server = spawn(SERVER_PROGRAM, serverArguments(port));
  const children: ChildProcess[] = [server];
  try {
    await new Promise((resolve) =>
      server.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve(text)),
    );
    for (const args of workers(url)) {
      const worker = spawn(process.execPath, args);
      children.push(worker);
      await once(worker.stderr, "data");
      worker.stderr.resume();
    }
    return await measure(url);
  } finally {
    for (const child of children) child.kill("SIGKILL");
  }
}

function twoWorkers(queue: string): string[][] {
  const args = [packagePath("dist/src/cli.js"), "worker", "--queue", queue, "--workers", "1"];
  return [args, args];
}

/** How many of a simulated fleet's threads a real coordinator and a real server keep busy. */
async function measureFleet(queue: string): Promise<Figure[]> {
  const marks: { seconds: number; cpu: number; done: number }[] = [];
  const started = performance.now();
  await bench({
    game: "golf4",
    bots: ["greedy"],
    games: 1e9,
    queue,
    signal: AbortSignal.timeout(1000 * (RAMP_SECONDS + MEASURED_SECONDS)),
    onProgress({ done }) {
      const seconds = (performance.now() - started) / 1000;
      // Results come in waves, so only a mark at which one has just come is kept.
      if (seconds > RAMP_SECONDS && done !== marks.at(-1)?.done)
        marks.push({ seconds, cpu: cpuSeconds(), done });
    },
  });
  const [first, last] = [marks[1], marks[marks.length - 1]];
  const seconds = last.seconds - first.seconds;
  const value = (last.done - first.done) / seconds / FLEET.gamesASecond;
  const detail = `of ${rounded(FLEET.machines * FLEET.threads)}, with ${percent((last.cpu - first.cpu) / seconds)} of a core`;
  return [
    { what: "simulated cores that one coordinator feeds", value, format: rounded, atLeast: 1000, detail },
  ];
}

export const rows: Row[] = [
  {
    name: "queue",
    measure: (settings) =>
      withQueue(twoWorkers, (queue) =>
        ratioRow({
          name: "queue",
          what: "two one-thread queue workers, of the local pool of two",
          work: benchWork("scat", "greedy", { ...SIZING, queue }),
          against: benchWork("scat", "greedy", { ...SIZING, workers: 2 }),
          atLeast: 0.85,
          // The workers' CPU is not this process's, so this row always reads the clock.
        }).measure({ ...settings, cpu: false }),
      ),
  },
  {
    name: "fleet",
    measure: () => withQueue((queue) => [[FLEET_PROGRAM, queue, JSON.stringify(FLEET)]], measureFleet),
  },
];
