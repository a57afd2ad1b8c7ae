// Reads and checks the positions that `advise` is given.
import { at, InputError, messageOf } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import type { AnyPositions } from "../../core/positions/history.js";
import { formatCount } from "../../report/format.js";
import { MEGABYTE, textPieces } from "../../run/input/files.js";
import { LineError } from "../../run/input/lines.js";
import { parsePairs } from "../../run/input/settings.js";
import type { AdviseRequest, PositionInput } from "./options.js";

const MOST_POSITIONS = 10_000;
const MOST_BYTES = 20 * MEGABYTE;

function fieldsOf(given: PositionInput): PositionFields {
  if (typeof given !== "string") {
    if (given instanceof Object && !Array.isArray(given)) return given;
    throw new InputError(
      `${JSON.stringify(given)?.slice(0, 60)} is not a position. Write an object, or key=value,...`,
    );
  }
  if (!/^\s*[{["]/.test(given)) return parsePairs(given);
  let value: PositionInput;
  try {
    value = JSON.parse(given);
  } catch (error) {
    throw new InputError(`${quote(given.trim())} is not valid JSON: ${quote(messageOf(error))}.`);
  }
  return typeof value === "string" ? parsePairs(value) : fieldsOf(value);
}

async function* listed(
  given: NonNullable<AdviseRequest["positions"]>,
): AsyncGenerator<[place: string, PositionInput]> {
  if (typeof given === "string") {
    // One position should not wait for the parser to load.
    const { jsonValuesOf } = await import("../../run/input/json.js");
    for (const { number, value } of jsonValuesOf(textPieces(given, MOST_BYTES)))
      yield [`line ${number}`, value as PositionInput];
  } else if (Array.isArray(given)) {
    for (const [index, each] of given.entries()) yield [`position ${index + 1}`, each];
  } else throw new InputError("`positions` must be a file's path, or an array of positions.");
}

/** Each position in full, as the game writes it. */
export async function readPositions(
  known: AnyPositions,
  { position, positions }: AdviseRequest,
): Promise<PositionFields[]> {
  const read = (given: PositionInput): PositionFields => known.write(known.read(fieldsOf(given)));
  if (position !== undefined && positions === undefined) return [at("--position", () => read(position))];
  if (position !== undefined || positions === undefined)
    throw new InputError("give one position with --position, or a file of them with --positions.");
  const source = typeof positions === "string" ? positions : "`positions`";
  const all: PositionFields[] = [];
  try {
    for await (const [line, given] of listed(positions)) {
      const place = `${source}, ${line}`;
      if (all.length === MOST_POSITIONS)
        throw new InputError(
          `${place}: the limit is ${formatCount(MOST_POSITIONS)} positions. Split the list.`,
        );
      all.push(at(place, () => read(given)));
    }
  } catch (error) {
    throw error instanceof LineError ? new InputError(`${source}, ${error.message}`) : error;
  }
  if (all.length === 0) throw new InputError(`${source} holds no positions.`);
  return all;
}
