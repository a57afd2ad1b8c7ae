// What a run keeps on the server. Each run has a BullMQ queue of its own, so a worker can refuse one run and
// serve the others, and all of a run's keys go together.
import type { Redis } from "ioredis";

export const PREFIX = "cardlab";
/** The set of the ids of the runs that want workers. */
export const RUNS = `${PREFIX}-runs`;

/** Holds the run's needs. It lapses if the coordinator dies, and a worker then clears the run away. */
export function leaseKey(run: string): string {
  return `${PREFIX}-lease:${run}`;
}

/** A hash of what each worker last said about the run. */
export function workersKey(run: string): string {
  return `${PREFIX}:${run}:workers`;
}

/** A list of answers that the coordinator has yet to take. */
export function answersKey(run: string): string {
  return `${PREFIX}:${run}:answers`;
}

/** A hash of users' bundled files, by their hashes. */
export function codeKey(run: string): string {
  return `${PREFIX}:${run}:code`;
}

export async function clearRun(redis: Redis, run: string): Promise<void> {
  const match = `${PREFIX}:${run.replace(/[^\w-]/g, "")}:*`;
  await redis.del(leaseKey(run));
  for await (const keys of redis.scanStream({ match, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(...keys);
  }
  await redis.srem(RUNS, run);
}
