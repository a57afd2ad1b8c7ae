import type { Migrations } from "./chain.js";

export const RUN_MIGRATIONS: Migrations = [(run) => ({ ...run, hashes: {} })];
