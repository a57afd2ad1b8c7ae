// Reads a position's fields, which come as JSON or as the text of `key=value`.
import type { Card } from "../cards.js";
import { at, InputError } from "../errors.js";
import { parseCards, parseFaces, quote } from "../notation.js";
import type { PositionFields } from "../position.js";

export class FieldReader {
  constructor(
    private readonly fields: PositionFields,
    known: readonly string[],
  ) {
    const stray = Object.keys(fields).find((key) => !known.includes(key));
    if (stray !== undefined) {
      throw new InputError(`a position has no field ${quote(stray)}. Its fields are: ${known.join(", ")}.`);
    }
  }

  has(key: string): boolean {
    return this.fields[key] !== undefined && this.fields[key] !== null;
  }

  /** Without `usual`, the field is needed. */
  integer(key: string, least: number, most: number, usual?: number): number {
    const given = this.value(key, usual);
    const value = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InputError(`${key} must be a whole number from ${least} to ${most}, not ${shown(given)}.`);
  }

  flag(key: string, usual: boolean): boolean {
    const given = this.value(key, usual);
    const word = String(given).trim().toLowerCase();
    if (word === "true" || word === "false") return word === "true";
    throw new InputError(`${key} must be true or false, not ${shown(given)}.`);
  }

  cards(key: string, usual?: readonly Card[], parse = parseCards): Card[] {
    if (usual !== undefined && !this.has(key)) return [...usual];
    const items = [this.value(key)].flat();
    if (items.join().trim().toLowerCase() === "none") return [];
    return at(key, () => items.flatMap((item) => parse(item)));
  }

  /** As `cards`, where `??` is a card that the seat does not know. */
  cardsOrHidden(key: string, usual?: readonly Card[]): Card[] {
    return this.cards(key, usual, parseFaces);
  }

  /** A list that is given as an array, or joined by `+`. */
  words(key: string): string[] {
    return [this.value(key)].flat().flatMap((item) =>
      String(item)
        .split(/[+\s]+/)
        .filter(Boolean),
    );
  }

  private value(key: string, usual?: unknown): unknown {
    const value = this.fields[key] ?? usual;
    if (value === undefined) throw new InputError(`the position needs \`${key}\`.`);
    return value;
  }
}

function shown(value: unknown): string {
  return quote(typeof value === "string" ? value : JSON.stringify(value));
}
