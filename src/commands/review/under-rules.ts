// Names the rules of some games, which may differ from one game to the next, as under adaptive difficulty.
import { defaultsOf } from "../../core/settings.js";
import { counted, listed } from "../../report/format.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { UnderRules } from "./findings.js";

/** `sets` are of one game. */
export function underRules(sets: readonly Pick<ResolvedGame, "game" | "spec">[]): UnderRules {
  const [{ game, spec }] = sets;
  const varied = Object.keys(spec.rules).filter((key) =>
    sets.some((other) => other.spec.rules[key] !== spec.rules[key]),
  );
  const rules = Object.fromEntries(Object.entries(spec.rules).filter(([key]) => !varied.includes(key)));
  const changes = formatChanges(rules, defaultsOf(game.switches));
  const mix = varied.length > 0 && `${counted(sets.length, "set")} of rules that differ in ${listed(varied)}`;
  return { game: spec.name, rules, houseRules: [changes, mix].filter(Boolean).join(" and ") };
}
