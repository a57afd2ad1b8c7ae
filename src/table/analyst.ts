// Works out hints, reviews and advice, in a thread for each game.
import { messageOf } from "../core/errors.js";
import type { GameSpec, WeightsSpec } from "../run/spec.js";
import { Remote } from "../run/workers/remote.js";
import type { AnalystCalls } from "./analyst-worker.js";
import { LIMITS, LOADING_SECONDS } from "./limits.js";
import { Refusal, UNAVAILABLE } from "./refusal.js";

/** A review prices every choice of a game, so it gets the time of this many moves. */
const REVIEW_MOVES = 10;

export class Analyst {
  private readonly threads = new Map<string, Remote<AnalystCalls>>();
  private waiting = 0;
  private closed = false;

  constructor(
    private readonly timeoutMs: number,
    private readonly warn: (message: string) => void,
  ) {}

  async ask<Name extends Exclude<keyof AnalystCalls, "load">>(
    { spec: game, weights }: { readonly spec: GameSpec; readonly weights?: WeightsSpec },
    name: Name,
    question: Parameters<AnalystCalls[Name]>[0],
  ): Promise<Awaited<ReturnType<AnalystCalls[Name]>>> {
    if (this.closed || this.waiting >= LIMITS.analyses)
      throw new Refusal(UNAVAILABLE, "The server is busy. Try again.");
    const thread = this.threadFor(game);
    this.waiting++;
    try {
      const [, answer] = await Promise.all([
        thread.callWithin(LOADING_SECONDS, "load", { game, weights }),
        thread.callWithin((this.timeoutMs / 1000) * (name === "review" ? REVIEW_MOVES : 1), name, question),
      ]);
      return answer;
    } catch (error) {
      if (!this.closed) this.warn(`the evaluator of ${game.name} gave no answer: ${messageOf(error)}`);
      throw new Refusal(UNAVAILABLE, "The chances could not be worked out. The server's terminal says why.");
    } finally {
      this.waiting--;
    }
  }

  close(): void {
    this.closed = true;
    for (const thread of this.threads.values()) void thread.close();
  }

  private threadFor(game: GameSpec): Remote<AnalystCalls> {
    const kept = this.threads.get(game.name);
    const thread =
      kept !== undefined && kept.death === undefined
        ? kept
        : new Remote<AnalystCalls>("table/analyst-worker", { isolated: game.source.kind === "file" });
    this.threads.set(game.name, thread);
    return thread;
  }
}
