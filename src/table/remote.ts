// A bot or an evaluator in a thread of its own, so that a slow or hung one holds up no other table.
import { type MessagePort, parentPort } from "node:worker_threads";
import { messageOf } from "../core/errors.js";
import { startIsolatedThread, startThread, type Thread } from "../run/isolation/thread.js";
import { packagePath } from "../run/package.js";
import type { BotSpec, GameSpec } from "../run/spec.js";

/** Loading is not a bot's or an evaluator's own work, so it does not count against the time for a move. */
export const LOADING_MS = 60_000;

type Calls = Record<string, (question: never) => unknown>;
type Reply = { readonly answer?: unknown; readonly failure?: string };

/** Called inside the thread. */
export function answerCalls(calls: Calls): void {
  const port = parentPort as MessagePort;
  port.on("message", async ({ name, question }: { name: string; question: never }) => {
    try {
      port.postMessage({ answer: await calls[name](question) });
    } catch (error) {
      port.postMessage({ failure: messageOf(error) });
    }
  });
}

export class Remote<Answered extends Calls> {
  /** Once this is set the thread is gone, and every call gets the same error. */
  failure: string | undefined;
  private readonly thread: Thread;
  private queue: Promise<unknown> = Promise.resolve();
  private settle: ((reply: Reply) => void) | undefined;

  /** `code` is what it will load. A user's file gets a process of its own. */
  constructor(file: "bot-worker" | "analyst-worker", code: readonly (GameSpec | BotSpec)[]) {
    const start = code.some(({ source }) => source.kind === "file") ? startIsolatedThread : startThread;
    this.thread = start<Reply>(
      { entry: packagePath(`dist/src/table/${file}.js`), data: null },
      { onMessage: (reply) => this.settle?.(reply), onDeath: (reason) => this.fail(`it ${reason}`) },
    );
  }

  /** Calls are answered in turn, and the time of each starts with its turn. */
  call<Name extends keyof Answered>(
    name: Name,
    question: Parameters<Answered[Name]>[0],
    timeoutMs: number,
  ): Promise<Awaited<ReturnType<Answered[Name]>>> {
    const answer = this.queue.then(() => this.send({ name, question }, timeoutMs));
    this.queue = answer.catch(() => undefined);
    return answer as Promise<Awaited<ReturnType<Answered[Name]>>>;
  }

  close(): void {
    this.fail("its table was closed");
  }

  private async send(message: object, timeoutMs: number): Promise<unknown> {
    if (this.failure !== undefined) throw new Error(this.failure);
    const timer = setTimeout(() => this.fail(`it took longer than ${timeoutMs / 1000} s`), timeoutMs);
    const { answer, failure } = await new Promise<Reply>((resolve) => {
      this.settle = resolve;
      this.thread.send(message);
    });
    clearTimeout(timer);
    if (failure === undefined) return answer;
    this.fail(failure);
    throw new Error(failure);
  }

  private fail(failure: string): void {
    if (this.failure !== undefined) return;
    this.failure = failure;
    this.settle?.({ failure });
    this.thread.stop();
  }
}
