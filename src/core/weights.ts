// The weights file: a line that names the format, a line of JSON, then the bytes of a network. The header
// is the same for every game, so that a run can check it without knowing the network.
import { InputError } from "./errors.js";
import type { Json } from "./game.js";
import type { SettingValues } from "./settings.js";

const SIGNATURE = "cardlab weights";
const FORMAT = 1;
const NEWLINE = 10;

export interface WeightsHeader {
  readonly game: string;
  /** The switches that the weights were trained under. */
  readonly rules: SettingValues;
  /** Names the inputs and layers that the bytes fit, with a version, such as `scoundrel-1`. */
  readonly network: string;
  /** The command that made the file. */
  readonly command: string;
  /** Whatever else the network or its training records. */
  readonly details: { readonly [key: string]: Json };
}

export interface Weights {
  readonly header: WeightsHeader;
  /** Starts at the beginning of its buffer, so that it can be read as wider integers. */
  readonly data: Uint8Array;
}

export function encodeWeights({ header, data }: Weights): Uint8Array {
  const opening = new TextEncoder().encode(
    `${SIGNATURE} ${FORMAT} ${data.length}\n${JSON.stringify(header)}\n`,
  );
  const bytes = new Uint8Array(opening.length + data.length);
  bytes.set(opening);
  bytes.set(data, opening.length);
  return bytes;
}

export function decodeWeights(bytes: Uint8Array): Weights {
  const text = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  const firstBreak = bytes.indexOf(NEWLINE);
  const secondBreak = bytes.indexOf(NEWLINE, firstBreak + 1);
  const opening = new RegExp(`^${SIGNATURE} (\\d+) (\\d+)$`).exec(text(0, Math.max(0, firstBreak)));
  if (opening === null) throw new InputError("this is not a weights file. `cardlab train` makes one.");
  if (Number(opening[1]) > FORMAT) {
    throw new InputError(
      `these weights have format ${opening[1]}, from a newer cardlab. Upgrade to read them.`,
    );
  }
  const data = new Uint8Array(bytes.subarray(secondBreak + 1));
  const header = secondBreak < 0 ? undefined : parseHeader(text(firstBreak + 1, secondBreak));
  if (header === undefined || data.length !== Number(opening[2])) {
    throw new InputError("the weights file is cut short or damaged. Copy it again, as binary.");
  }
  return { header, data };
}

function parseHeader(json: string): WeightsHeader | undefined {
  try {
    const header = JSON.parse(json);
    const named = typeof header.game === "string" && typeof header.network === "string";
    return named && header.rules instanceof Object && header.details instanceof Object ? header : undefined;
  } catch {
    return undefined;
  }
}
