// From one log's text to its game, its rules and its player, and then to its transcript.
import { InputError, messageOf } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { requirePart } from "../../core/kit/kit.js";
import type { Log } from "../../core/kit/logs.js";
import { fieldsIn, type LogFields, NOT_UTF8, UNDECODED, withUsualKeys } from "../../core/logs/fields.js";
import { type LogUnderRules, readLog } from "../../core/logs/reader.js";
import type { SettingValues } from "../../core/settings.js";
import type { Transcript } from "../../core/transcript.js";
import { GAMES, KITS } from "../../games/index.js";
import { unknownGame } from "../input/game-name.js";
import { parsePairs, resolveRules, type SettingsInput } from "../input/settings.js";
import { unknownName } from "../input/suggest.js";
import type { GameSpec } from "../spec.js";
import type { LogText } from "./files.js";

const MOST_KEPT_RULES = 2000;

/** A log that has been checked, all but its cards and moves. */
export interface OpenedLog extends LogFields, LogUnderRules {}

/** The switches for a log that does not set them itself. */
export interface UsualRules {
  /** Each game takes those that it has. */
  readonly rules?: SettingsInput;
  /** The rules of a tuned level, which come before `rules`. */
  rulesOfLevel?(game: string, level: string): SettingValues | undefined;
}

type Text = Pick<LogText, "text" | "damage">;

function parseLog({ text, damage }: Text): Log {
  if (damage !== undefined) throw new InputError(damage);
  try {
    return withUsualKeys(JSON.parse(text));
  } catch (error) {
    // UTF-16 that has no byte order mark reads as a NUL beside each letter.
    if (/\0.\0.\0/.test(text)) throw new InputError(NOT_UTF8);
    if (text.includes("\0") || text.endsWith(UNDECODED))
      throw new InputError("it is not valid JSON: it was cut short as it was being written.");
    throw new InputError(`it is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
}

function pairsOf(rules: unknown): Record<string, unknown> {
  if (typeof rules === "string") return parsePairs(rules);
  if (rules === undefined || (typeof rules === "object" && !Array.isArray(rules))) return { ...rules };
  throw new InputError('`rules` must be an object, or text such as "health=25".');
}

export class LogOpener {
  private readonly switches: [string, unknown][];
  private readonly kept = new Map<string, SettingValues>();

  constructor(private readonly usual: UsualRules = {}) {
    this.switches = Object.entries(pairsOf(usual.rules));
    this.checkSwitches(GAMES);
    for (const game of GAMES) this.rulesOf(game, undefined);
  }

  /** Refuses a usual switch that none of these games has. */
  checkSwitches(games: readonly AnyGame[]): void {
    const known = new Set(games.flatMap((game) => Object.keys(game.switches)));
    for (const [key] of this.switches) if (!known.has(key)) throw unknownName("switch", key, [...known]);
  }

  async open(text: Text): Promise<OpenedLog> {
    const log = parseLog(text);
    if (typeof log.game !== "string")
      throw new InputError("a log is an object whose `game` is the game's name.");
    const name = log.game.trim().toLowerCase();
    const kit = KITS.find(({ game }) => game.name === name);
    if (kit === undefined) throw unknownGame(log.game);
    const fields = fieldsIn(log);
    const part = await requirePart(kit, "logs", "a log");
    const rules = this.rulesOf(kit.game, log.rules, fields.level, part.implied?.(log));
    return { ...fields, log, game: kit.game, part, rules };
  }

  private rulesOf(game: AnyGame, given: unknown, level?: string, implied?: SettingValues): SettingValues {
    const key = JSON.stringify([game.name, given, level, implied]);
    let rules = this.kept.get(key);
    if (rules !== undefined) return rules;
    const usual = Object.fromEntries(this.switches.filter(([name]) => Object.hasOwn(game.switches, name)));
    const ofLevel = level === undefined ? {} : this.usual.rulesOfLevel?.(game.name, level);
    rules = resolveRules(game, { ...implied, ...usual, ...ofLevel, ...pairsOf(given) } as SettingValues);
    if (this.kept.size < MOST_KEPT_RULES) this.kept.set(key, rules);
    return rules;
  }
}

export function bundledSpec({ game, rules }: Pick<Transcript, "game" | "rules">): GameSpec {
  return { name: game.name, rules, source: { kind: "bundled" } };
}

/** Throws an `InputError` if the game is impossible. `seed` is for guessing the cards that nobody saw. */
export async function loggedTranscript(
  text: string,
  { game, rules }: Pick<OpenedLog, "game" | "rules">,
  seed = 0,
): Promise<Transcript> {
  const part = await requirePart(KITS.find((kit) => kit.game === game) ?? { game }, "logs", "a log");
  return readLog({ log: parseLog({ text }), game, part, rules }, seed);
}
