// The queue against the local pool, on a server that is started here, on loopback.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { bench } from "../../../src/index.js";
import { entryPath } from "../../../src/run/package.js";
import { ratioRow } from "../ratio.js";
import { type Figure, percent, type Row, rounded } from "../row.js";
import { freePort, SERVER_PROGRAM, serverArguments } from "../server.js";
import { benchWork, cpuSeconds } from "../works.js";

const SIZING = { firstSize: 100_000, seconds: 5 };
const FLEET_PROGRAM = fileURLToPath(new URL("../simulated-fleet.js", import.meta.url));
/** Chunks start at one game, so the count waits until they have reached their full size. */
const FLEET = { machines: 20, threads: 64, gamesASecond: 5000, warmUp: 15, seconds: 20 };

/** Runs `measure` while a server is up, and a Node process for each list of arguments that `workers` gives. */
async function withQueue(
  workers: (queue: string) => string[][],
  measure: (queue: string, worker: ChildProcess) => Promise<Figure[]>,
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
    return await measure(url, children[1]);
  } finally {
    for (const child of children) child.kill("SIGKILL");
  }
}

function twoWorkers(queue: string): string[][] {
  const args = [entryPath("cli"), "worker", "--queue", queue, "--workers", "1"];
  return [args, args];
}

/** How many of a simulated fleet's threads a real coordinator and a real server keep busy. */
async function measureFleet(queue: string, fleet: ChildProcess): Promise<Figure[]> {
  const counted = new AbortController();
  const before = cpuSeconds();
  const run = bench({ game: "golf4", bots: ["greedy"], games: 1e9, queue, signal: counted.signal });
  const [busy] = await once(fleet.stdout as Readable, "data");
  const load = (cpuSeconds() - before) / (FLEET.warmUp + FLEET.seconds);
  counted.abort();
  await run;
  const detail = `of ${rounded(FLEET.machines * FLEET.threads)}, with ${percent(load)} of a core`;
  return [
    {
      what: "simulated cores that one coordinator feeds",
      value: Number(busy),
      format: rounded,
      atLeast: 1000,
      detail,
    },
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
