// The games in some files of logs, each once. An app that saves as it goes, or sends a file twice, leaves several logs
// of one game. To find them, the files are gone through twice, and a few numbers are kept for each log.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { InputError } from "../../core/errors.js";
import { deriveSeed } from "../../core/random.js";
import { type LogText, logTexts } from "./files.js";
import { LogOpener, type OpenedLog, type UsualRules } from "./opener.js";

const MOST_GAMES = 5_000_000;

/** What many logs have in common. Equal heads are one object. */
export type LogHead = Pick<OpenedLog, "game" | "rules" | "player">;

export type ListedLog =
  | {
      readonly log: LogText;
      readonly head: LogHead;
      /** Whether another game had the same deal, which no shuffle would give. */
      readonly repeatsDeal: boolean;
    }
  | { readonly log: LogText; readonly cause: string };

/** 53 bits for a text, or for `earlier` followed by it. */
function fingerprint(text: string, earlier = 0): number {
  let print = deriveSeed(earlier, text.length);
  for (let place = 0; place < text.length; place++) print = deriveSeed(print, text.charCodeAt(place));
  return print;
}

function headKey({ game, player, rules }: LogHead): string {
  return JSON.stringify([game.name, player, rules]);
}

/** For each of a log's steps, a fingerprint of the log as far as that. */
function beginnings(opened: OpenedLog, steps: readonly string[]): number[] {
  let print = fingerprint(headKey(opened));
  return steps.map((step) => {
    print = fingerprint(step, print);
    return print;
  });
}

/** Logs are numbered from 0, through all the files. */
export class LogSet {
  /** How many logs are of a game that another log gives in full. */
  copies = 0;
  /** Of all the logs' texts. */
  digest = "";
  readonly files: readonly string[];
  private readonly opener: LogOpener;
  /** By log. One that cannot be opened has none. */
  private readonly heads: (LogHead | undefined)[] = [];
  /** By log: a longer one is worth more, and of two equal ones, the one that ends in resigning. A copy has 0. */
  private readonly worths: number[] = [];
  /** By log: fingerprints of its first step, and of its deal (or 0). */
  private readonly openings: number[] = [];
  private readonly deals: number[] = [];
  /** By file: how many logs there are up to its end. An app may still be adding to it. */
  private readonly ends: number[] = [];
  private readonly causes = new Map<number, string>();
  /** The fingerprints of the deals that games share, and of those games' first steps. */
  private readonly repeated = new Set<number>();

  private constructor(files: readonly string[], usual: UsualRules) {
    this.files = [...new Map(files.map((file) => [resolve(file), file])).values()];
    this.opener = new LogOpener(usual);
  }

  static async read(files: readonly string[], usual: UsualRules = {}): Promise<LogSet> {
    const set = new LogSet(files, usual);
    await set.dropBeginnings(await set.survey());
    set.findRepeatedDeals();
    return set;
  }

  /** How many `logs` gives. */
  get size(): number {
    return this.heads.length - this.copies;
  }

  /** The head of each game, in order. It reads no file. */
  *games(): Generator<LogHead> {
    for (const [index, head] of this.heads.entries()) if (head && this.worths[index] > 0) yield head;
  }

  /** All but the copies, in order. */
  *logs(): Generator<ListedLog> {
    for (const [index, log] of this.texts()) {
      const head = this.heads[index];
      if (head === undefined) yield { log: { ...log, text: "" }, cause: this.causes.get(index) as string };
      else if (this.worths[index] > 0)
        yield { log, head, repeatsDeal: this.repeated.has(this.deals[index] || this.openings[index]) };
    }
  }

  private *texts(): Generator<[number, LogText]> {
    let index = 0;
    for (const [place, file] of this.files.entries()) {
      for (const log of logTexts(file)) {
        if (index === this.ends[place]) break;
        yield [index++, log];
      }
      if (index < this.ends[place])
        throw new InputError(`${file} changed while it was being read. Work on a copy.`);
      this.ends[place] = index;
    }
  }

  private drop(index: number): void {
    if (this.worths[index] > 0) this.copies++;
    this.worths[index] = 0;
  }

  /** Of the logs that share `key`, only one is kept. */
  private contest(holders: Map<number, number>, key: number, index: number): void {
    const holder = holders.get(key);
    const wins = holder === undefined || this.worths[index] > this.worths[holder];
    if (holder !== undefined) this.drop(wins ? holder : index);
    if (wins) holders.set(key, index);
  }

  /** Opens every log. Returns those that have no id, by their fingerprints. */
  private async survey(): Promise<Map<number, number>> {
    const [named, unnamed] = [new Map<number, number>(), new Map<number, number>()];
    const heads = new Map<string, LogHead>();
    const causes = new Map<string, string>();
    const hash = createHash("sha256");
    for (const [index, log] of this.texts()) {
      if (index === MOST_GAMES)
        throw new InputError(`at most ${MOST_GAMES.toLocaleString("en-US")} logs can be read at once.`);
      hash.update(`${log.text}\n`);
      this.heads[index] = undefined;
      this.worths[index] = this.openings[index] = this.deals[index] = 0;
      try {
        const opened = await this.opener.open(log);
        const { game, rules, player, part, id } = opened;
        const steps = part.steps(opened.log);
        const deal = part.dealKey?.(opened.log);
        const head = heads.get(headKey(opened)) ?? { game, rules, player };
        heads.set(headKey(head), head);
        this.heads[index] = head;
        this.worths[index] = 2 * steps.length + Number(opened.resigned);
        this.openings[index] = fingerprint(game.name + steps[0]);
        this.deals[index] = deal === undefined ? 0 : fingerprint(game.name + deal);
        if (id === undefined) this.contest(unnamed, beginnings(opened, steps)[steps.length - 1], index);
        else this.contest(named, fingerprint(JSON.stringify([game.name, player, id])), index);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // A million logs with one fault keep one message.
        if (!causes.has(error.message)) causes.set(error.message, error.message);
        this.causes.set(index, causes.get(error.message) as string);
      }
    }
    if (heads.size > 0) this.opener.checkSwitches([...heads.values()].map(({ game }) => game));
    this.digest = hash.digest("hex");
    return unnamed;
  }

  /** Drops each log without an id that begins another. */
  private async dropBeginnings(unnamed: ReadonlyMap<number, number>): Promise<void> {
    if (unnamed.size === 0) return;
    for (const [index, log] of this.texts()) {
      if (this.worths[index] === 0) continue;
      const opened = await this.opener.open(log);
      for (const print of beginnings(opened, opened.part.steps(opened.log))) {
        const other = unnamed.get(print);
        if (other !== undefined && other !== index) this.drop(other);
      }
    }
  }

  /** A game that ended too soon to show its deal is known by its opening. */
  private findRepeatedDeals(): void {
    const met = new Set<number>();
    for (const [index, deal] of this.deals.entries()) {
      if (deal === 0 || this.worths[index] === 0) continue;
      if (met.has(deal)) this.repeated.add(deal).add(this.openings[index]);
      met.add(deal);
    }
  }
}

/** A sentence about names that may be one person's, if there are any. */
export function noteOnNames(names: Iterable<string>): string[] {
  const spellings = new Map<string, Set<string>>();
  for (const name of names) {
    const key = name.toLowerCase();
    spellings.set(key, (spellings.get(key) ?? new Set<string>()).add(name));
  }
  const alike = [...spellings.values()].filter(({ size }) => size > 1);
  if (alike.length === 0) return [];
  const first = [...alike[0]].map((name) => JSON.stringify(name)).join(" and ");
  const more = alike.length > 1 ? `, as do ${alike.length - 1} more sets of names` : "";
  return [`${first} differ only in case${more}. They count as different players.`];
}
