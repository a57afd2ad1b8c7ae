// What a table's figures hold for. Every form of the table states it.
import { seatsOf } from "../core/seats.js";
import { defaultsOf, type SettingValues } from "../core/settings.js";
import { formatChanges } from "../run/input/settings.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { counted, listed } from "./format.js";

export interface Basis {
  /** The game's title. */
  readonly game: string;
  /** The switches that differ from their defaults, as `--rules` takes them. */
  readonly rules: string;
  /** Who fills the other seats, in words. Empty if nobody does, or if each row names its own. */
  readonly opponents: string;
  readonly seed?: string;
  /** How many games the figures come from, and how they were played: "2,000 matches each". */
  readonly sample: string;
}

/** The fields of a result that bear on its figures. */
export interface Circumstances {
  readonly opponent?: string;
  /** Each other seat's bot, where they are not all `opponent`. */
  readonly opponents?: readonly string[];
  readonly seed?: string;
  readonly partial?: boolean;
  readonly conditions?: { readonly listedDeals?: number };
}

/** "greedy", "3 × greedy", or "greedy, memory and random". */
export function describeOpponents(
  { game, spec }: ResolvedGame,
  { opponent, opponents }: Circumstances,
): string {
  if (opponents !== undefined && new Set(opponents).size > 1) return listed(opponents);
  const others = seatsOf(game, spec.rules) - 1;
  return opponent !== undefined && others > 1 ? `${others} × ${opponent}` : (opponent ?? "");
}

/** The switches that differ from their defaults, perhaps after some `changes`. */
export function houseRulesOf({ game, spec }: ResolvedGame, changes: SettingValues = {}): string {
  return formatChanges({ ...spec.rules, ...changes }, defaultsOf(game.switches));
}

export function basisOf(game: ResolvedGame, result: Circumstances, sample: string): Basis {
  const deals = result.conditions?.listedDeals;
  const onDeals =
    deals === undefined || sample.includes("listed") ? "" : `, on ${counted(deals, "listed deal")}`;
  return {
    game: game.game.title,
    rules: houseRulesOf(game),
    opponents: describeOpponents(game, result),
    seed: result.seed,
    sample: `${sample}${onDeals}${result.partial ? " (partial)" : ""}`,
  };
}

/** " against greedy", or nothing. */
export function against({ opponents }: Pick<Basis, "opponents">): string {
  return opponents === "" ? "" : ` against ${opponents}`;
}

/** `Scat against greedy, default rules, seed "1": 2,000 matches`. */
export function captionOf(basis: Basis): string {
  const seed = basis.seed === undefined ? "" : `, seed "${basis.seed}"`;
  return `${basis.game}${against(basis)}, ${basis.rules || "default rules"}${seed}: ${basis.sample}`;
}
