// The door: a command's options are checked here, once, and go on as plain values.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { type Checked, nameOf, type Options, readOptions, type Traits } from "./option.js";
import { unknownName } from "./suggest.js";

const TYPES = {
  string: [z.string, "text"],
  number: [z.number, "a number"],
  boolean: [z.boolean, "true or false"],
  object: [() => z.union([z.object({}), z.array(z.unknown())]), "an object"],
  function: [z.function, "a function"],
} as const;

function wrongType(name: string, wanted: string, given: unknown): InputError {
  const kind = Array.isArray(given) ? "an array" : `a value of type ${typeof given}`;
  return new InputError(`${name} must be ${wanted}, not ${typeof given === "string" ? quote(given) : kind}.`);
}

function checkType(name: string, { types, isArray }: Traits, given: unknown): void {
  if (isArray && !Array.isArray(given)) throw wrongType(name, "an array", given);
  const wanted = types.map((type) => TYPES[type][1]).join(" or ");
  for (const value of isArray ? (given as unknown[]) : [given]) {
    if (
      value !== undefined &&
      value !== null &&
      !types.some((type) => TYPES[type][0]().safeParse(value).success)
    )
      throw wrongType(isArray ? `an item of ${name}` : name, wanted, value);
  }
}

/** Reads the options of `command`. One that it does not know is refused: ignoring it would answer another question. */
export function checkOptions<Declared extends Options>(
  command: string,
  declared: Declared,
  given: unknown,
): Checked<Declared> {
  if (!z.object({}).safeParse(given).success)
    throw wrongType(`the options of ${command}`, "an object", given);
  for (const [key, value] of Object.entries(given as object)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(declared, key)) throw unknownName(`${command} option`, key, Object.keys(declared));
    if (value !== null) checkType(nameOf(key, declared[key].traits), declared[key].traits, value);
  }
  return readOptions(declared, given as object);
}
