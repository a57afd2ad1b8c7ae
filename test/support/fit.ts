// The games here are of bots in a person's seat, whose skill is known.
import { join } from "node:path";
import { type Recording, simulatedPlayer } from "../../scripts/studies/fit/simulated.js";
import { writeInOrder } from "../../scripts/studies/records.js";
import { fit as fitPeople } from "../../src/commands/fit/command.js";
import { scratch } from "./cli.js";
import { type Entry, logOf } from "./logs.js";

export async function recordings(game: string, bot: string, games: number, rules?: string, vs?: string) {
  const play = await simulatedPlayer(game, bot, "fit", rules, vs);
  return Array.from({ length: games }, (_, index) => play(index));
}

export function recordsOf(all: readonly Recording[]): string {
  const folder = scratch();
  writeInOrder(
    folder,
    all.map(({ record }) => record),
  );
  return folder;
}

/** As an app that logs only the player's side would write them. */
export function logsOf(all: readonly Recording[]): Entry[] {
  return all.map(({ game, rules, record: { seed, seats }, moves }) =>
    logOf(game, rules, { seed, moves, seat: seats.findIndex(({ kind }) => kind === "person") }, "player"),
  );
}

export function fileOf(logs: readonly Entry[]): string {
  const text = logs.map((log) => JSON.stringify(log)).join("\n");
  return join(scratch({ "games.jsonl": text }), "games.jsonl");
}

/** A worker runs the build, where playouts are several times quicker. */
export function fitOf(records: string) {
  return fitPeople({ records, workers: 1 });
}
