// What a worker agrees to run.
import type { Redis } from "ioredis";
import { messageOf } from "../../core/errors.js";
import { hashOfCode } from "../load/entries.js";
import { restoreSource } from "../load/restore.js";
import { loadWeights } from "../load/weights.js";
import { type Chunk, mapPlayers, playersOf } from "../plan.js";
import type { BotSpec, FileSource, GameSpec, Source } from "../spec.js";
import { codeKey } from "./keys.js";
import { bundleSchema, chunkSchema, type Needs, readMessage } from "./messages.js";

/** Why this worker cannot serve a run with these needs, if it cannot. */
export function refusalOf(needs: Needs | undefined, engine: string, allowCode: boolean): string | undefined {
  if (needs?.engine !== engine) {
    return `its engine is ${engine}, and the run's is ${needs?.engine ?? "another"}. Install the same cardlab on every machine.`;
  }
  if (needs.code.length > 0 && !allowCode)
    return `${needs.code[0]} is a user's code, and the worker was not started with --allow-code.`;
  try {
    for (const weights of needs.weights) loadWeights(weights);
    return undefined;
  } catch (error) {
    return `it has other weights: ${messageOf(error)}`;
  }
}

/** The chunk cannot be played yet. The coordinator will offer it again. */
export class NotNow extends Error {}

/** Turns a run's jobs back into chunks that can be played. */
export class Unpacker {
  private readonly sources = new Map<string, Source>();

  constructor(
    private readonly redis: Redis,
    private readonly run: string,
    private readonly allowCode: boolean,
  ) {}

  async unpack(data: unknown): Promise<Chunk> {
    const chunk = chunkSchema.parse(data);
    const { plan } = chunk;
    const ready = new Map<BotSpec, BotSpec>();
    for (const bot of playersOf(plan)) ready.set(bot, await this.withCode(bot));
    const players = mapPlayers(plan, (bot) => ready.get(bot) as BotSpec);
    return { ...chunk, plan: { ...plan, game: await this.withCode(plan.game), ...players } };
  }

  private async withCode<Spec extends GameSpec | BotSpec>(given: Spec): Promise<Spec> {
    const spec =
      "policy" in given && given.policy ? { ...given, policy: await this.withCode(given.policy) } : given;
    const { source } = spec;
    if (source.kind === "bundled") return spec;
    // The run's needs have grown since this worker read them, and it is about to refuse.
    if (!this.allowCode) throw new NotNow();
    const key = JSON.stringify(source);
    const runnable =
      this.sources.get(key) ??
      (await (source.kind === "file" ? this.fetch(source) : restoreSource(source, true)));
    this.sources.set(key, runnable);
    return { ...spec, source: runnable };
  }

  private async fetch(source: FileSource): Promise<FileSource> {
    const bundle = readMessage(bundleSchema, await this.redis.hget(codeKey(this.run), source.hash));
    if (bundle === undefined || hashOfCode(bundle.code) !== source.hash) throw new NotNow();
    return { ...source, bundle };
  }
}
