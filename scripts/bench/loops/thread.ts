// Times one loop of this folder, once V8 has compiled it.
import { parentPort, workerData } from "node:worker_threads";

const WARM_UP_SHARE = 0.02;
const WARM_UP_RUNS = 20;

const { loop, given, size, cpu } = workerData;
const { default: run } = await import(`./${loop}.js`);

function seconds(): number {
  const { user, system } = process.cpuUsage();
  return cpu ? (user + system) / 1e6 : performance.now() / 1e3;
}

// Many short calls, so that the function is compiled whole and not only from inside its loop.
for (let index = 0; index < WARM_UP_RUNS; index++) await run(Math.ceil(size * WARM_UP_SHARE), given);
const before = seconds();
await run(size, given);
parentPort?.postMessage(seconds() - before);
