// The weights file: a line that names the format, a line of JSON, then the bytes of a network. The header
// is the same for every game, so that a run can check it without knowing the network.
import { InputError } from "./errors.js";
import type { AnyGame, Json } from "./game.js";
import { migrate, newestFormat, type Stored } from "./migrations/chain.js";
import { WEIGHTS_MIGRATIONS } from "./migrations/weights.js";
import { allows, type RuleRange } from "./rule-range.js";
import type { SettingValues } from "./settings.js";

const SIGNATURE = "cardlab weights";
const FORMAT = /* @__PURE__ */ newestFormat(WEIGHTS_MIGRATIONS);
const NEWLINE = 10;

/** In place of the name of weights: those that will be trained on first use. */
export const UNTRAINED = "untrained";

/** Beta calibration: the log-odds for a raw chance p are `low * ln(p) - high * ln(1 - p) + shift`. */
export type Curve = readonly [low: number, high: number, shift: number];

/** How a network's chances compare with playouts. */
export type Accuracy = {
  /** The share that is real of a slight gap between two moves. A wide gap is all real. */
  readonly real: number;
  /** A chance is as sure as the win rate of this many games. */
  readonly games: number;
  /** The standard error of a gap, as a multiple of its `gapScale`. */
  readonly gapError: number;
  /** The same two under other rules of the range. */
  readonly houseGames?: number;
  readonly houseGapError?: number;
};

export type Method = "evaluate" | "estimate";

/** For each method of an evaluator, a curve for each of its stages. */
export type Calibration = { readonly [Name in Method]: readonly Curve[] } & {
  readonly accuracy?: Accuracy;
};

export interface WeightsHeader {
  readonly game: string;
  /** The switches that the weights were trained under. With mixes of rules, those that the mixes varied. */
  readonly rules: SettingValues;
  /** The rules that the weights were checked on. A switch that it does not name has its value in `rules`. */
  readonly range: RuleRange;
  /** Names the inputs and layers that the bytes fit, with a version, such as `scoundrel-1`. */
  readonly network: string;
  /** The command that made the file. */
  readonly command: string;
  /** Weights without one can play, but give no chances. */
  readonly calibration?: Calibration;
  /** Whatever else the network or its training records. */
  readonly details: { readonly [key: string]: Json };
}

export interface Weights {
  readonly header: WeightsHeader;
  /** Starts at the beginning of its buffer, so that it can be read as wider integers. */
  readonly data: Uint8Array;
}

/** The switches of `rules` that the weights were not checked on. One that is newer than they are was at its default. */
export function uncoveredSwitches({ header }: Weights, game: AnyGame, rules: object): string[] {
  return Object.keys(game.switches).filter((key) => {
    const usual = game.switches[key].default;
    return !allows(header.range[key] ?? [header.rules[key] ?? usual], (rules as SettingValues)[key] ?? usual);
  });
}

/** Whether the play of these weights may be reported under `rules`. */
export function covers(weights: Weights, game: AnyGame, rules: object): boolean {
  return uncoveredSwitches(weights, game, rules).length === 0;
}

/** Whether their chances, and prices made of those, may be shown under `rules`. */
export function givesChances(weights: Weights, game: AnyGame, rules: object): boolean {
  return weights.header.calibration !== undefined && covers(weights, game, rules);
}

/** FNV-1a, which needs no library and so runs wherever the weights do. */
function checksumOf(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let place = 0; place < bytes.length; place++) sum = Math.imul(sum ^ bytes[place], 0x01000193);
  return sum >>> 0;
}

function joined(text: string, bytes: Uint8Array): Uint8Array {
  const opening = new TextEncoder().encode(text);
  const whole = new Uint8Array(opening.length + bytes.length);
  whole.set(opening);
  whole.set(bytes, opening.length);
  return whole;
}

/** The first line has the format, the length of the data, and a checksum of all that follows the line. */
export function encodeWeights({ header, data }: Weights): Uint8Array {
  const body = joined(`${JSON.stringify(header)}\n`, data);
  return joined(`${SIGNATURE} ${FORMAT} ${data.length} ${checksumOf(body)}\n`, body);
}

export function decodeWeights(bytes: Uint8Array): Weights {
  const text = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  const firstBreak = bytes.indexOf(NEWLINE);
  const secondBreak = bytes.indexOf(NEWLINE, firstBreak + 1);
  const opening = new RegExp(`^${SIGNATURE} (\\d+) (\\d+)( .*)?$`).exec(text(0, Math.max(0, firstBreak)));
  if (opening === null) throw new InputError("this is not a weights file. `cardlab train` makes one.");
  const [format, length, checksum] = opening.slice(1).map(Number);
  if (format > FORMAT)
    throw new InputError(`these weights have format ${format}, from a newer cardlab. Upgrade to read them.`);
  const data = new Uint8Array(bytes.subarray(secondBreak + 1));
  const isWhole =
    secondBreak >= 0 &&
    data.length === length &&
    (opening[3] === undefined
      ? format === 1
      : format > 1 && checksum === checksumOf(bytes.subarray(firstBreak + 1)));
  const header = isWhole ? parseHeader(text(firstBreak + 1, secondBreak), format) : undefined;
  if (header === undefined)
    throw new InputError("the weights file is cut short or damaged. Copy it again, as binary.");
  return { header, data };
}

function parseHeader(json: string, format: number): WeightsHeader | undefined {
  try {
    const stored = { ...JSON.parse(json), format };
    const { format: _, ...header } = migrate(stored, WEIGHTS_MIGRATIONS, "the weights") as Stored;
    const named = typeof header.game === "string" && typeof header.network === "string";
    const parts = [header.rules, header.range, header.details];
    return named && parts.every((part) => part instanceof Object) ? (header as WeightsHeader) : undefined;
  } catch {
    return undefined;
  }
}
