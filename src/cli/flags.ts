// Flags that several commands share. Their values stay text here: the library checks them.
import { type Command, Option } from "commander";

export const GAME_HELP = "scoundrel, golf4, golf6, scat, or a game's file";
export const BOT_HELP =
  'greedy, memory:capacity=3, ./my-bot.ts, hard, levels/presets.json#hard, "exec:python3 bot.py"';

export const QUEUE_HELP = "redis://HOST:PORT, or rediss:// for TLS (default: the variable CARDLAB_QUEUE)";

export function jsonFlag(): Option {
  return new Option("--json", "print one JSON document");
}

export function rulesFlag(): Option {
  // Given twice, the lists are joined: dropping the first would play rules that nobody asked for.
  return new Option("--rules <k=v,...>", "house rules; `cardlab list GAME` shows the switches").argParser(
    (rules: string, earlier?: string) => (earlier === undefined ? rules : `${earlier},${rules}`),
  );
}

export function seedFlag(): Option {
  return new Option("--seed <text>", 'the same seed gives the same games (default: "cardlab")');
}

export function shortFlag(): Option {
  return new Option("--short", "allow deals that are not the whole deck");
}

export function allowCodeFlag(): Option {
  return new Option("--allow-code", "run the strategy files and programs that a stored file names");
}

/** `--deals` and `--short`. */
export function addDealFlags(command: Command): Command {
  return command
    .option("--deals <file>", "Scoundrel deals: one a line, or a CSV with a `deal` column")
    .addOption(shortFlag());
}

/** Where a run's results go. */
export function addOutputFlags(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .option("--out <dir>", "folder for the results (default: a new one under reports/runs/)")
    .option("--force", "replace the run that the folder holds")
    .option("--resume", "continue the run that the folder holds")
    .option("--png", "draw the charts as PNG too")
    .addOption(jsonFlag());
}

/** What every simulating command takes. Add them last: they start groups in the help. */
export function addRunFlags(command: Command): Command {
  return addOutputFlags(command.addOption(rulesFlag()).addOption(seedFlag()))
    .optionsGroup("Running:")
    .option("--workers <n>", "threads (default: the cores available)")
    .option("--queue [url]", `play on \`cardlab worker\` processes: ${QUEUE_HELP}`)
    .option("--in-thread", "play in the main thread, for a debugger")
    .option("--chunk-size <n>", "games in a chunk; it never changes a result (default: by speed)")
    .option("--move-timeout <seconds>", "how long a bot may take over a move (default: 10)")
    .option("--on-fault <policy>", "stop, or forfeit the game and go on (default: stop)")
    .addOption(allowCodeFlag());
}

/** Adds examples to a command's help. Each is written without the leading `cardlab`. */
export function addExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  cardlab ${example}`).join("\n")}`,
  );
}
