// Who played what, in some records and files of logs. `review` and `fit` both start here.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { at, InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import { counted, formatCount } from "../../report/format.js";
import { sha256 } from "../../run/hash.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { type GameInput, type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { restoreGame } from "../../run/load/restore.js";
import { findLogs, LogOpener, logTexts, placeOf } from "../../run/logs.js";
import {
  findRecords,
  type GameRecord,
  readRecordFile,
  readRecordsWith,
  verifyRecord,
} from "../../run/records.js";
import { gameKey, isUsersCode } from "../../run/spec.js";
import type { PlayedItem, PlayedOptions, RecordedGame, Whose } from "./played-game.js";

/** These bound the memory that a file of any length takes. */
const MOST_GAMES = 5_000_000;
const MOST_GROUPS = 200;
const MOST_PEOPLE = 2000;
const THE_REST = "everyone else";
const NOBODY = -1;

/** One name, in one game under one set of rules. */
export interface Person {
  readonly name: string;
  /** A place in `People.groups`. */
  readonly group: number;
  games: number;
}

/** Games that can be one batch: those of the bundled games, or those of one game of the user's own. */
export interface Share {
  readonly game: ResolvedGame;
  readonly games: number;
  readonly hasLogs: boolean;
  /** Each batch needs its own, and must go through it in order. */
  items(): { slice(from: number, to: number): PlayedItem[] };
}

export interface People {
  /** Each game under each set of rules. */
  readonly groups: readonly ResolvedGame[];
  /** In the order that they first played. */
  readonly people: readonly Person[];
  readonly shares: readonly Share[];
  readonly games: number;
  /** Of all the games, so that a checkpoint of other games is not taken up. */
  readonly digest: string;
  readonly notes: readonly string[];
}

interface PeopleOptions {
  /** For logs that do not set these switches. */
  readonly rules?: SettingsInput;
  /** The user's own game, whose records these may be. */
  readonly game?: GameInput;
  readonly allowCode?: boolean;
}

type Recorded = { readonly person: number; readonly record: RecordedGame };

class Census {
  readonly groups: ResolvedGame[] = [];
  people: Person[] = [];
  /** For each log, its person. */
  readonly owners: number[] = [];
  /** For each file, how many logs there are up to its end. */
  readonly ends: number[] = [];
  readonly recorded: Recorded[] = [];
  readonly hash = createHash("sha256");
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

function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function gameOf(file: string, record: GameRecord, options: PeopleOptions): Promise<ResolvedGame> {
  const { game: name, own } = record;
  const rules = record.rules as SettingValues;
  try {
    if (own === undefined) return await resolveGame(name, rules);
    if (options.game !== undefined) return await resolveGame(options.game, rules);
    return await restoreGame({ name, rules, source: own.source }, options.allowCode);
  } catch (error) {
    return at(file, () => {
      throw error;
    });
  }
}

async function addRecords(census: Census, paths: readonly string[], options: PeopleOptions): Promise<void> {
  const games = new Map<string, ResolvedGame>();
  for (const { file, record } of readRecordsWith(paths, (file) => ({ file, record: readRecordFile(file) }))) {
    const key = JSON.stringify([record.game, record.rules, record.own?.source]);
    const game = games.get(key) ?? (await gameOf(file, record, options));
    games.set(key, game);
    const { deal, moves } = verifyRecord(file, record, game.game);
    const { seats, seed, hinted } = record;
    for (const [seat, { kind, name }] of seats.entries()) {
      if (kind !== "person") continue;
      const other = seats[1 - seat];
      // Two people at one table are not one person, whatever they call themselves.
      const isNamesake = seat === 1 && other.kind === "person" && other.name === name;
      const person = census.count(game, isNamesake ? `${name} (second seat)` : name);
      const opponent = other && (other.kind === "bot" ? other.bot.label : "");
      census.recorded.push({ person, record: { file, seat, seed, deal, moves, hinted, opponent } });
      census.hash.update(JSON.stringify(census.recorded.at(-1)));
    }
  }
}

function inOrder(items: Iterator<PlayedItem>): ReturnType<Share["items"]> {
  let next = 0;
  return {
    slice(from, to) {
      const taken: PlayedItem[] = [];
      for (; next < to; next++) {
        const { done, value } = items.next();
        if (done) throw new InputError("a file of logs changed while it was being read. Work on a copy.");
        if (next >= from) taken.push(value);
      }
      return taken;
    },
  };
}

function sharesOf(census: Census, files: readonly string[], opener: LogOpener): Share[] {
  const { groups, people, owners } = census;
  const whose = (person: number, played: number[]): Whose => ({
    person,
    group: people[person].group,
    nth: played[person]++,
  });
  const recordsPlayed = people.map(() => 0);
  const recorded = census.recorded.map(({ person, record }) => ({ ...whose(person, recordsPlayed), record }));
  function* withLogs(records: readonly PlayedItem[]): Generator<PlayedItem> {
    yield* records;
    const played = [...recordsPlayed];
    let index = 0;
    for (const [place, file] of files.entries()) {
      // An app may still be adding to the file.
      const end = census.ends[place];
      for (const log of index < end ? logTexts(file) : []) {
        const person = owners[index++];
        if (person !== NOBODY) yield { ...whose(person, played), log };
        else yield { log: { ...log, text: "" }, cause: (attempt(() => opener.open(log)) as Error).message };
        if (index === end) break;
      }
    }
  }
  const own = groups.filter(({ spec }) => isUsersCode(spec));
  const shares = own.map((game): Share => {
    const records = recorded.filter(({ group }) => groups[group] === game);
    return { game, games: records.length, hasLogs: false, items: () => records };
  });
  const bundled = groups.find((game) => !own.includes(game));
  const records = recorded.filter(({ group }) => !own.includes(groups[group]));
  const games = records.length + owners.length;
  if (bundled === undefined) return shares;
  return [
    ...shares,
    { game: bundled, games, hasLogs: owners.length > 0, items: () => inOrder(withLogs(records)) },
  ];
}

export async function readPeople(paths: readonly string[], options: PeopleOptions = {}): Promise<People> {
  const logsIn = paths.map(findLogs);
  const files = [...new Map(logsIn.flat().map((file) => [resolve(file), file])).values()];
  if (files.length === 0 && options.rules !== undefined)
    throw new InputError(
      "--rules is for logs that do not give theirs. Records are read as they were played.",
    );
  const census = new Census();
  const hasRecords = (path: string, index: number): boolean =>
    logsIn[index].length === 0 || (logsIn[index][0] !== path && findRecords(path).length > 0);
  await addRecords(census, paths.filter(hasRecords), options);
  const opener = new LogOpener(options.rules);
  for (const file of files) census.addLogs(file, opener);
  if (census.people.length === 0) throw whyNobody(files, opener);

  const { groups, repeats } = census;
  const pooled = census.poolTheRest();
  const shares = sharesOf(census, files, opener);
  const notes = [
    pooled > 0 &&
      `The ${formatCount(MOST_PEOPLE)} players with most games are named, and ${counted(pooled, "other")} are pooled as "${THE_REST}".`,
    repeats > 0 &&
      `${counted(repeats, "log")} repeat an earlier one exactly. All are counted, so if they are copies the intervals are too narrow.`,
  ].filter((note) => note !== false);
  const games = shares.reduce((total, share) => total + share.games, 0);
  const digest = census.hash.update(JSON.stringify(groups.map(({ spec }) => gameKey(spec)))).digest("hex");
  return { groups, people: census.people, shares, games, digest, notes };
}

export function playedOptions({ digest, groups }: People): PlayedOptions {
  return { digest, groups: groups.map(({ spec: { name, rules } }) => ({ name, rules })) };
}

function whyNobody(files: readonly string[], opener: LogOpener): InputError {
  for (const file of files) {
    for (const log of logTexts(file))
      return new InputError(
        `no game could be read. ${placeOf(log)}: ${(attempt(() => opener.open(log)) as Error).message}`,
      );
  }
  return new InputError(
    files.length > 0
      ? `${files[0]} holds no games.`
      : "no person played in these records: every seat is a bot's.",
  );
}
