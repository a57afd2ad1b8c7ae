// Declarations of a game's switches and a strategy's parameters. Listing, checking, sweeping and tuning
// all read the one declaration.

export type SettingValue = number | string | boolean;

interface Declared<Value> {
  readonly about: string;
  readonly default: Value;
}

export interface NumberSetting<Word extends string = string> extends Declared<number | Word> {
  readonly kind: "integer" | "real";
  readonly min: number;
  readonly max: number;
  /** A word that is accepted in place of a number, such as `all`. */
  readonly or?: Word;
}

export interface ChoiceSetting<Option extends SettingValue = SettingValue> extends Declared<Option> {
  readonly kind: "choice";
  readonly options: readonly Option[];
}

export interface TextSetting extends Declared<string> {
  readonly kind: "text";
  /** What `list` shows as the allowed values. */
  readonly form: string;
  /** Gives the one spelling of a value, or throws an `InputError`. */
  readonly normalize: (text: string) => string;
}

/** Names shipped weights or a weights file. The run reads it and hands it to the strategy's `prepare`. */
export interface WeightsSetting extends Declared<string> {
  readonly kind: "weights";
}

/** Names another bot. The run loads it and hands it to the strategy's `prepare`, as `policy`. */
export interface BotSetting extends Declared<string> {
  readonly kind: "bot";
}

export type Setting = NumberSetting | ChoiceSetting | TextSetting | WeightsSetting | BotSetting;
export type Settings = Readonly<Record<string, Setting>>;
export type SettingValues = Readonly<Record<string, SettingValue>>;
export type ValuesOf<Declarations extends Settings> = {
  readonly [Key in keyof Declarations]: Declarations[Key]["default"];
};

type Range<Word extends string> = Omit<NumberSetting<Word>, "kind" | "default"> & {
  readonly default: number | NoInfer<Word>;
};

export function integer<const Word extends string = never>(range: Range<Word>): NumberSetting<NoInfer<Word>> {
  return { kind: "integer", ...range };
}

export function real(range: Range<never>): NumberSetting<never> {
  return { kind: "real", ...range };
}

export function choice<const Option extends SettingValue>(declaration: {
  readonly options: readonly Option[];
  readonly default: NoInfer<Option>;
  readonly about: string;
}): ChoiceSetting<NoInfer<Option>> {
  return { kind: "choice", ...declaration };
}

export function flag(declaration: Declared<boolean>): ChoiceSetting<boolean> {
  return { kind: "choice", options: [false, true], ...declaration };
}

export function weightsFile(declaration: Declared<string>): WeightsSetting {
  return { kind: "weights", ...declaration };
}

export function anyBot(declaration: Declared<string>): BotSetting {
  return { kind: "bot", ...declaration };
}

/** A whole number that was kept beside fractions is boxed as a float, and V8 would then count with it in floats. */
function unboxed(value: SettingValue): SettingValue {
  return typeof value === "number" && (value | 0) === value ? value | 0 : value;
}

export function defaultsOf<Declarations extends Settings>(settings: Declarations): ValuesOf<Declarations> {
  const defaults = Object.entries(settings).map(([key, setting]) => [key, unboxed(setting.default)]);
  return Object.fromEntries(defaults) as ValuesOf<Declarations>;
}
