// What a player's tally says, with its intervals.
import { positionsOf } from "../../core/positions/history.js";
import { shortestFields } from "../../core/positions/text.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { houseRulesOf } from "../../report/basis.js";
import { counted, listed } from "../../report/format.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { controlledMean, type FoldedMoments, hasControls } from "../../stats/control-variates.js";
import type { Estimate, OpenEstimate } from "../../stats/estimate.js";
import { rateInterval, studentQuantile } from "../../stats/intervals.js";
import { countOf, entriesOf } from "../../stats/tally.js";
import {
  COARSE_PARTS,
  type Example,
  type KeptExample,
  type LeakSums,
  PARTS,
  type PlayerSums,
  type PlayerTally,
  type Results,
  SHARE_PARTS,
  type Sum,
} from "./tally.js";

export interface WinRates {
  readonly game: string;
  /** The switches that were the same in all the games. Others may vary, as under adaptive difficulty. */
  readonly rules: SettingValues;
  /** In words: those that differ from the defaults, and those that differed from game to game. */
  readonly houseRules: string;
  readonly games: number;
  /** The games that were played to their end, or resigned. */
  readonly finished: number;
  /** A game that was left unfinished counts at its chance where it stopped. */
  readonly winRate: Estimate;
  /** The same, with the luck taken out. */
  readonly adjusted: Estimate;
}

export interface Habit {
  readonly about: string;
  readonly timesPerGame: number;
  readonly lostPerGame: number;
}

export interface LeakSituation {
  readonly situation: string;
  /** The part of the leak's cost that arises there, and the part of all choices that are made there. */
  readonly shareOfCost: number;
  readonly shareOfChoices: number;
}

/** One kind of mistake. Its `about` is that of its costliest habit. */
export interface FoundLeak extends Omit<Habit, "lostPerGame"> {
  readonly kind: string;
  /** What the mistakes would cost an expert. One game gives it no interval. */
  readonly lostPerGame: OpenEstimate;
  /** The win rate that this player gains by mending them. After one game it could be anything. */
  readonly worth?: Estimate;
  readonly habits: readonly Habit[];
  /** Those with most of the cost for their share of the choices come first. */
  readonly situations: readonly LeakSituation[];
  /** Each has the switches that differed from the defaults, as `--rules` takes them. */
  readonly examples: readonly (Example & { readonly rules: string })[];
}

export interface ReviewedPlayer extends WinRates {
  readonly name: string;
  /** For a person, the bot whose playouts gave each leak its `worth`. */
  readonly standIn?: string;
  /** The moves that had an alternative. */
  readonly choices: number;
  readonly lostPerGame: number;
  /** By `worth`. Any without one follow, costliest first. */
  readonly leaks: readonly FoundLeak[];
}

/**
 * A stand-in does not play quite as the person does. The variance that this adds to a gain, for each 1 of the leak's
 * price, was measured on this many leaks of bots in a person's place. reports/checks.md has the method.
 */
const STAND_IN_ERROR = { variance: 0.0186, leaks: 7 };
/** A bot's gain counts the squares of one more game turned each way (Bonett and Price), since few may have turned. */
const TURNED_GAMES = 2 * COARSE_PARTS * COARSE_PARTS;
/** Fewer samples say so little of the spread that is left without their luck, that the plain interval is narrower. */
const FEWEST_ADJUSTED = 8;

function asRate(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** `open` is how much of the rate comes from unfinished games. */
function withoutLuck(moments: FoldedMoments, open: number): Estimate {
  const { value, low, high } = controlledMean(moments);
  // An estimate beyond 0 or 1 is moved to that end with its interval, which would otherwise be cut to nothing.
  const shift = asRate(value) - value;
  return { unit: "rate", value: asRate(value), low: asRate(low + shift - open), high: asRate(high + shift) };
}

/** `sets` are of one game. */
function rulesIn(sets: readonly ResolvedGame[]): Pick<WinRates, "game" | "rules" | "houseRules"> {
  const [{ game, spec }] = sets;
  const varied = Object.keys(spec.rules).filter((key) =>
    sets.some((other) => other.spec.rules[key] !== spec.rules[key]),
  );
  const rules = Object.fromEntries(Object.entries(spec.rules).filter(([key]) => !varied.includes(key)));
  const changes = formatChanges(rules, defaultsOf(game.switches));
  const mix = varied.length > 0 && `${counted(sets.length, "set")} of rules that differ in ${listed(varied)}`;
  return { game: spec.name, rules, houseRules: [changes, mix].filter(Boolean).join(" and ") };
}

/** Each interval reaches down to the case that every unfinished game was lost, since players leave those. */
export function winRatesOf(results: Results, groups: readonly ResolvedGame[]): WinRates {
  const { finished, shares, sureShares, moments } = results;
  const [games, samples] = [countOf(results.groups), countOf(shares)];
  const [all, sure] = [shares, sureShares].map((each) => rateInterval(each, (SHARE_PARTS * games) / samples));
  const plain = { ...all, low: Math.min(all.low, sure.low) };
  const adjusted =
    samples >= FEWEST_ADJUSTED && hasControls(moments) ? withoutLuck(moments, all.value - sure.value) : plain;
  const rules = rulesIn(entriesOf(results.groups).map(([group]) => groups[group]));
  return { ...rules, games, finished, winRate: plain, adjusted };
}

/** `least` is the lowest that the true figure can be. `doubt` is the reach of an error that more games do not lessen. */
function perGame({ total, squares }: Sum, { results }: PlayerSums, least: number, doubt = 0): OpenEstimate {
  const [games, samples] = [countOf(results.groups), countOf(results.shares)];
  const sum = total / PARTS;
  const value = sum / games;
  if (samples < 2) return { unit: "points", value, low: null, high: null };
  const spread = Math.max(0, squares / (COARSE_PARTS * COARSE_PARTS) - (sum * sum) / samples);
  const noise = (studentQuantile(samples - 1) * Math.sqrt((spread * samples) / (samples - 1))) / games;
  const reach = Math.hypot(noise, doubt);
  const high = Math.max(value, Math.min(1, value + reach));
  return { unit: "points", value, low: Math.max(least, value - reach), high };
}

function gainOf({ gained, lost }: LeakSums, player: PlayerSums, byStandIn: boolean): Estimate {
  const variance = STAND_IN_ERROR.variance * perGame(lost, player, 0).value;
  const gain = byStandIn
    ? perGame(gained, player, -1, studentQuantile(STAND_IN_ERROR.leaks) * Math.sqrt(variance))
    : perGame({ ...gained, squares: gained.squares + TURNED_GAMES }, player, -1);
  return { ...gain, low: gain.low ?? -1, high: gain.high ?? 1 };
}

function situationsOf(leak: LeakSums, player: PlayerSums): LeakSituation[] {
  const excess = ({ shareOfCost, shareOfChoices }: LeakSituation): number => shareOfCost - shareOfChoices;
  return Object.entries(player.situations)
    .map(([situation, times]) => ({
      situation,
      shareOfCost: (leak.situations[situation] ?? 0) / leak.lost.total,
      shareOfChoices: times / player.choices,
    }))
    .sort((a, b) => excess(b) - excess(a));
}

/** Dropping the fields that go without saying is slow, so only the examples that are left get it. */
function shown(
  { example, group }: KeptExample,
  groups: readonly ResolvedGame[],
): FoundLeak["examples"][number] {
  const positions = positionsOf(groups[group].game, groups[group].spec.rules);
  const position = shortestFields(positions, positions.read(example.position));
  return { ...example, position, rules: houseRulesOf(groups[group]) };
}

/** `hasGain` says whether a leak's gain was measured, given its place from the costliest. */
export function summarizePlayer(
  who: Pick<ReviewedPlayer, "name" | "standIn">,
  { sums, examples }: PlayerTally,
  groups: readonly ResolvedGame[],
  hasGain: (kind: string, place: number) => boolean = () => who.standIn !== undefined,
): ReviewedPlayer {
  const rates = winRatesOf(sums.results, groups);
  const byPrice = Object.entries(sums.leaks).sort(([, a], [, b]) => b.lost.total - a.lost.total);
  const leaks = byPrice.map(([kind, leak], place): FoundLeak => {
    const habits = Object.entries(leak.habits)
      .map(([about, { times, lost }]) => ({
        about,
        timesPerGame: times / rates.games,
        lostPerGame: lost / PARTS / rates.games,
      }))
      .sort((a, b) => b.lostPerGame - a.lostPerGame);
    return {
      kind,
      about: habits[0].about,
      timesPerGame: Object.values(leak.habits).reduce((total, { times }) => total + times, 0) / rates.games,
      lostPerGame: perGame(leak.lost, sums, 0),
      ...(hasGain(kind, place) && { worth: gainOf(leak, sums, who.standIn !== undefined) }),
      habits,
      situations: situationsOf(leak, sums),
      examples: examples.filter((kept) => kept.kind === kind).map((kept) => shown(kept, groups)),
    };
  });
  const worthOf = ({ worth }: FoundLeak): number => worth?.value ?? -Number.MAX_SAFE_INTEGER;
  leaks.sort((a, b) => worthOf(b) - worthOf(a));
  const lostPerGame = leaks.reduce((total, leak) => total + leak.lostPerGame.value, 0);
  return { ...who, ...rates, choices: sums.choices, lostPerGame, leaks };
}
