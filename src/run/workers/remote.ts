// Calls the functions of a module that runs elsewhere, so that it can hang or die without taking cardlab with it.
import { InputError } from "../../core/errors.js";
import { RunError } from "../fault.js";
import { entryPath } from "../package.js";
import { type Isolation, startProcess } from "./process.js";
import { type Channel, type Reply, startThread } from "./thread.js";

type Calls = Record<string, (question: never) => unknown>;
type Answer<Call extends Calls[string]> = Promise<Awaited<ReturnType<Call>>>;

/** The remote is gone. The message completes a sentence that begins with the name of the code that it ran. */
export class RemoteDeath extends Error {
  override name = "RemoteDeath";
}

export interface RemoteOptions {
  /** Gives it a process of its own, as a user's file needs. Without this it has a thread. */
  readonly isolated?: Isolation | boolean;
  /** Drops what it prints, which otherwise goes to standard error: standard output is for results. */
  readonly quiet?: boolean;
}

export class Remote<Answered extends Calls> {
  /** Once this is set, every call fails with it. */
  death: RemoteDeath | undefined;
  private readonly channel: Channel;
  private readonly waiting = new Map<number, (reply: Reply | RemoteDeath) => void>();
  private calls = 0;
  private turn: Promise<unknown> = Promise.resolve();

  /** `module` is a file under `src/`, named `*-worker` or `*-calls` so that it is built. It exports `calls`. */
  constructor(module: string, { isolated = false, quiet = false }: RemoteOptions = {}) {
    const start = { module: entryPath(module), quiet };
    const hear = (reply: Reply): void =>
      "died" in reply ? void this.close(reply.died) : this.waiting.get(reply.id)?.(reply);
    this.channel = isolated
      ? startProcess(start, hear, isolated === true ? {} : isolated)
      : startThread(start, hear);
  }

  async call<Name extends keyof Answered & string>(
    name: Name,
    question: Parameters<Answered[Name]>[0],
  ): Answer<Answered[Name]> {
    if (this.death !== undefined) throw this.death;
    const id = this.calls++;
    const reply = await new Promise<Reply | RemoteDeath>((resolve) => {
      this.waiting.set(id, resolve);
      this.channel.send({ id, name, question });
    });
    this.waiting.delete(id);
    if (reply instanceof RemoteDeath) throw reply;
    if ("error" in reply) throw new (reply.isBadInput ? InputError : RunError)(reply.error);
    return (reply as { answer: unknown }).answer as Awaited<ReturnType<Answered[Name]>>;
  }

  /** Such calls are made in turn, and the time of each starts with its turn. One that overruns ends the remote. */
  callWithin<Name extends keyof Answered & string>(
    seconds: number,
    name: Name,
    question: Parameters<Answered[Name]>[0],
  ): Answer<Answered[Name]> {
    const answer = this.turn.then(() => {
      const timer = setTimeout(() => this.close(`took longer than ${seconds} s`), 1000 * seconds);
      return this.call(name, question).finally(() => clearTimeout(timer));
    });
    this.turn = answer.catch(() => undefined);
    return answer as Answer<Answered[Name]>;
  }

  close(reason = "was closed"): Promise<unknown> {
    this.death ??= new RemoteDeath(reason);
    for (const settle of this.waiting.values()) settle(this.death);
    return this.channel.stop();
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
