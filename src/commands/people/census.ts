// Counts the games of each person, in one pass that keeps a number for each log and none of its text.
import { createHash } from "node:crypto";
import { InputError } from "../../core/errors.js";
import { formatCount } from "../../report/format.js";
import { sha256 } from "../../run/hash.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type LogOpener, logTexts } from "../../run/logs.js";
import { gameKey } from "../../run/spec.js";
import type { RecordedGame } from "./played-game.js";

/** These bound the memory that a file of any length takes. */
const MOST_GAMES = 5_000_000;
const MOST_GROUPS = 200;
export const MOST_PEOPLE = 2000;
export const THE_REST = "everyone else";
export const NOBODY = -1;

/** One name, in one game under one set of rules. */
export interface Person {
  readonly name: string;
  /** A place in `People.groups`. */
  readonly group: number;
  games: number;
}

type Recorded = { readonly person: number; readonly record: RecordedGame };

/** The library's types reach this file, and must not need Node's. */
interface Hasher {
  update(data: string | Uint8Array): Hasher;
  digest(encoding: "hex"): string;
}

export class Census {
  readonly groups: ResolvedGame[] = [];
  people: Person[] = [];
  /** For each log, its person. */
  readonly owners: number[] = [];
  /** For each file, how many logs there are up to its end. */
  readonly ends: number[] = [];
  readonly recorded: Recorded[] = [];
  readonly hash: Hasher = createHash("sha256");
  repeats = 0;
  private readonly groupOf = new Map<string, number>();
  private readonly personOf = new Map<string, number>();
  private readonly fingerprints = new Set<number>();

  /** Counts a game of this person's, and returns their number. */
  count(game: ResolvedGame, name: string): number {
    const key = gameKey(game.spec);
    if (!this.groupOf.has(key)) this.groupOf.set(key, this.groups.push(game) - 1);
    if (this.groups.length > MOST_GROUPS)
      throw new InputError(`these games have more than ${MOST_GROUPS} different sets of rules. Split them.`);
    const group = this.groupOf.get(key) as number;
    const person = this.personOf.get(`${group} ${name}`) ?? this.people.push({ name, group, games: 0 }) - 1;
    this.personOf.set(`${group} ${name}`, person);
    this.people[person].games++;
    return person;
  }

  addLogs(file: string, opener: LogOpener): void {
    for (const item of logTexts(file)) {
      if (this.owners.length === MOST_GAMES)
        throw new InputError(`at most ${formatCount(MOST_GAMES)} games can be read at once. Split them.`);
      const digest = sha256(item.text);
      this.hash.update(digest);
      const opened = attempt(() => opener.open(item));
      if (opened instanceof InputError) {
        this.owners.push(NOBODY);
        continue;
      }
      const { kit, rules, player } = opened;
      const spec = { name: kit.game.name, rules, source: { kind: "bundled" } } as const;
      this.owners.push(this.count({ game: kit.game, spec }, player));
      const { size } = this.fingerprints;
      if (this.fingerprints.add(Number.parseInt(digest.slice(0, 13), 16)).size === size) this.repeats++;
    }
    this.ends.push(this.owners.length);
  }

  /** Makes one person, in each group, of those with fewest games. Returns how many they were. */
  poolTheRest(): number {
    const all = this.people;
    const rest = new Set(all.toSorted((a, b) => b.games - a.games).slice(MOST_PEOPLE));
    const pools = new Map<number, number>();
    this.people = [];
    const renumbered = all.map((person) => {
      if (!rest.has(person)) return this.people.push(person) - 1;
      const { group, games } = person;
      const pool = pools.get(group) ?? this.people.push({ name: THE_REST, group, games: 0 }) - 1;
      pools.set(group, pool);
      this.people[pool].games += games;
      return pool;
    });
    for (const [index, owner] of this.owners.entries()) this.owners[index] = renumbered[owner] ?? NOBODY;
    for (const [index, { person, record }] of this.recorded.entries())
      this.recorded[index] = { person: renumbered[person], record };
    return rest.size;
  }
}

export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
