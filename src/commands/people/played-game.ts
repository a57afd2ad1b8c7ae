// One person's part in one game, from a record or a log: how it travels to a job, and what the job notes of the reading.
import { InputError } from "../../core/errors.js";
import type { Json, Seat } from "../../core/game.js";
import { seedFromText } from "../../core/random.js";
import type { SettingValues } from "../../core/settings.js";
import { isChosen, type Transcript } from "../../core/transcript.js";
import { counted, formatCount } from "../../report/format.js";
import { loadGame } from "../../run/load/load.js";
import { type LogText, placeOf } from "../../run/logs/files.js";
import { loggedTranscript } from "../../run/logs/opener.js";
import type { Chunk } from "../../run/plan.js";
import type { GameSpec } from "../../run/spec.js";
import { addUp } from "../../stats/sums.js";

const MOST_LISTED = 1000;
const MOST_IN_NOTES = 20;

/** One person's seat in a game, and the file that it came from. */
type Source = { readonly file: string; readonly seat: Seat };

/** A record's transcript, without the game and the rules, which its group gives. */
export type RecordedItem = Source & Omit<Transcript, "game" | "rules"> & { readonly [key: string]: Json };

/** `person` and `group` are places in the lists of `People`. It is the person's `nth` game, from 0. */
export type Whose = { readonly person: number; readonly group: number; readonly nth: number };

export type PlayedItem =
  | (Whose & { readonly record: RecordedItem; readonly repeatsDeal: boolean })
  | (Whose & { readonly log: LogText; readonly repeatsDeal: boolean })
  | { readonly log: LogText; readonly cause: string };

/** The options of a job whose items are `PlayedItem`s. */
export type PlayedOptions = {
  readonly digest: string;
  readonly groups: readonly { readonly name: string; readonly rules: SettingValues }[];
};

export interface PlayedGame extends Whose, Source, Transcript {
  readonly spec: GameSpec;
  /** Its place among the batch's items, from 0. */
  readonly place: number;
  /** For a log, its place in its file, from 1. */
  readonly number?: number;
}

export type LeftOut = {
  readonly file: string;
  readonly line: number;
  /** Its place in the file, from 1. */
  readonly game: number;
  readonly cause: string;
};

export interface Reading {
  /** The first thousand. */
  leftOut: LeftOut[];
  leftOutGames: number;
  /** By what follows "In 3 games,". */
  readonly remarks: Record<string, number>;
}

export function blankReading(): Reading {
  return { leftOut: [], leftOutGames: 0, remarks: {} };
}

export function mergeReadings(into: Reading, other: Reading): Reading {
  into.leftOut = [...into.leftOut, ...other.leftOut].slice(0, MOST_LISTED);
  into.leftOutGames += other.leftOutGames;
  addUp(into.remarks, other.remarks);
  return into;
}

function remarksOn(game: PlayedGame, repeatsDeal: boolean): (string | false | undefined)[] {
  return [
    isChosen(game) &&
      `the deal was ${repeatsDeal ? "also that of another game" : "chosen"}, so no luck is taken out.`,
    Boolean(game.hinted?.length) &&
      "there were hints. Those moves are not judged, but they helped the win rate.",
    game.logged?.remark,
  ];
}

/** The chunk's games that are possible. The others go into `reading`, all of them. */
export async function* playedGames(
  { plan, from, items = [] }: Chunk<PlayedOptions>,
  reading = blankReading(),
): AsyncGenerator<PlayedGame> {
  const leaveOut = ({ file, line, number }: LogText, cause: string): void => {
    reading.leftOut.push({ file, line, game: number, cause });
    reading.leftOutGames++;
  };
  for (const [index, item] of (items as readonly PlayedItem[]).entries()) {
    if ("cause" in item) {
      leaveOut(item.log, item.cause);
      continue;
    }
    const { person, group, nth } = item;
    const spec = { ...plan.game, ...plan.options.groups[group] };
    const setting = { game: await loadGame(spec), rules: spec.rules };
    const common = { person, group, nth, spec, place: from + index, ...setting };
    let game: PlayedGame;
    if ("record" in item) game = { ...common, ...item.record };
    else {
      const { file, number, text } = item.log;
      try {
        // The guesses then depend on the game alone, and not on where it stands in which file.
        const transcript = await loggedTranscript(text, setting, seedFromText(plan.seed + text, "logs"));
        game = { ...common, ...transcript, file, number, seat: transcript.logged?.seat ?? 0 };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        leaveOut(item.log, error.message);
        continue;
      }
    }
    if (item.repeatsDeal) game = { ...game, chosenDeal: true };
    for (const remark of remarksOn(game, item.repeatsDeal))
      if (remark) reading.remarks[remark] = (reading.remarks[remark] ?? 0) + 1;
    yield game;
  }
}

function describeLeftOut({ game, cause, ...place }: LeftOut): string {
  return `${placeOf({ ...place, number: game })}: ${cause}`;
}

/** `rest` says where the games that are not named here can be found. */
export function notesOnReading(
  { leftOut, leftOutGames, remarks }: Reading,
  games: number,
  rest: string,
): string[] {
  const more = leftOutGames > MOST_IN_NOTES ? ` The first ${MOST_IN_NOTES} follow. ${rest}` : "";
  const count = `${formatCount(leftOutGames)} of ${counted(games, "game")} could not be used.${more}`;
  const hasCure = leftOut.some(({ cause }) => cause.includes("would allow it"));
  return [
    ...(leftOutGames > 0 ? [count] : []),
    ...leftOut.slice(0, MOST_IN_NOTES).map((each) => `Left out: ${describeLeftOut(each)}`),
    ...(hasCure ? ["Give the app's switches in each log's `rules`, or for all logs with --rules."] : []),
    ...Object.keys(remarks)
      .sort()
      .map((remark) => `In ${counted(remarks[remark], "game")}, ${remark}`),
  ];
}

/** For a reading that has left no game. */
export function nothingRead({ leftOut, leftOutGames }: Reading): InputError {
  const others = leftOutGames > 1 ? `none of the ${formatCount(leftOutGames)} games could be used. ` : "";
  return new InputError(others + describeLeftOut(leftOut[0]));
}
