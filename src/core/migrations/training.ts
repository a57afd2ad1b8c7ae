// training.json, in which release 0.1.0 kept a training's progress. Its newest format is what a run's checkpoint carries.
import type { Migrations, Stored } from "./chain.js";

/** Its stretches did not say where they ended, but each counted the same share of its games. It had no momentum. */
function carryProgress({ progress: { done, stretches }, parameters, sha256 }: Stored): Stored {
  const countedBy = (end: number): number =>
    stretches.slice(0, end).reduce((sum: number, { games }: Stored) => sum + games, 0);
  const ended = stretches.map((stretch: Stored, index: number) => ({
    ...stretch,
    end: Math.round((done * countedBy(index + 1)) / Math.max(1, countedBy(stretches.length))),
  }));
  return { done, stretches: ended, parameters, velocity: "", average: parameters, sha256 };
}

export const TRAINING_MIGRATIONS: Migrations = [carryProgress];
