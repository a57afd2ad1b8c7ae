// The command line, built from the commands' declarations.
import { Command, Option } from "commander";
import type { Runnable } from "../commands/define.js";
import { COMMANDS } from "../commands/index.js";
import { InputError } from "../core/errors.js";
import { quote } from "../core/notation.js";
import { flagOf, type Traits } from "../run/input/option.js";
import { VERSION } from "../run/package.js";
import { inform, printRaw } from "./output.js";
import { performInTerminal } from "./terminal.js";

/** `--games <n>`, `<game>` or `[bots...]`. */
export function usageOf(key: string, { form, placeholder, repeats, required }: Traits): string {
  if (form !== "argument") return placeholder === undefined ? flagOf(key) : `${flagOf(key)} ${placeholder}`;
  const name = repeats === "list" ? `${key}...` : key;
  return required ? `<${name}>` : `[${name}]`;
}

export function helpOf(traits: Traits): string {
  const repeats = traits.repeats === "list" && traits.form === undefined ? "; may be repeated" : "";
  return `${traits.about}${repeats}${traits.default === undefined ? "" : ` (default: ${traits.default})`}`;
}

/** What a flag holds once `value` has been typed, after any earlier ones. */
function gather(flag: string, { repeats }: Traits, value: string, earlier?: string | string[]): unknown {
  if (repeats === "list") return [...(earlier ?? []), value];
  if (earlier === undefined) return value;
  if (repeats === "joined") return `${earlier},${value}`;
  if (earlier === value) return value;
  throw new InputError(
    `${flag} takes one value, and was given ${quote(String(earlier))} and ${quote(value)}. Give it once.`,
  );
}

function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((line) => `  cardlab ${line}`).join("\n")}`,
  );
}

function register(program: Command, runnable: Runnable): void {
  const command = program.command(runnable.name).description(runnable.about);
  const positions: string[] = [];
  for (const [key, { traits }] of Object.entries(runnable.options)) {
    const { form, required = false, placeholder, group = "Options" } = traits;
    if (form === "argument") {
      command.argument(usageOf(key, traits), helpOf(traits));
      positions.push(key);
    } else if (form === undefined) {
      const option = new Option(usageOf(key, traits), helpOf(traits));
      if (placeholder)
        option.argParser((value, earlier?: string) => gather(flagOf(key), traits, value, earlier) as string);
      command.addOption(option.makeOptionMandatory(required).helpGroup(`${group}:`));
    }
  }
  if (!runnable.silent) command.option("--json", "print one JSON document");
  addExamples(command, runnable.examples).action(async () => {
    const { json, ...flags } = command.opts();
    const placed = Object.fromEntries(positions.map((key, place) => [key, command.processedArgs[place]]));
    await performInTerminal(runnable, { ...flags, ...placed }, json === true);
  });
}

export function buildProgram(): Command {
  const program = new Command("cardlab")
    .description("Plays seeded games of Scoundrel, Golf and Scat with bots, and reports how they do.")
    .version(VERSION)
    .configureOutput({ writeOut: printRaw, writeErr: (text) => inform(text.trimEnd()) })
    .exitOverride();
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(`${heading}:`);
    for (const { command } of commands) register(program, command);
  }
  program.commandsGroup("Help:").helpCommand(true);
  return addExamples(program, [
    ...Object.values(COMMANDS)
      .slice(0, 4)
      .map(([{ command }]) => command.examples[0]),
    "bench --help",
  ]);
}
