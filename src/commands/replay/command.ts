import { InputError } from "../../core/errors.js";
import { FaultError } from "../../run/fault.js";
import type { WeightsSpec } from "../../run/spec.js";
import type { Host } from "../define.js";
import { defineCommand } from "../define.js";
import { OPTIONS, type ReplayRequest } from "./options.js";
import type { Replayed } from "./sources.js";

function refuse(flags: ReplayRequest, names: readonly (keyof ReplayRequest)[], reason: string): void {
  const name = names.find((key) => flags[key] !== undefined);
  if (name !== undefined) throw new InputError(`--${name} ${reason}.`);
}

async function gameOf(flags: ReplayRequest, host: Host): Promise<Replayed> {
  const { source: target, deal, game } = flags;
  const { findLogs } = await import("../../run/logs/files.js");
  const { loggedGame, recordedGame, typedGame } = await import("./sources.js");
  if (findLogs(target)[0] === target) {
    refuse(flags, ["deal", "moves", "seed", "bot", "vs", "part"], "does not go with a log, which fixes it");
    return loggedGame(target, flags);
  }
  if (/\.json$/i.test(target)) {
    refuse(
      flags,
      ["deal", "moves", "rules", "seed", "game", "bot", "vs", "part"],
      "does not go with a playtest record, which is one whole game",
    );
    return recordedGame(target);
  }
  if (game !== undefined) {
    refuse(flags, ["deal", "moves", "rules", "seed"], "does not go with --game: a stored run fixes it");
    const { storedGame } = await import("./stored-game.js");
    return storedGame(target, { ...flags, game, onWarning: host.warn });
  }
  refuse(flags, ["bot", "vs", "part"], "goes with a run's folder and --game");
  if (deal === undefined)
    throw new InputError(
      "give a game and --deal, or a run's folder and --game N, or a playtest's .record.json, or a file of logs.",
    );
  return typedGame(target, { ...flags, deal });
}

async function weightsFor(
  game: Replayed,
  flags: ReplayRequest,
  host: Host,
): Promise<WeightsSpec | undefined> {
  const { loadEvaluator } = await import("../../run/load/evaluator.js");
  const { withAdapter } = await import("../train/alone.js");
  const { weights } = await loadEvaluator(game.spec, flags.weights);
  return weights && withAdapter(game, host, (adapter) => adapter.weights(weights, game.spec), flags);
}

export const replay = defineCommand({
  name: "replay",
  about: "show one game move by move: one that you type, one of a stored run, a playtest, or an app's log",
  options: OPTIONS,
  examples: [
    'replay scoundrel --short --deal "7D 9S 9C 8S 2H" --moves "7D 9Sw"',
    "replay my-run --game 17 --bot greedy",
    "replay my-run --game 17 --move 12 --explain",
    "replay games.jsonl --game 17",
  ],
  async run(flags, host) {
    if (!flags.explain) refuse(flags, ["weights", "adapt"], "goes with --explain");
    const game = await gameOf(flags, host);
    const { replayText } = await import("./present.js");
    const analysis = await import("./analysis.js");
    const result = analysis.replay(game);
    const { move } = flags;
    const openedAt = move === undefined ? undefined : { move, position: analysis.positionBefore(game, move) };
    const explanation = flags.explain
      ? await (await import("./explain.js")).explain(game, await weightsFor(game, flags, host), move)
      : undefined;
    for (const note of explanation?.notes ?? []) host.warn(note);
    return {
      result: { ...result, openedAt, explanation },
      text: replayText(result, game, explanation, openedAt),
      failure: game.fault && new FaultError(game.fault).message,
    };
  },
});
