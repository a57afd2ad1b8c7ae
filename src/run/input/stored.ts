// Reads the JSON files that cardlab wrote, in this release or an earlier one.
import type { z } from "zod";
import { InputError, messageOf } from "../../core/errors.js";
import { type Migrations, migrate } from "../../core/migrations/chain.js";
import { readText } from "./files.js";

interface StoredFormat<Shape> {
  /** A noun such as "run file". */
  readonly name: string;
  /** It has none while it is at format 1. */
  readonly migrations?: Migrations;
  /** Of the newest format. */
  readonly schema: z.ZodType<Shape>;
  readonly mostBytes: number;
}

export function readStored<Shape>(path: string, format: StoredFormat<Shape>): Shape {
  const text = readText(path, format.mostBytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
  const { data, error } = format.schema.safeParse(migrate(json, format.migrations ?? [], path));
  if (error === undefined) return data;
  const [{ path: field, message }] = error.issues;
  throw new InputError(`${path} is not a ${format.name}: ${field.join(".") || "top level"}: ${message}.`);
}
