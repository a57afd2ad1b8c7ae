import type { Command } from "commander";
import { addExamples, allowCodeFlag, jsonFlag, rulesFlag, seedFlag, shortFlag } from "../../cli/flags.js";
import { print, printJson, warn } from "../../cli/output.js";
import { InputError } from "../../core/errors.js";
import { FaultError } from "../../run/fault.js";
import type { Script, TypedGame } from "./analysis.js";
import type { StoredGameOptions } from "./stored-game.js";

type ReplayFlags = Partial<TypedGame & StoredGameOptions> & {
  readonly json?: boolean;
  readonly explain?: boolean;
  readonly weights?: string;
};

function refuse(flags: ReplayFlags, names: readonly (keyof ReplayFlags)[], reason: string): void {
  const name = names.find((key) => flags[key] !== undefined);
  if (name !== undefined) throw new InputError(`--${name} ${reason}.`);
}

async function scriptOf(target: string, flags: ReplayFlags): Promise<Script> {
  const { deal, game } = flags;
  if (/\.json$/i.test(target)) {
    refuse(
      flags,
      ["deal", "moves", "rules", "seed", "game", "bot", "vs", "part"],
      "does not go with a playtest record, which is one whole game",
    );
    const { recordedScript } = await import("./analysis.js");
    return recordedScript(target);
  }
  if (game !== undefined) {
    refuse(flags, ["deal", "moves", "rules", "seed"], "does not go with --game: a stored run fixes it");
    const { storedScript } = await import("./stored-game.js");
    return storedScript(target, { ...flags, game, onWarning: warn });
  }
  refuse(flags, ["bot", "vs", "part"], "goes with a run's folder and --game");
  if (deal === undefined)
    throw new InputError(
      "give a game and --deal, or a run's folder and --game N, or a playtest's .record.json.",
    );
  const { typedScript } = await import("./analysis.js");
  return typedScript(target, { ...flags, deal });
}

export function register(program: Command): void {
  const command = program
    .command("replay")
    .description("show one game move by move: one that you type, one of a stored run, or a playtest")
    .argument("<source>", "a game's name, a run's folder, or a playtest's .record.json file")
    .addOption(jsonFlag())
    .option("--explain", "Scoundrel: each option's honest chance, and where the deal stopped being winnable")
    .option("--weights <file>", "weights from `cardlab train` for those chances (default: expectimax's)")
    .optionsGroup("A game that you type (for Golf and Scat, one round):")
    .option("--deal <cards>", "the deck, from the top down")
    .option("--moves <moves>", "the moves of all seats, in order")
    .addOption(shortFlag())
    .addOption(rulesFlag())
    .addOption(seedFlag())
    .optionsGroup("A game of a stored run:")
    .option("--game <n>", "its number, from 1")
    .option("--bot <bot>", "whose game (default: the run's first bot)")
    .option("--vs <bot>", "the opponent (default: the run's)")
    .option("--part <n>", "which of the run's plans, where it had several (default: 1)")
    .addOption(allowCodeFlag())
    .option("--in-thread", "play in the main thread, for a debugger")
    .option("--move-timeout <seconds>", "how long a bot may take over a move (default: 10)")
    .action(async (target: string, flags: ReplayFlags) => {
      if (!flags.explain) refuse(flags, ["weights"], "goes with --explain");
      const script = await scriptOf(target, flags);
      const { replay } = await import("./analysis.js");
      const { replayText } = await import("./present.js");
      const result = replay(script);
      const explanation = flags.explain
        ? await (await import("./explain.js")).explain(script, flags.weights)
        : undefined;
      for (const note of explanation?.notes ?? []) warn(note);
      if (flags.json) printJson({ ...result, explanation });
      else print(replayText(result, script.game, explanation));
      if (script.fault !== undefined) throw new FaultError(script.fault);
    });
  addExamples(
    command,
    'replay scoundrel --short --deal "7D 9S 9C 8S 2H" --moves "7D 9Sw"',
    "replay my-run --game 17 --bot greedy",
    "replay my-run --game 17 --explain",
  );
}
