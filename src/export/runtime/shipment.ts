// What `export` puts into a module, beside the code.
import { InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import type { Hosting, Recording } from "../../core/kit/embed.js";
import type { EvaluatorPart } from "../../core/kit/evaluator.js";
import type { LogsPart } from "../../core/kit/logs.js";
import type { MoveKindsPart } from "../../core/kit/move-kinds.js";
import type { SolverPart } from "../../core/kit/solver.js";
import type { SettingValues } from "../../core/settings.js";
import type { Strategy } from "../../core/strategy.js";
import type { Weights } from "../../core/weights.js";
import type { Level, Under } from "./api.js";

/** The measured curve: values rise, and win rates only rise or only fall. */
export interface Curve {
  readonly of: "parameter" | "switch";
  readonly key: string;
  readonly wholeSteps: boolean;
  readonly knots: readonly { readonly value: number; readonly winRate: number }[];
}

export interface Shipment {
  readonly game: string;
  readonly defaultRules: SettingValues;
  /** Those that hold where no level is named. */
  readonly rules: SettingValues;
  readonly levels: readonly Pick<Level, "name" | "rules" | "value">[];
  /** For each level, the parameters of the bot: the opponent, or the giver of hints. */
  readonly params: readonly SettingValues[];
  /** That bot's game, name, version, code and weights, which a saved bot must match. */
  readonly identity: string;
  readonly curve?: Curve;
}

/** Each part of the module has a function `open`, which is given those of these that it asks for. */
export interface Supplies {
  readonly shipment: Shipment;
  readonly game: AnyGame;
  readonly logs: LogsPart;
  readonly evaluator: EvaluatorPart;
  readonly evaluatorWeights?: Weights;
  readonly moveKinds: MoveKindsPart;
  readonly recording: Recording;
  readonly hosting: Hosting;
  readonly solver: SolverPart;
  readonly strategy: Strategy;
  readonly botWeights?: Weights;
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

export function rulesUnder(shipment: Shipment, under?: Under | null): SettingValues {
  if (under == null) return shipment.rules;
  if (typeof under === "object" && !("name" in under) && typeof under.rules === "object")
    return { ...shipment.rules, ...under.rules };
  return settingsOf(shipment, under as Level).rules;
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
