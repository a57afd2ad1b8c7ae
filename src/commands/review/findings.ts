// What a player's tally says, with its intervals.
import { logistic, logit } from "../../ai/math.js";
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
  /** How each leak got its `worth`, if it has one, and the bot that stood in for that. */
  readonly gains?: GainMethod;
  readonly standIn?: string;
  /** The moves that had an alternative. */
  readonly choices: number;
  readonly lostPerGame: number;
  /** By `worth`. Any without one follow, costliest first. */
  readonly leaks: readonly FoundLeak[];
}

/**
 * How a leak's gain is found. A bot plays its games again with the leak mended. A person cannot: among opponents their
 * gain follows from the price, and alone, where that runs far too high, a stand-in plays their mistakes out.
 */
export type GainMethod = "replays" | "prices" | "stand-in";

/**
 * The variance of a person's gain that more games do not lessen, for each 1 of the leak's price. It was measured on
 * this many leaks of bots in a person's place. reports/checks.md has the method.
 */
const METHOD_ERROR = { variance: 0.01, leaks: 22 };
/** With every leak mended, a player is taken to lose at least this share of the games that they lose now. */
const LEAST_LOSSES = 0.1;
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
  // A few games can agree by luck, so the spread also counts one that has none of it.
  const spread =
    Math.max(0, squares / (COARSE_PARTS * COARSE_PARTS) - (sum * sum) / samples) + (sum / samples) ** 2;
  const noise = (studentQuantile(samples - 1) * Math.sqrt((spread * samples) / (samples - 1))) / games;
  const reach = Math.hypot(noise, doubt);
  const high = Math.max(value, Math.min(1, value + reach));
  return { unit: "points", value, low: Math.max(least, value - reach), high };
}

/**
 * Near an even chance a leak gains about its price. One who nearly always loses gains far less, since their other
 * mistakes still lose those games. So each leak takes its share of the way from `rate` to perfect play in log-odds.
 */
export function gainFromPrice(price: number, allPrices: number, rate: number): number {
  const perfect = Math.min(rate + allPrices, 1 - LEAST_LOSSES * (1 - rate));
  return logistic(logit(rate) + (price / allPrices) * (logit(perfect) - logit(rate))) - rate;
}

function pricedGain(
  lost: Sum,
  player: PlayerSums,
  { games, adjusted }: WinRates,
  doubt: number,
): OpenEstimate {
  const priceOf = ({ total }: Sum): number => total / PARTS / games;
  const allPrices = Object.values(player.leaks).reduce((total, leak) => total + priceOf(leak.lost), 0);
  // Half a win and half a loss are added, so that a clean sweep does not pass for certainty.
  const rate = (adjusted.value * games + 0.5) / (games + 1);
  const gain = gainFromPrice(priceOf(lost), allPrices, rate);
  const share = gain / priceOf(lost);
  // In one-sided games the first mistake settles it, and hides those that would follow. So prices say ever less.
  const hidden = Math.abs(1 - 2 * rate) * gain;
  return perGame(
    { total: lost.total * share, squares: lost.squares * share * share },
    player,
    -1,
    Math.hypot(doubt, hidden),
  );
}

function gainOf(
  { gained, lost }: LeakSums,
  player: PlayerSums,
  rates: WinRates,
  method: GainMethod,
): Estimate {
  const variance = METHOD_ERROR.variance * perGame(lost, player, 0).value;
  const doubt = studentQuantile(METHOD_ERROR.leaks) * Math.sqrt(variance);
  const gain =
    method === "replays"
      ? perGame({ ...gained, squares: gained.squares + TURNED_GAMES }, player, -1)
      : method === "prices"
        ? pricedGain(lost, player, rates, doubt)
        : perGame(gained, player, -1, doubt);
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
  who: Pick<ReviewedPlayer, "name" | "gains" | "standIn">,
  { sums, examples }: PlayerTally,
  groups: readonly ResolvedGame[],
  hasGain: (kind: string, place: number) => boolean = () => true,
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
      ...(who.gains && hasGain(kind, place) && { worth: gainOf(leak, sums, rates, who.gains) }),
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
