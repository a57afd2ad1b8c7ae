// Code under check runs only in workers, so that a hang or an exit is a finding like any other.
import { Interrupted } from "../../run/batch.js";
import { runOnce } from "../../run/executors/dispatch.js";
import { PoolExecutor } from "../../run/executors/pool.js";
import type { RunOptions, RunSettings } from "../../run/options.js";
import type { ChunkResult, Found, JobOptions, Plan } from "../../run/plan.js";

export type Send = <Finds extends Found>(
  plan: Plan<JobOptions, Finds>,
  from: number,
  to: number,
) => Promise<ChunkResult & Finds>;

export class Inspector {
  constructor(
    readonly settings: RunSettings,
    private readonly hooks: Pick<RunOptions, "signal" | "onProgress">,
  ) {}

  /** Lends `work` a worker that has played nothing yet. `total` is how many games it expects to send. */
  async withFreshWorker<Result>(
    label: string,
    total: number,
    work: (send: Send) => Promise<Result>,
  ): Promise<Result> {
    const { settings } = this;
    const { onProgress, signal = new AbortController().signal } = this.hooks;
    const executor = new PoolExecutor(1, { fresh: true });
    let done = 0;
    try {
      return await work((plan, from, to) => {
        onProgress?.({ label, done, total, status: executor.status });
        done += to - from;
        return runOnce(executor, { plan }, from, to, settings, signal);
      });
    } catch (error) {
      throw signal.aborted ? new Interrupted() : error;
    } finally {
      await executor.close();
    }
  }
}
