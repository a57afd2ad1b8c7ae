// `{{name=default}}` in a program's command: a parameter, whose value takes its place.
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { flag, type Setting, type Settings, type SettingValues } from "../../core/settings.js";
import { unknownName } from "../input/suggest.js";

/** Other braces, such as those of JSON or a Go template, are the command's own. */
const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w-]*)\s*(?:=([^{}]*))?\}\}/g;
/** Digits such as 007, or a long id, name something. As a number they would lose figures. */
const CODE = /^[-+]?(0\d+|\d{16,})$/;
const WHOLE = /^[-+]?\d+$/;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** A value goes into the command unquoted, so it may hold nothing that a shell would act on. */
const WORD = /^[\w./:@+-]+$/;
const FORM = "a word of letters, digits and . / : @ + - _";

function word(text: string): string {
  if (WORD.test(text)) return text;
  throw new InputError(`${quote(text)} cannot go into a command. It must be ${FORM}`);
}

/** The default says what kind of value a parameter takes. A command names no limits. */
function settingFor(name: string, text: string): Setting {
  const about = `fills {{${name}}} in the command`;
  if (text === "true" || text === "false") return flag({ default: text === "true", about });
  if (!NUMBER.test(text) || CODE.test(text))
    return { kind: "text", default: word(text), form: FORM, normalize: word, about };
  const kind = WHOLE.test(text) ? "integer" : "real";
  return { kind, min: -Infinity, max: Infinity, default: Number(text), about };
}

function defaultsIn(command: string): Map<string, string> {
  const defaults = new Map<string, string>();
  for (const [, name, given] of command.matchAll(PLACEHOLDER)) {
    const text = given?.trim();
    if (text === undefined) continue;
    if (text === "") throw new InputError(`{{${name}=}} needs a default, as in {{${name}=0.5}}.`);
    if ((defaults.get(name) ?? text) !== text)
      throw new InputError(`${name} has two defaults. Give one, and write {{${name}}} elsewhere.`);
    defaults.set(name, text);
  }
  for (const [found, name] of command.matchAll(PLACEHOLDER)) {
    if (defaults.has(name)) continue;
    if (defaults.size > 0) throw unknownName("parameter", name, [...defaults.keys()]);
    throw new InputError(`${found} needs a default, as in {{${name}=0.5}}.`);
  }
  return defaults;
}

export function parametersOf(command: string): Settings {
  return Object.fromEntries([...defaultsIn(command)].map(([name, text]) => [name, settingFor(name, text)]));
}

/** The command to run. A parameter that `values` leaves out has its default. */
export function fillIn(command: string, values: SettingValues = {}): string {
  const defaults = defaultsIn(command);
  return command.replace(PLACEHOLDER, (_, name: string) => {
    const typed = defaults.get(name) as string;
    // A default goes in as it was typed: a version 1.10 is not 1.1.
    const isDefault = !Object.hasOwn(values, name) || values[name] === settingFor(name, typed).default;
    return word(isDefault ? typed : String(values[name]));
  });
}

/** The same command with other defaults, so that the label of a turned program is itself a BOT. */
export function withDefaults(command: string, values: SettingValues): string {
  const settings = parametersOf(command);
  return command.replace(PLACEHOLDER, (found, name: string, given?: string) => {
    if (given === undefined || !Object.hasOwn(values, name)) return found;
    const value = String(values[name]);
    return `{{${name}=${settings[name].kind === "real" && WHOLE.test(value) ? `${value}.0` : value}}}`;
  });
}
