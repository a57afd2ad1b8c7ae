// The queue against the local pool, on a server that is started here, on loopback.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { bench } from "../../../src/index.js";
import { packagePath } from "../../../src/run/package.js";
import { ratioRow } from "../ratio.js";
import { type Figure, type Row, rounded } from "../row.js";
import { freePort, SERVER_PROGRAM, serverArguments } from "../server.js";
import { benchWork, cpuSeconds } from "../works.js";

const SIZING = { firstSize: 100_000, seconds: 5 };
const CHUNKS = 5000;
/** Enough games that a chunk's tally is about as large as a full one's. */
const GAMES_A_CHUNK = 100;
/** A core returns a chunk every 0.1 s. */
const CHUNKS_A_CORE = 10;

/** Runs `measure` while a server and two one-thread workers are up. */
async function withQueue(measure: (queue: string) => Promise<Figure[]>): Promise<Figure[]> {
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
    for (const _ of [1, 2]) {
      const worker = spawn(process.execPath, [
        packagePath("dist/src/cli/main.js"),
        "worker",
        "--queue",
        url,
        "--workers",
        "1",
      ]);
      children.push(worker);
      await once(worker.stderr, "data");
      worker.stderr.resume();
    }
    return await measure(url);
  } finally {
    for (const child of children) child.kill("SIGKILL");
  }
}

/** The workers share this machine, so the coordinator is timed by its own CPU: what one core of its own would do. */
async function measureMerging(queue: string): Promise<Figure[]> {
  const before = cpuSeconds();
  await bench({
    game: "golf4",
    bots: ["greedy"],
    games: CHUNKS * GAMES_A_CHUNK,
    chunkSize: GAMES_A_CHUNK,
    queue,
  });
  const value = CHUNKS / (cpuSeconds() - before);
  const detail = `enough for about ${rounded(value / CHUNKS_A_CORE)} cores, an estimate`;
  return [
    { what: "chunks that a coordinator merges in a second of its CPU", value, format: rounded, detail },
  ];
}

export const rows: Row[] = [
  {
    name: "queue",
    measure: (settings) =>
      withQueue(async (queue) => {
        const speed = ratioRow({
          name: "queue",
          what: "two one-thread queue workers, of the local pool of two",
          work: benchWork("scat", "greedy", { ...SIZING, queue }),
          against: benchWork("scat", "greedy", { ...SIZING, workers: 2 }),
          atLeast: 0.85,
        });
        // The workers' CPU is not this process's, so this row always reads the clock.
        return [...(await speed.measure({ ...settings, cpu: false })), ...(await measureMerging(queue))];
      }),
  },
];
