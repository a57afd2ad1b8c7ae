// What an exported module's adaptive difficulty saves.
import type { Migrations } from "./chain.js";

export const SAVED_ADAPTIVE_MIGRATIONS: Migrations = [
  // In format 1 the level always made up for the whole of the player's edge.
  (saved) => ({ ...saved, handicap: saved.estimate[0] }),
];
