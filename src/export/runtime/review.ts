import { game, logs, manifest, moveKinds } from "made:supplies";
import { reviewChoices } from "../../ai/review/pricing.js";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import type { GameLog } from "../../core/kit/embed.js";
import { readLog } from "../../core/logs/reader.js";
import type { SettingValues } from "../../core/settings.js";
import type { Position, Thinking } from "./api.js";
import { judgeFor } from "./judge.js";

export interface Mistake {
  /** Such as "flee". */
  readonly kind: string;
  /** Such as "flees too much". */
  readonly about: string;
  /** The chance of winning that it cost. */
  readonly lost: number;
}

export interface ReviewedChoice {
  /** The move's place among those of all seats, from 0. */
  readonly index: number;
  /** As `advise` takes it. */
  readonly position: Position;
  readonly move: string;
  /** Null where `advise` would give none, and then so is `lost`. */
  readonly winChance: number | null;
  /** The same as `move`, if no other was better. */
  readonly best: string;
  /** How much more chance `best` had. Its `mistakes` add up to this. */
  readonly lost: number | null;
  readonly exact: boolean;
  readonly mistakes: readonly Mistake[];
}

export interface Review {
  /** The player's. Null if the log stops before the end. */
  readonly result: "win" | "draw" | "loss" | null;
  /** In order, each of the player's moves that had an alternative. */
  readonly choices: readonly ReviewedChoice[];
  /** The sum over them. A chance that is lost, regained by luck and lost again counts twice. */
  readonly lost: number | null;
  /** The mistakes, added up by what they are about. The costliest comes first. */
  readonly leaks: readonly (Mistake & { readonly times: number })[];
}

/** By `Outcome`. */
const RESULTS = ["loss", "draw", "win"] as const;

function leaksOf(choices: readonly ReviewedChoice[]): Review["leaks"] {
  const leaks = new Map<string, Review["leaks"][number]>();
  for (const { kind, about, lost } of choices.flatMap(({ mistakes }) => mistakes)) {
    const before = leaks.get(about) ?? { lost: 0, times: 0 };
    leaks.set(about, { kind, about, lost: before.lost + lost, times: before.times + 1 });
  }
  return [...leaks.values()].sort((a, b) => b.lost - a.lost);
}

/** What can be said of a choice where the weights give no chances. */
const UNPRICED = { winChance: null, lost: null, mistakes: [] };

function rulesOf(log: GameLog): SettingValues {
  if (typeof log !== "object" || log === null || typeof (log.rules ?? {}) !== "object")
    throw new InputError("a log is an object, as the recorder gives it, and so are its `rules`.");
  if ((log.game ?? game.name) !== game.name)
    throw new InputError(`this is a log of ${log.game}, and the module is for ${game.name}.`);
  const usual = log.rules == null ? manifest.rules : manifest.defaultRules;
  return { ...usual, ...logs.implied?.(log), ...(log.rules as SettingValues) };
}

/** What each of the player's choices cost, on what the player could see. */
export function review(log: GameLog, thinking?: Thinking): Review {
  const rules = rulesOf(log);
  const { positions, evaluator, hasChances } = judgeFor(rules, thinking);
  const kinds = moveKinds.create(rules, evaluator);
  const transcript = readLog({ log, game, part: logs, rules });
  const seat = transcript.logged?.seat ?? 0;
  const cursor = new Cursor(game, rules);
  const choices: ReviewedChoice[] = [];
  for (const choice of reviewChoices(cursor, evaluator, kinds, transcript, seat)) {
    const { index, position, best, played, mistakes } = choice;
    const exact = best.exact && played.exact;
    const price = {
      winChance: played.chance,
      lost: best.chance - played.chance,
      mistakes: mistakes.map(({ kind, about, lost }) => ({ kind, about, lost })),
    };
    choices.push({
      index,
      position: positions.write(position) as Position,
      move: game.formatMove(played.move),
      best: game.formatMove(best.move),
      exact,
      ...(hasChances || exact ? price : UNPRICED),
    });
  }
  const outcome = cursor.result(seat)?.outcome;
  const isPriced = choices.every(({ lost }) => lost !== null);
  return {
    result: outcome === undefined ? null : RESULTS[outcome],
    choices,
    lost: isPriced ? choices.reduce((sum, { lost }) => sum + Number(lost), 0) : null,
    leaks: isPriced ? leaksOf(choices) : [],
  };
}
