// What `export` puts into a module, beside the code.
import { InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import type { Strategy } from "../../core/strategy.js";
import { decodeWeights, type Weights } from "../../core/weights.js";
import type { Level, TunedLevel } from "./level-api.js";

interface ShippedBot {
  /** Its game, name, version, code and weights, which a saved bot must match. */
  readonly identity: string;
  readonly strategy: Strategy;
  /** A weights file, in base 64. */
  readonly weights?: string;
}

/** The measured curve: values rise, and win rates only rise or only fall. */
export interface Curve {
  readonly of: "parameter" | "switch";
  readonly key: string;
  readonly wholeSteps: boolean;
  readonly knots: readonly { readonly value: number; readonly winRate: number }[];
}

export interface Shipment {
  readonly levels: readonly TunedLevel[];
  /** For each level, the parameters of `bot`. */
  readonly params: readonly SettingValues[];
  /** The opponent, or in Scoundrel the giver of hints. */
  readonly bot: ShippedBot;
  readonly curve?: Curve;
}

export function unpackWeights({ weights }: ShippedBot): Weights | undefined {
  return weights === undefined
    ? undefined
    : decodeWeights(Uint8Array.from(atob(weights), (byte) => byte.charCodeAt(0)));
}

export function levelsByName({ levels }: Shipment): Readonly<Record<string, TunedLevel>> {
  return structuredClone(Object.fromEntries(levels.map((level) => [level.name, level])));
}

export function levelOnCurve({ levels }: Shipment, curve: Curve, value: number): Level {
  const { rules } = levels[0];
  return {
    name: "adaptive",
    value,
    rules: curve.of === "switch" ? { ...rules, [curve.key]: value } : { ...rules },
  };
}

function isOnCurve({ knots, wholeSteps }: Curve, value: number): boolean {
  const rounding = wholeSteps ? 0.5 : 0;
  return value >= knots[0].value - rounding && value <= knots[knots.length - 1].value + rounding;
}

/** The rules and parameters of a level, or of a point on the curve. */
export function settingsOf(
  shipment: Shipment,
  level: string | Level,
): { rules: SettingValues; params: SettingValues } {
  const { levels, params, curve } = shipment;
  const given: Partial<Level> = typeof level === "string" ? { name: level } : (level ?? {});
  const { name, value } = given;
  const index = levels.findIndex(
    (known) => known.name === name && (value === undefined || value === known.value),
  );
  if (index >= 0) return { rules: levels[index].rules, params: params[index] };
  if (curve !== undefined && typeof value === "number" && isOnCurve(curve, value)) {
    const moved = curve.of === "parameter" ? { ...params[0], [curve.key]: value } : params[0];
    return { rules: levelOnCurve(shipment, curve, value).rules, params: moved };
  }
  throw new InputError(
    `there is no level ${JSON.stringify(level)}. Choose from: ${levels.map((known) => known.name).join(", ")}.`,
  );
}

/** What a `save` gave, as an object or as JSON text. */
export function readSaved<Saved>(given: unknown, what: string, isWhole: (saved: Saved) => boolean): Saved {
  let saved: (Saved & { format?: number }) | null = null;
  try {
    saved = typeof given === "string" ? JSON.parse(given) : given;
  } catch {
    // It is refused below.
  }
  if (saved?.format === 1 && isWhole(saved)) return saved;
  const isNewer = Number(saved?.format) > 1;
  throw new InputError(
    isNewer ? `this ${what} was saved by a newer module.` : `this is not a saved ${what}, or it is damaged.`,
  );
}
