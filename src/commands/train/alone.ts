// Work on weights that belongs to no stored run.

import type { Adapter } from "../../run/load/adapter.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type RunSettings, withRunDefaults } from "../../run/options.js";
import { Run } from "../../run/run.js";
import type { Host } from "../define.js";
import { type Adapting, adaptDuring } from "./adapt.js";

/** Lends `work` a run that has workers and no folder. */
export async function withRun<Found>(
  game: ResolvedGame,
  options: Partial<Omit<RunSettings, "out">>,
  work: (run: Run) => Promise<Found>,
): Promise<Found> {
  const run = await Run.open(withRunDefaults(options), [game.spec]);
  run.onNote = options.onWarning;
  adaptDuring(run, { adapt: options.adapt, skipTraining: options.skipTraining });
  return work(run).finally(() => run.close());
}

/** Lends an adapter to a command that is no run. It starts no worker unless there is something to adapt. */
export function withAdapter<Found>(
  game: ResolvedGame,
  host: Host,
  work: (adapter: Adapter) => Promise<Found>,
  options: Adapting = {},
): Promise<Found> {
  return host.attend((hooks) => withRun(game, hooks, (run) => work(adaptDuring(run, options))));
}
