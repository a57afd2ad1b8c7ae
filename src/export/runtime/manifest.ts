// What `export` puts into a module, beside the code.
import { InputError } from "../../core/errors.js";
import type { SettingValue, SettingValues } from "../../core/settings.js";
import type { Level, Under } from "./api.js";

export interface LevelSettings {
  readonly name: string;
  readonly rules: SettingValues;
  /** The opponent's, if the game has one. */
  readonly params: SettingValues;
  readonly value?: SettingValue;
  readonly isPack?: boolean;
}

/** The measured curve of one presets file: values rise, and win rates only rise or only fall. */
export interface Curve {
  /** What every point of it shares. Its name is `adaptive`, after the file's folder if there are several. */
  readonly level: LevelSettings;
  readonly of: "parameter" | "switch";
  readonly key: string;
  readonly wholeSteps: boolean;
  readonly knots: readonly { readonly value: number; readonly winRate: number }[];
}

export interface Manifest {
  readonly game: string;
  readonly defaultRules: SettingValues;
  /** Those that hold where no level is named. */
  readonly rules: SettingValues;
  readonly levels: readonly LevelSettings[];
  readonly curves: readonly Curve[];
  /** The opponent's game, name, version, code and weights. */
  readonly identity?: string;
  /** Whether the opponent's move follows from its seed and the events alone, whatever it was asked before. */
  readonly keepsNoPlan?: boolean;
}

export function levelOnCurve({ level, of, key }: Curve, value: number): LevelSettings {
  const turned = of === "switch" ? "rules" : "params";
  return { ...level, value, [turned]: { ...level[turned], [key]: value } };
}

function isOnCurve({ knots, wholeSteps }: Curve, value: number): boolean {
  const rounding = wholeSteps ? 0.5 : 0;
  return value >= knots[0].value - rounding && value <= knots[knots.length - 1].value + rounding;
}

function findLevel({ levels, curves }: Manifest, { name, value }: Partial<Level>): LevelSettings | undefined {
  const named = levels.find((level) => level.name === name && (value ?? level.value) === level.value);
  if (named !== undefined || typeof value !== "number") return named;
  const curve = curves.find(({ level }) => level.name === name) ?? curves[0];
  return curve !== undefined && isOnCurve(curve, value) ? levelOnCurve(curve, value) : undefined;
}

/** A level or a point on a curve, with any rules that the host has changed in it. */
export function settingsOf(manifest: Manifest, level: string | Level): LevelSettings {
  const given: Partial<Level> = typeof level === "string" ? { name: level } : (level ?? {});
  const found = findLevel(manifest, given);
  if (found !== undefined) return { ...found, rules: { ...found.rules, ...given.rules } };
  const names = manifest.levels.map(({ name }) => name).join(", ");
  throw new InputError(`there is no level ${JSON.stringify(level)}. Choose from: ${names}.`);
}

/** The level that `under` names, if it is more than a set of rules. */
export function levelUnder(manifest: Manifest, under?: Under | null): LevelSettings | undefined {
  if (under == null) return undefined;
  const isRules = typeof under === "object" && !("name" in under) && typeof under.rules === "object";
  return isRules ? undefined : settingsOf(manifest, under as Level);
}

export function rulesUnder(manifest: Manifest, under?: Under | null): SettingValues {
  return levelUnder(manifest, under)?.rules ?? { ...manifest.rules, ...(under as Partial<Level>)?.rules };
}
