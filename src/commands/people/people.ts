// Who played what, in some records and files of logs. `review` and `fit` both start here.
import { resolve } from "node:path";
import { at, InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import { counted, formatCount } from "../../report/format.js";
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
import { attempt, Census, MOST_PEOPLE, NOBODY, type Person, THE_REST } from "./census.js";
import type { PlayedItem, PlayedOptions, Whose } from "./played-game.js";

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
  opener.checkSwitches(census.groups);

  const { groups, repeats } = census;
  const pooled = census.poolTheRest();
  const shares = sharesOf(census, files, opener);
  const notes = [
    pooled > 0 &&
      `The ${formatCount(MOST_PEOPLE)} players with most games are named, and ${counted(pooled, "other")} are pooled as "${THE_REST}".`,
    repeats > 0 &&
      `In ${counted(repeats, "game")}, the log is exactly an earlier one. All are counted, so if they are copies the intervals are too narrow.`,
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
