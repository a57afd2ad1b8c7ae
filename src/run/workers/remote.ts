// A module in a thread of its own, which keeps its state from call to call, and so is not started again if it dies.
import { oneAtATime, type Pool, unwrap } from "./pool.js";
import { ProcessPool } from "./process-pool.js";
import { ThreadPool } from "./thread-pool.js";

type Calls = Record<string, (question: never) => unknown>;

/** The message completes a sentence that begins with the name of the code that the remote ran. */
class RemoteDeath extends Error {}

export class Remote<Answered extends Calls> {
  /** Once this is set, every call fails with it. */
  death: Error | undefined;
  private readonly pool: Pool;
  private readonly inTurn = oneAtATime();

  /** `module` and `quiet` are as in a `Call`. A user's file must be `isolated`, in a process of its own. */
  constructor(
    private readonly module: string,
    private readonly options: { readonly isolated?: boolean; readonly quiet?: boolean } = {},
  ) {
    this.pool = options.isolated ? new ProcessPool(1) : new ThreadPool(1);
  }

  /** Calls are made in turn, and the time of each starts with its turn. One that overruns ends the remote. */
  callWithin<Name extends keyof Answered & string>(
    seconds: number,
    name: Name,
    question: Parameters<Answered[Name]>[0],
  ): Promise<Awaited<ReturnType<Answered[Name]>>> {
    return this.inTurn(async () => {
      if (this.death !== undefined) throw this.death;
      const timer = setTimeout(() => this.close(`took longer than ${seconds} s`), 1000 * seconds);
      const reply = await this.pool.call({ module: this.module, name, question, quiet: this.options.quiet });
      clearTimeout(timer);
      if (!("died" in reply)) return unwrap(reply) as Awaited<ReturnType<Answered[Name]>>;
      void this.close(reply.died);
      throw this.death;
    }) as Promise<Awaited<ReturnType<Answered[Name]>>>;
  }

  close(reason = "was closed"): Promise<void> {
    this.death ??= new RemoteDeath(reason);
    return this.pool.close();
  }
}

/** Tries something once in a spare remote, and says what went wrong, if anything did. Its `attempt` does the same. */
export async function trial(
  module: string,
  question: unknown,
  seconds: number,
  isolated = true,
): Promise<string | undefined> {
  const remote = new Remote<{ attempt(question: unknown): string | undefined }>(module, {
    isolated,
    quiet: true,
  });
  try {
    return await remote.callWithin(seconds, "attempt", question);
  } catch (error) {
    if (error instanceof RemoteDeath) return error.message;
    throw error;
  } finally {
    void remote.close();
  }
}
