// Who played what, in some records and files of logs. `review` and `fit` both start here.
import { InputError } from "../../core/errors.js";
import { seatsOf } from "../../core/seats.js";
import type { Player } from "../../core/transcript.js";
import { counted, formatCount } from "../../report/format.js";
import { sha256 } from "../../run/hash.js";
import type { Job } from "../../run/jobs/job.js";
import { type GameInput, type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { restoreGame } from "../../run/load/restore.js";
import { findLogs, placeOf } from "../../run/logs/files.js";
import { bundledSpec, type UsualRules } from "../../run/logs/opener.js";
import { findRecords, readRecords, recordedTranscript, type StoredRecord } from "../../run/logs/records.js";
import { type LogHead, LogSet, noteOnNames } from "../../run/logs/set.js";
import type { Run } from "../../run/run.js";
import { type GameSpec, gameKey, isUsersCode } from "../../run/spec.js";
import type { Tally } from "../../stats/tally.js";
import type { PlayedItem, PlayedOptions, RecordedItem, Whose } from "./played-game.js";

/** These bound the memory that a file of any length takes. */
const MOST_GROUPS = 2000;
const MOST_PEOPLE = 2000;
const THE_REST = "everyone else";

/** One name in one game, under any rules that keep the size of the table. */
export interface Person {
  readonly name: string;
  readonly games: number;
  /** The places in `People.groups` of the rules that they played under, the most played first. */
  readonly groups: readonly number[];
  /** The first of those. */
  readonly group: number;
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

export interface PeopleOptions extends UsualRules {
  /** The user's own game, whose records these may be. */
  readonly game?: GameInput;
  readonly allowCode?: boolean;
  /** Says why a game of the user's own cannot be used, if it cannot. Its records are then left out. */
  refuses?(game: ResolvedGame): Promise<string | undefined>;
}

/** One name under one set of rules. */
interface Entry {
  readonly name: string;
  readonly group: number;
  games: number;
  /** A place in `People.people`, once all are counted. */
  person: number;
}

class Census {
  readonly groups: ResolvedGame[] = [];
  private readonly groupOf = new Map<string, number>();
  private readonly entries = new Map<string, Entry>();

  entryOf(game: ResolvedGame, name: string): Entry {
    const key = gameKey(game.spec);
    const group = this.groupOf.get(key) ?? this.groups.push(game) - 1;
    this.groupOf.set(key, group);
    if (group === MOST_GROUPS)
      throw new InputError(`these games have over ${formatCount(MOST_GROUPS)} sets of rules. Split them.`);
    const entry = this.entries.get(`${group} ${name}`) ?? { name, group, games: 0, person: 0 };
    this.entries.set(`${group} ${name}`, entry);
    return entry;
  }

  /** Makes one person, at each kind of table, of those with fewest games. */
  people(): { people: Person[]; notes: string[] } {
    const all = this.gather(({ name }) => name);
    const rest = all.toSorted((a, b) => gamesOf(b) - gamesOf(a)).slice(MOST_PEOPLE);
    const pooled = new Set(rest.flat());
    const nameOf = (entry: Entry): string => (pooled.has(entry) ? THE_REST : entry.name);
    const people = this.gather(nameOf).map((entries, person): Person => {
      const games = new Map<number, number>();
      for (const entry of entries) {
        entry.person = person;
        games.set(entry.group, (games.get(entry.group) ?? 0) + entry.games);
      }
      const groups = [...games].sort(([, a], [, b]) => b - a).map(([group]) => group);
      return { name: nameOf(entries[0]), games: gamesOf(entries), groups, group: groups[0] };
    });
    const pooling = `The ${formatCount(MOST_PEOPLE)} players with most games are named, and ${counted(rest.length, "other")} are pooled as "${THE_REST}".`;
    const names = noteOnNames(all.map(([{ name }]) => name));
    return { people, notes: rest.length > 0 ? [pooling, ...names] : names };
  }

  private gather(nameOf: (entry: Entry) => string): Entry[][] {
    const tables = this.groups.map(
      ({ game, spec }) => `${gameKey({ ...spec, rules: {} })} ${seatsOf(game, spec.rules)}`,
    );
    const lists = new Map<string, Entry[]>();
    for (const entry of this.entries.values()) {
      const key = `${tables[entry.group]} ${nameOf(entry)}`;
      if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
    }
    return [...lists.values()];
  }
}

function gamesOf(entries: readonly Entry[]): number {
  return entries.reduce((total, { games }) => total + games, 0);
}

/** The game of a record of the user's own game or, if that cannot be used, the reason. */
async function ownGame(spec: GameSpec, options: PeopleOptions): Promise<ResolvedGame | string> {
  try {
    const game = await (options.game === undefined
      ? restoreGame(spec, options.allowCode)
      : resolveGame(options.game, spec.rules));
    return (await options.refuses?.(game)) ?? game;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Two people at one table are not one person, whatever they call themselves. */
function nameAt(players: readonly Player[], seat: number): string {
  const name = players[seat].name.trim();
  const isNamesake = players.slice(0, seat).some((other) => other.kind === "person" && other.name === name);
  return isNamesake ? `${name} (seat ${seat + 1})` : name;
}

async function readRecorded(census: Census, paths: readonly string[], options: PeopleOptions) {
  const ownGames = new Map<string, ResolvedGame | string>();
  const recorded: { entry: Entry; record: RecordedItem; repeatsDeal: boolean }[] = [];
  /** By the game's title. */
  const refusals = new Map<string, string>();
  const records = readRecords(paths);
  // `play --seed` gives every table the same deals.
  const dealOf = ({ record }: StoredRecord): string => `${record.game} ${record.seed} ${record.deal}`;
  const times = new Map<string, number>();
  for (const deal of records.map(dealOf)) times.set(deal, (times.get(deal) ?? 0) + 1);
  for (const stored of records) {
    const { file, record } = stored;
    const spec = record.own && { name: record.game, rules: record.rules, source: record.own.source };
    const own = spec && (ownGames.get(JSON.stringify(spec)) ?? (await ownGame(spec, options)));
    if (own !== undefined) ownGames.set(JSON.stringify(spec), own);
    if (typeof own === "string") {
      refusals.set(record.own?.title ?? record.game, own);
      continue;
    }
    const { game, rules, ...play } = recordedTranscript(stored, own?.game);
    const resolved = own ?? { game, spec: bundledSpec({ game, rules }) };
    for (const [seat, { kind }] of play.players.entries()) {
      if (kind !== "person") continue;
      const entry = census.entryOf(resolved, nameAt(play.players, seat));
      entry.games++;
      recorded.push({
        entry,
        record: { ...play, file, seat } as RecordedItem,
        repeatsDeal: times.get(dealOf(stored)) !== 1,
      });
    }
  }
  return { recorded, refusals };
}

function inOrder(items: Iterator<PlayedItem>): ReturnType<Share["items"]> {
  let next = 0;
  return {
    slice(from, to) {
      const taken: PlayedItem[] = [];
      for (; next < to; next++) {
        const { value } = items.next();
        if (next >= from) taken.push(value);
      }
      return taken;
    },
  };
}

function whyNobody(logs: LogSet, refusal?: string): InputError {
  for (const listed of logs.logs())
    if ("cause" in listed)
      return new InputError(`no game could be read. ${placeOf(listed.log)}: ${listed.cause}`);
  if (logs.files.length > 0) return new InputError(`${logs.files[0]} holds no games.`);
  return new InputError(refusal ?? "no person played in these records: every seat is a bot's.");
}

export async function readPeople(paths: readonly string[], options: PeopleOptions = {}): Promise<People> {
  const logsIn = paths.map(findLogs);
  if (logsIn.flat().length === 0 && options.rules !== undefined)
    throw new InputError(
      "--rules is for logs that do not give theirs. Records are read as they were played.",
    );
  const hasRecords = (path: string, index: number): boolean =>
    logsIn[index].length === 0 || (logsIn[index][0] !== path && findRecords(path).length > 0);
  const census = new Census();
  const { recorded, refusals } = await readRecorded(census, paths.filter(hasRecords), options);
  const logs = await LogSet.read(logsIn.flat(), options);
  const entries = new Map<LogHead, Entry>();
  for (const head of logs.games()) {
    const entry =
      entries.get(head) ?? census.entryOf({ game: head.game, spec: bundledSpec(head) }, head.player);
    entries.set(head, entry);
    entry.games++;
  }
  const { groups } = census;
  const { people, notes } = census.people();
  if (people.length === 0) throw whyNobody(logs, [...refusals.values()][0]);

  /** The games of the groups that `has`, numbered for each person through all games. */
  function* itemsOf(has: (game: ResolvedGame) => boolean, withLogs: boolean): Generator<PlayedItem> {
    const played = people.map(() => 0);
    const whose = ({ person, group }: Entry): Whose => ({ person, group, nth: played[person]++ });
    for (const { entry, ...rest } of recorded) {
      const item = { ...whose(entry), ...rest };
      if (has(groups[entry.group])) yield item;
    }
    for (const listed of withLogs ? logs.logs() : []) {
      if ("cause" in listed) yield listed;
      else
        yield {
          ...whose(entries.get(listed.head) as Entry),
          log: listed.log,
          repeatsDeal: listed.repeatsDeal,
        };
    }
  }
  const shareOf = (game: ResolvedGame): Share => {
    const isOwn = isUsersCode(game.spec);
    const has = (other: ResolvedGame): boolean => (isOwn ? other === game : !isUsersCode(other.spec));
    const hasLogs = !isOwn && logs.size > 0;
    const games = recorded.filter(({ entry }) => has(groups[entry.group])).length + (hasLogs ? logs.size : 0);
    return { game, games, hasLogs, items: () => inOrder(itemsOf(has, hasLogs)) };
  };
  const bundled = groups.filter(({ spec }) => !isUsersCode(spec)).slice(0, 1);
  const shares = [...groups.filter(({ spec }) => isUsersCode(spec)), ...bundled].map(shareOf);

  for (const [title, why] of refusals) notes.push(`The games of ${title} are left out: ${why}`);
  const contents = [logs.digest, groups.map(({ spec }) => gameKey(spec)), recorded];
  const games = shares.reduce((total, share) => total + share.games, 0);
  return { groups, people, shares, games, digest: sha256(JSON.stringify(contents)), notes };
}

export function playedOptions({ digest, groups }: People): PlayedOptions {
  return { digest, groups: groups.map(({ spec: { name, rules } }) => ({ name, rules })) };
}

/** What `job` finds in all the games. With `leftOutFile` it is the run's own work, which an interruption leaves partial. */
export async function overGames<Options extends PlayedOptions, Data>(
  run: Run,
  read: People,
  job: Job<Options, Tally, Data>,
  settings: NoInfer<Omit<Options, keyof PlayedOptions>>,
  label: string,
  leftOutFile?: string,
): Promise<Data> {
  const options = { ...playedOptions(read), ...settings } as Options;
  const found: Data[] = [];
  for (const { game, games, hasLogs, items } of read.shares) {
    const plan = job.plan({ game: game.spec, seed: run.seed, bots: [], tries: 1, options });
    const batch = { plan, label, games, unit: 1, items: items() };
    if (leftOutFile === undefined) found.push((await run.batch({ ...batch, unlisted: true })).data);
    else if (!run.partial) {
      const rows = hasLogs && run.hasFolder ? { file: leftOutFile, columns: job.columns(plan) } : undefined;
      found.push((await run.batchSoFar({ ...batch, rows })).data);
    }
  }
  return found.reduce((earlier, later) => job.merge(earlier, later));
}
