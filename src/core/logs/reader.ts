// Makes a transcript of a log, and for an impossible one looks for the switches that would allow it.
import { InputError } from "../errors.js";
import type { AnyGame } from "../game.js";
import { ImpossibleLog, type Log, type LoggedPlay, type LogsPart } from "../kit/logs.js";
import { Random } from "../random.js";
import { everySeat, seatsOf } from "../seats.js";
import type { SettingValues } from "../settings.js";
import type { Player, Transcript } from "../transcript.js";
import { fieldsIn, withUsualKeys } from "./fields.js";

const MOST_CHANGED_TOGETHER = 3;
const MOST_ALTERNATIVES = 3;
const WHOLE = Number.POSITIVE_INFINITY;

/** A log, and the game and rules to read it by. */
export interface LogUnderRules {
  readonly log: Log;
  readonly game: AnyGame;
  readonly part: LogsPart;
  readonly rules: SettingValues;
}

function changesTo({ log, game, part }: LogUnderRules, rules: SettingValues): SettingValues[] {
  const choices = Object.entries(game.switches).flatMap(([key, setting]) =>
    setting.kind === "choice"
      ? setting.options.filter((option) => option !== rules[key]).map((option) => ({ [key]: option }))
      : [],
  );
  return [...choices, ...part.suspects(log, rules)];
}

function reachUnder({ log, game, part }: LogUnderRules, rules: SettingValues): number {
  try {
    game.checkRules?.(rules);
    part.read(log, rules, new Random());
    return WHOLE;
  } catch (error) {
    if (error instanceof InputError) return error instanceof ImpossibleLog ? error.reached : 0;
    throw error;
  }
}

/** Keeps the change that gets furthest into the log, and adds others to it. */
function curesFor(given: LogUnderRules, reached: number): SettingValues[] {
  let best = { changes: {} as SettingValues, reached };
  for (let count = 0; count < MOST_CHANGED_TOGETHER; count++) {
    const kept = best;
    const cures = new Map<string, SettingValues>();
    for (const change of changesTo(given, { ...given.rules, ...kept.changes })) {
      const name = Object.keys(change).join();
      if (cures.has(name)) continue;
      const changes = { ...kept.changes, ...change };
      const trial = { changes, reached: reachUnder(given, { ...given.rules, ...changes }) };
      if (trial.reached === WHOLE) cures.set(name, changes);
      else if (trial.reached > best.reached) best = trial;
    }
    if (cures.size > 0 || best === kept) return [...cures.values()].slice(0, MOST_ALTERNATIVES);
  }
  return [];
}

function playOf(given: LogUnderRules, seed: number): LoggedPlay {
  try {
    return given.part.read(given.log, given.rules, new Random(seed));
  } catch (error) {
    if (!(error instanceof ImpossibleLog)) throw error;
    const cures = curesFor(given, error.reached).map((changes) =>
      Object.entries(changes)
        .map(([key, value]) => `${key}=${value}`)
        .join(","),
    );
    const advice = cures.length === 0 ? "" : ` The rules would allow it with ${cures.join(", or with ")}.`;
    throw new InputError(error.message + advice);
  }
}

/**
 * The log's player sits in its own seat, and the app's bots in the others. `seed` is for the guesses. Throws an
 * `InputError` that gives the place, the cause and any switch that would help.
 */
export function readLog(given: LogUnderRules, seed = 0): Transcript {
  const { game, rules } = given;
  const log = withUsualKeys(given.log);
  const { player, level, chosenDeal, resigned } = fieldsIn(log);
  const { logged, moves, seatNumbers } = playOf({ ...given, log }, seed);
  const players = everySeat(seatsOf(game, rules)).map((seat): Player => {
    if (seat === logged.seat) return { kind: "person", name: player };
    return { kind: "bot", name: seatNumbers === undefined ? "bot" : `bot ${seatNumbers[seat]}` };
  });
  const ending = resigned && !logged.finished ? { resigned: logged.seat } : {};
  return { game, rules, players, level, seed, logged, moves, chosenDeal, ...ending };
}
