// A bot in a thread of its own, so that a slow or hung one holds up no other table.
import type { Move } from "../core/game.js";
import { startIsolatedThread, startThread, type Thread } from "../run/isolation/thread.js";
import { packagePath } from "../run/package.js";
import { usesSource } from "../run/plan.js";
import type { BotSpec, GameSpec } from "../run/spec.js";
import type { Dealing } from "./scene/watched.js";

/** Starting a thread is not the bot's doing, so it does not count against the time for a move. */
const LOADING_MS = 60_000;

export interface BotJob {
  readonly bot: BotSpec;
  readonly game: GameSpec;
  readonly dealing: Dealing;
  readonly botSeed: number;
}

export interface Question {
  /** All the moves of the game so far. The bot plays the seat whose turn they lead to. */
  readonly moves: readonly Move[];
  /** Whether to ask a new bot, which has no plan left over from advice that was not followed. */
  readonly afresh: boolean;
}

export type Answer = { readonly move?: Move; readonly failure?: string };

export class BotThread {
  private readonly thread: Thread;
  private readonly loaded: Promise<unknown>;
  private settle: ((answer: Answer) => void) | undefined;
  private failure: string | undefined;

  constructor(
    private readonly job: BotJob,
    private readonly timeoutMs: number,
  ) {
    const start = usesSource({ game: job.game, bots: [job.bot] }, "file") ? startIsolatedThread : startThread;
    this.thread = start<Answer>(
      { entry: packagePath("dist/src/table/bot-worker.js"), data: job },
      { onMessage: (answer) => this.settle?.(answer), onDeath: (reason) => this.fail(`it ${reason}`) },
    );
    this.loaded = this.answer(LOADING_MS).catch(() => undefined);
  }

  get label(): string {
    return this.job.bot.label;
  }

  /** After a failure the thread is gone, and every question gets the same error. */
  async choose(question: Question): Promise<Move> {
    await this.loaded;
    if (this.failure !== undefined) throw new Error(this.failure);
    this.thread.send(question);
    return (await this.answer(this.timeoutMs)).move as Move;
  }

  close(): void {
    this.fail("its table was closed");
  }

  private async answer(timeoutMs: number): Promise<Answer> {
    const timer = setTimeout(() => this.fail(`it took longer than ${timeoutMs / 1000} s`), timeoutMs);
    const answer = await new Promise<Answer>((resolve) => {
      this.settle = resolve;
    });
    clearTimeout(timer);
    if (answer.failure === undefined) return answer;
    this.fail(answer.failure);
    throw new Error(answer.failure);
  }

  private fail(failure: string): void {
    if (this.failure !== undefined) return;
    this.failure = failure;
    this.settle?.({ failure });
    this.thread.stop();
  }
}
