// The game that `replay` shows: one that is typed, a playtest's record, or an app's log.
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import { splitWords } from "../../core/notation.js";
import type { Transcript } from "../../core/transcript.js";
import { counted } from "../../report/format.js";
import type { Fault } from "../../run/fault.js";
import { Seeds } from "../../run/jobs/seeds.js";
import { type GameInput, type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { type LogText, logTexts, placeOf } from "../../run/logs/files.js";
import { bundledSpec, LogOpener, loggedTranscript } from "../../run/logs/opener.js";
import { readRecord, recordedTranscript } from "../../run/logs/records.js";
import { DEFAULT_SEED } from "../../run/options.js";
import { typedDeal } from "./analysis.js";
import type { ReplayRequest } from "./options.js";

/** A typed game has no `players`. */
export interface Replayed extends Transcript, ResolvedGame {
  /** What ended the game early. */
  readonly fault?: Fault;
}

/** The `seed` serves any shuffle after the deal. */
export async function typedGame(
  name: GameInput,
  typed: Pick<ReplayRequest, "moves" | "short" | "rules" | "seed"> & { readonly deal: string },
): Promise<Replayed> {
  const resolved = await resolveGame(name, typed.rules);
  const { rules } = resolved.spec;
  const deal = typedDeal(resolved, typed.deal, typed.short);
  const seed = new Seeds(typed.seed ?? DEFAULT_SEED).deal(0);
  const { moves } = new Cursor(resolved.game, rules)
    .start({ seed, deal })
    .playWritten(splitWords(typed.moves ?? ""));
  return { ...resolved, rules, players: [], seed, deal, moves };
}

export function recordedGame(file: string): Replayed {
  const transcript = recordedTranscript(readRecord(file));
  return { ...transcript, spec: bundledSpec(transcript) };
}

function findLog(file: string, wanted: number | undefined): LogText {
  let found: LogText | undefined;
  for (const item of logTexts(file)) {
    if (item.number === wanted) return item;
    if (wanted === undefined && found !== undefined)
      throw new InputError(`${file} holds several games. Pick one with --game N, counted from 1.`);
    found = item;
  }
  if (wanted === undefined && found !== undefined) return found;
  throw new InputError(`${file} holds ${found ? `only ${counted(found.number, "game")}` : "no games"}.`);
}

export async function loggedGame(file: string, { game, rules }: ReplayRequest): Promise<Replayed> {
  const opener = new LogOpener({ rules });
  const log = findLog(file, game);
  try {
    const transcript = await loggedTranscript(log.text, await opener.open(log));
    return { ...transcript, spec: bundledSpec(transcript) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${placeOf(log)}: ${error.message}`) : error;
  }
}
