// What bears on a result besides the bots' skill. It is gathered here for every command, and goes into the text, the
// JSON, run.json and the report.
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { counted, formatCount, listed } from "../../report/format.js";
import { formatChanges } from "../../run/input/settings.js";
import { incidentsOf } from "../../run/jobs/incidents.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { Conditions } from "./analysis.js";

/** A switch that the run itself varied is no condition of its results. */
function steadyHouseRules({ parts }: Run, { game, spec }: ResolvedGame): SettingValues {
  const usual: SettingValues = defaultsOf(game.switches);
  const holds = (key: string): boolean => parts.every((part) => part.game.rules[key] === spec.rules[key]);
  return Object.fromEntries(
    Object.entries(spec.rules).filter(([key, value]) => value !== usual[key] && holds(key)),
  );
}

/** The conditions of a run that has ended, and a note for each that the reader would not expect. */
export function conditionsOf(run: Run, game: ResolvedGame): { conditions: Conditions; notes: string[] } {
  const { played, cut, forfeits } = incidentsOf(run.tallies);
  const share = (games: number): string => `${formatCount(games)} of the run's ${counted(played, "game")}`;
  const notes = forfeits.map(
    ({ bot, games }) => `${bot} forfeited ${share(games)}. A forfeit counts as a loss, and has no score.`,
  );
  if (cut > 0) notes.push(`The turn limit ended a round in ${share(cut)}.`);

  const list = run.listed;
  if (list?.origin !== undefined) notes.push(list.origin);
  const repeats = list?.repeats();
  if (list !== undefined && repeats !== undefined && repeats.distinct < list.count) {
    const [verb, meaning] =
      repeats.distinct === 1
        ? ["are all one deal", "The results are about that deal alone."]
        : [`hold only ${formatCount(repeats.distinct)} different deals`, "Equal deals count as one sample."];
    run.note(`The ${formatCount(list.count)} listed deals ${verb}, since some are repeated. ${meaning}`);
  }
  const conditions = {
    houseRules: steadyHouseRules(run, game),
    listedDeals: list?.count,
    distinctDeals: repeats?.distinct,
    forfeits,
    turnLimitGames: cut,
  };
  return { conditions, notes };
}

/** The finding, with what a reader who sees nothing else must know. */
export function qualified(finding: string, conditions: Conditions): string {
  const { houseRules, listedDeals, distinctDeals = 0, forfeits } = conditions;
  const rules = formatChanges(houseRules, {});
  const forfeited = forfeits.reduce((sum, { games }) => sum + games, 0);
  const different = distinctDeals === listedDeals ? "" : ` (${formatCount(distinctDeals)} different)`;
  const terms = [
    rules !== "" && `the house rules ${rules}`,
    listedDeals !== undefined && `${counted(listedDeals, "listed deal")}${different}`,
    forfeited > 0 && counted(forfeited, "forfeit"),
  ].filter((term) => term !== false);
  return terms.length === 0 ? finding : `${finding} This is with ${listed(terms)}.`;
}
