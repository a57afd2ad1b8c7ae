// `{{name=default}}` in a program's command: a parameter, whose value takes its place.
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { flag, type Setting, type Settings, type SettingValues } from "../../core/settings.js";

/** Other braces, such as those of JSON or a Go template, are the command's own. */
const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w-]*)\s*(?:=([^{}]*))?\}\}/g;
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
  if (!NUMBER.test(text)) return { kind: "text", default: word(text), form: FORM, normalize: word, about };
  const kind = WHOLE.test(text) ? "integer" : "real";
  return { kind, min: -Infinity, max: Infinity, default: Number(text), about };
}

export function parametersOf(command: string): Settings {
  const defaults = new Map<string, string>();
  for (const [, name, given] of command.matchAll(PLACEHOLDER)) {
    const text = given?.trim();
    if (text === undefined) continue;
    if (text === "") throw new InputError(`{{${name}=}} needs a default, as in {{${name}=0.5}}.`);
    if ((defaults.get(name) ?? text) !== text)
      throw new InputError(`${name} has two defaults. Give one, and write {{${name}}} elsewhere.`);
    defaults.set(name, text);
  }
  return Object.fromEntries([...defaults].map(([name, text]) => [name, settingFor(name, text)]));
}

/** The command to run. A parameter that `values` leaves out has its default. */
export function fillIn(command: string, values: SettingValues = {}): string {
  const settings = parametersOf(command);
  return command.replace(PLACEHOLDER, (found, name: string) => {
    if (!Object.hasOwn(settings, name)) return found;
    return word(String(Object.hasOwn(values, name) ? values[name] : settings[name].default));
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
