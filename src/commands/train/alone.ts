// Work on weights that belongs to no stored run.

import type { Adapter } from "../../run/load/adapter.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { RunSettings } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import type { Host } from "../define.js";
import { simulate } from "../simulation/simulate.js";
import { type Adapting, adaptDuring } from "./adapt.js";

const NOTHING = { finding: "", text: "", tables: [], charts: [] };

/** Lends `work` a run that has workers and no folder. */
export async function withRun<Found>(
  game: ResolvedGame,
  options: Partial<Omit<RunSettings, "out">>,
  work: (run: Run) => Promise<Found>,
): Promise<Found> {
  const execute = async (run: Run): Promise<{ found: Found }> => ({ found: await work(run) });
  const analysis = { command: "train", game, bots: [], settings: {}, files: [], execute };
  return (await simulate(analysis, () => NOTHING, options)).result.found;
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
