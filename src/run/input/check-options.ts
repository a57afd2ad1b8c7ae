// The door: a command's options are checked here, once, and go on as plain values.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { type Checked, nameOf, type Options, readOptions, type Traits } from "./option.js";
import { unknownName } from "./suggest.js";

const TYPES = {
  string: [z.string(), "text"],
  number: [z.number(), "a number"],
  boolean: [z.boolean(), "true or false"],
  object: [z.union([z.object({}), z.array(z.unknown())]), "an object"],
  function: [z.function(), "a function"],
} as const;

function schemaOf({ types, isArray }: Traits): z.ZodType {
  const value = z.union(types.map((type) => TYPES[type][0])).nullish();
  return isArray ? z.array(value).nullish() : value;
}

function wrongType(name: string, wanted: string, given: unknown): InputError {
  const kind = Array.isArray(given) ? "an array" : `a value of type ${typeof given}`;
  return new InputError(`${name} must be ${wanted}, not ${typeof given === "string" ? quote(given) : kind}.`);
}

function complaintAbout(
  command: string,
  declared: Options,
  { path: [key, item], input }: z.core.$ZodIssue,
): InputError {
  if (typeof key !== "string") return wrongType(`the options of ${command}`, "an object", input);
  const { traits } = declared[key];
  const name = nameOf(key, traits);
  if (traits.isArray && item === undefined) return wrongType(name, "an array", input);
  const wanted = traits.types.map((type) => TYPES[type][1]).join(" or ");
  return wrongType(traits.isArray ? `an item of ${name}` : name, wanted, input);
}

/** Reads the options of `command`. One that it does not know is refused: ignoring it would answer another question. */
export function checkOptions<Declared extends Options>(
  command: string,
  declared: Declared,
  given: unknown,
): Checked<Declared> {
  const fields = Object.entries(declared).map(([key, { traits }]) => [key, schemaOf(traits)]);
  const { error } = z
    .object(Object.fromEntries(fields))
    .safeParse(given, { jitless: true, reportInput: true });
  if (error !== undefined) throw complaintAbout(command, declared, error.issues[0]);
  for (const [key, value] of Object.entries(given as object))
    if (value !== undefined && !Object.hasOwn(declared, key))
      throw unknownName(`${command} option`, key, Object.keys(declared));
  return readOptions(declared, given as object);
}
