// Measures what a search chose, once, on fresh games. Whatever comes out is the result: there is no second try.
import type { SettingValue, SettingValues } from "../../core/settings.js";
import { PRESETS_FORMAT, type Presets } from "../../run/bot-files/presets.js";
import { VERSION } from "../../run/package.js";
import { type BotSpec, storable } from "../../run/spec.js";
import { type Estimate, flat } from "../../stats/estimate.js";
import type { Analysis } from "../simulation/analysis.js";
import type { Matchup, Matchups, Rate } from "./matchups.js";
import type { Goals } from "./targets.js";

/** For each end of the range that can be reached, and for each level against each other player. */
export const END_GAMES = 600;
export const OTHER_PLAYER_GAMES = 400;
/** Rates are exact fractions, and 0.52 - 0.5 is a hair over 0.02 in binary. */
const ROUNDING = 1e-9;
/** A step that is further than this from its target is another level, even if it is the nearest. */
export const NEAREST_STEP = 0.05;

/**
 * `met`: the confirmed rate is within the tolerance. Otherwise it says why not: the target is `out-of-range`,
 * it lies `between-steps` of a whole number or a choice, or the search `missed` it. A check finds that it has `moved`.
 */
type Outcome = "met" | "out-of-range" | "between-steps" | "missed" | "moved";

/** `setting` is the bot, the switch or the pack, in a few words. */
export type SettingRate = Rate & { readonly setting: string };

/** Its win rate is the player's, on games that the search never saw. Only a pack has a spread. */
export interface FoundLevel extends SettingRate {
  readonly name: string;
  readonly target: number | null;
  readonly reached: boolean;
  readonly outcome: Outcome;
  readonly value?: SettingValue;
  readonly spread?: Estimate;
}

/** The search's champion and the bot as it was given, on the same fresh deals. */
export interface Maximum {
  readonly opponent?: string;
  readonly start: SettingRate;
  readonly champion: SettingRate & { readonly params: SettingValues };
  /** The champion's win rate less the start's. Unless it is beyond noise, the level `best` is the bot as it was given. */
  readonly gain: Estimate;
  readonly crowned: boolean;
}

export interface TuneFindings {
  readonly player: string;
  readonly levels: readonly FoundLevel[];
  /** Every game that was played, the confirmations too. */
  readonly games: number;
  readonly tolerance?: number;
  /** The lowest and highest win rates that can be reached. */
  readonly range?: { readonly lowest: SettingRate; readonly highest: SettingRate };
  readonly otherPlayers: readonly (Rate & { readonly player: string; readonly level: string })[];
  readonly maximum?: Maximum;
  /** What presets.json holds. */
  readonly presets: Presets;
  /** Whether these levels were only checked, so that no presets were made. */
  readonly isCheck?: boolean;
}

/** One form of tuning, with its input checked. */
export interface Tuning extends Omit<Analysis<TuneFindings>, "command" | "game" | "execute"> {
  find(matchups: Matchups): Promise<TuneFindings>;
}

type Made = Pick<Presets, "varied"> & Partial<Pick<Presets, "curve" | "fit">>;

/** What a search chose. Matchups that are the same object are played once. */
interface Proposal extends Made {
  readonly player: BotSpec;
  readonly levels: readonly Matchup[];
  readonly lowest: Matchup;
  readonly highest: Matchup;
  /** Whether there is nothing between one value and the next, and whether the nearest step is then as good as the target. */
  readonly isStepped: boolean;
  readonly takesNearest: boolean;
  readonly otherPlayers: readonly BotSpec[];
}

export function presetsOf(
  { game, run }: Matchups,
  { varied, curve = [], fit = [] }: Made,
  levels: Presets["levels"],
): Presets {
  return {
    format: PRESETS_FORMAT,
    version: VERSION,
    game: storable(game.spec),
    seed: run.seed,
    varied,
    levels,
    curve,
    fit,
  };
}

/** A stored level names the adapted weights that it was measured with. */
export async function storedLevel(
  { run }: Matchups,
  level: FoundLevel,
  { bot, game, player, deals }: Matchup,
) {
  const { outcome: _, setting: __, ...figures } = flat(level);
  const played = async (each: BotSpec) => storable((await run.adapter?.bot(each, game)) ?? each);
  return {
    ...figures,
    bot: bot && (await played(bot)),
    rules: game.rules,
    player: await played(player),
    deals: deals && [...deals],
  };
}

export async function confirm(matchups: Matchups, goals: Goals, proposal: Proposal): Promise<TuneFindings> {
  const { lowest, highest, isStepped, takesNearest } = proposal;
  const choices = [...new Set([...proposal.levels, lowest, highest])];
  const sessions = choices.map((choice) => {
    const wanted = goals.levels.filter((_, level) => proposal.levels[level] === choice);
    const most = Math.max(...(wanted.length === 0 ? goals.levels : wanted).map((goal) => goal.confirmation));
    return { ...choice, games: wanted.length === 0 ? Math.min(END_GAMES, most / 4) : most };
  });
  const rates = await matchups.rates("confirming", "confirm", sessions);
  const rateOf = (choice: Matchup): SettingRate => ({
    setting: choice.setting,
    ...rates[choices.indexOf(choice)],
  });
  const range = { lowest: rateOf(lowest), highest: rateOf(highest) };

  const levels = goals.levels.map(({ name, target }, place): FoundLevel => {
    const choice = proposal.levels[place];
    const excess = rateOf(choice).winRate.value - target;
    const isOut =
      excess > 0
        ? choice === lowest || target < range.lowest.winRate.low
        : choice === highest || target > range.highest.winRate.high;
    const miss = isOut ? "out-of-range" : isStepped ? "between-steps" : "missed";
    const isMet = Math.abs(excess) <= goals.tolerance + ROUNDING;
    const reached = isMet || (miss === "between-steps" && takesNearest && Math.abs(excess) <= NEAREST_STEP);
    return { name, target, reached, outcome: isMet ? "met" : miss, ...rateOf(choice), value: choice.value };
  });

  const trials = proposal.otherPlayers.flatMap((player) =>
    proposal.levels.map((choice, place) => ({
      ...choice,
      player,
      games: OTHER_PLAYER_GAMES,
      level: levels[place].name,
    })),
  );
  const otherPlayers = (await matchups.rates("other players", "others", trials)).map((rate, place) => {
    return { player: trials[place].player.label, level: trials[place].level, ...rate };
  });
  const stored: Presets["levels"] = [];
  for (const [place, level] of levels.entries())
    stored.push(await storedLevel(matchups, level, proposal.levels[place]));
  const [{ games }, { tolerance }] = [matchups, goals];
  return {
    player: proposal.player.label,
    levels,
    games,
    tolerance,
    range,
    otherPlayers,
    presets: presetsOf(matchups, proposal, stored),
  };
}
