// Positions as people read and type them.
import { InputError } from "../errors.js";
import type { PositionFields } from "../position.js";
import type { AnyPositions } from "./history.js";

/** A position's fields, without those that their defaults would give. */
export function shortestFields(positions: AnyPositions, position: unknown): PositionFields {
  let fields = positions.write(position);
  const whole = JSON.stringify(fields);
  for (const key of Object.keys(fields).reverse()) {
    const { [key]: _, ...fewer } = fields;
    try {
      if (JSON.stringify(positions.write(positions.read(fewer))) === whole) fields = fewer;
    } catch (error) {
      // The field is needed.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return fields;
}

/** As `--position` takes it. */
export function positionText(fields: PositionFields): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${Array.isArray(value) ? value.join("+") : (value ?? "")}`)
    .join(",");
}
