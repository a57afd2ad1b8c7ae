// Many queue workers in one process. They talk to the server as real ones do, but a thread only waits for as long
// as its chunk would take, and answers with the tally of one small real chunk. After `warmUp` seconds it
// counts the busy threads for `seconds`, and prints their mean.
import { setTimeout as sleep } from "node:timers/promises";
import { runChunk } from "../../src/run/jobs/job.js";
import type { Chunk, ChunkResult, Executor } from "../../src/run/plan.js";
import { parseAddress } from "../../src/run/queue/address.js";
import { serve } from "../../src/run/queue/serve.js";

/** Enough games that a tally is about as large as a full chunk's. */
const SAMPLE_GAMES = 1000;
const COUNTS = 200;

const [queue, fleet] = process.argv.slice(2);
const { machines, threads, gamesASecond, warmUp, seconds }: Record<string, number> = JSON.parse(fleet);
let sample: Promise<ChunkResult> | undefined;
/** For each machine, when each of its threads will next be free. */
const schedules: number[][] = [];

function simulatedPool(capacity: number): Executor {
  const freeAt = Array.from({ length: capacity }, () => 0);
  schedules.push(freeAt);
  return {
    capacity,
    status: "simulated",
    async run(chunk: Chunk): Promise<ChunkResult> {
      sample ??= runChunk({ ...chunk, from: 0, to: SAMPLE_GAMES });
      const milliseconds = (1000 * (chunk.to - chunk.from)) / gamesASecond;
      const thread = freeAt.indexOf(Math.min(...freeAt));
      freeAt[thread] = Math.max(freeAt[thread], performance.now()) + milliseconds;
      await sleep(freeAt[thread] - performance.now());
      return { ...(await sample), milliseconds };
    },
    close: async () => undefined,
  };
}

const options = { address: parseAddress(queue), workers: threads, allowCode: false, log: console.error };
for (let machine = 0; machine < machines; machine++)
  void serve({ ...options, signal: new AbortController().signal }, simulatedPool);

await sleep(1000 * warmUp);
let busy = 0;
for (let count = 0; count < COUNTS; count++) {
  await sleep((1000 * seconds) / COUNTS);
  const now = performance.now();
  busy += schedules.flat().filter((freeAt) => freeAt > now).length;
}
console.log(busy / COUNTS);
