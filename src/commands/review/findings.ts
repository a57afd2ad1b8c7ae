// What a player's tally says, with its intervals.
import { positionsOf } from "../../core/positions/history.js";
import { shortestFields } from "../../core/positions/text.js";
import { houseRulesOf } from "../../report/basis.js";
import { type Fields, fieldsOf } from "../../report/figure.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { studentQuantile } from "../../stats/intervals.js";
import { countOf } from "../../stats/tally.js";
import {
  COARSE_PARTS,
  type Example,
  type KeptExample,
  type LeakSums,
  PARTS,
  type PlayerSums,
  type PlayerTally,
  type Sum,
} from "./tally.js";
import { type WinRates, winRatesOf } from "./win-rates.js";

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

/**
 * One kind of mistake. Its `about` is that of its costliest habit. `lostPerGame` is what the mistakes would cost an
 * expert, and `worth` is the win rate that this player gains by mending them. One game gives neither an interval.
 */
export interface Leak
  extends Habit,
    Fields<"lostPerGame", number | null>,
    Partial<Fields<"worth", number | null>> {
  readonly kind: string;
  readonly habits: readonly Habit[];
  /** Those with most of the cost for their share of the choices come first. */
  readonly situations: readonly LeakSituation[];
  /** Each has the switches that differed from the defaults, as `--rules` takes them. */
  readonly examples: readonly (Example & { readonly rules: string })[];
}

export interface PlayerReview extends WinRates {
  readonly name: string;
  /** For a person, the bot whose playouts gave each leak its `worth`. */
  readonly standIn?: string;
  /** The moves that had an alternative. */
  readonly choices: number;
  readonly lostPerGame: number;
  /** By `worth`. Any without one follow, costliest first. */
  readonly leaks: readonly Leak[];
}

/**
 * A stand-in does not play quite as the person does. The variance that this adds to a gain, for each 1 of the leak's
 * price, was measured on this many leaks of bots in a person's place. reports/checks.md has the method.
 */
const STAND_IN_ERROR = { variance: 0.0186, leaks: 7 };
/** A bot's gain counts the squares of one more game turned each way (Bonett and Price), since few may have turned. */
const TURNED_GAMES = 2 * COARSE_PARTS * COARSE_PARTS;

/** `least` is the lowest that the true figure can be. `doubt` is the reach of an error that more games do not lessen. */
function perGame({ total, squares }: Sum, { results }: PlayerSums, least: number, doubt = 0) {
  const [games, samples] = [countOf(results.groups), countOf(results.shares)];
  const sum = total / PARTS;
  const value = sum / games;
  if (samples < 2) return { value, low: null, high: null };
  const spread = Math.max(0, squares / (COARSE_PARTS * COARSE_PARTS) - (sum * sum) / samples);
  const noise = (studentQuantile(samples - 1) * Math.sqrt((spread * samples) / (samples - 1))) / games;
  const reach = Math.hypot(noise, doubt);
  return { value, low: Math.max(least, value - reach), high: Math.max(value, Math.min(1, value + reach)) };
}

function gainOf({ gained, lost }: LeakSums, player: PlayerSums, byStandIn: boolean) {
  if (!byStandIn) return perGame({ ...gained, squares: gained.squares + TURNED_GAMES }, player, -1);
  const variance = STAND_IN_ERROR.variance * perGame(lost, player, 0).value;
  return perGame(gained, player, -1, studentQuantile(STAND_IN_ERROR.leaks) * Math.sqrt(variance));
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
function shown({ example, group }: KeptExample, groups: readonly ResolvedGame[]): Leak["examples"][number] {
  const positions = positionsOf(groups[group].game, groups[group].spec.rules);
  const position = shortestFields(positions, positions.read(example.position));
  return { ...example, position, rules: houseRulesOf(groups[group]) };
}

/** `hasGain` says whether a leak's gain was measured, given its place from the costliest. */
export function summarizePlayer(
  who: Pick<PlayerReview, "name" | "standIn">,
  { sums, examples }: PlayerTally,
  groups: readonly ResolvedGame[],
  hasGain: (kind: string, place: number) => boolean = () => who.standIn !== undefined,
): PlayerReview {
  const rates = winRatesOf(sums.results, groups);
  const byPrice = Object.entries(sums.leaks).sort(([, a], [, b]) => b.lost.total - a.lost.total);
  const leaks = byPrice.map(([kind, leak], place): Leak => {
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
      ...fieldsOf("lostPerGame", perGame(leak.lost, sums, 0)),
      ...(hasGain(kind, place) && fieldsOf("worth", gainOf(leak, sums, who.standIn !== undefined))),
      habits,
      situations: situationsOf(leak, sums),
      examples: examples.filter((kept) => kept.kind === kind).map((kept) => shown(kept, groups)),
    };
  });
  const worthOf = ({ worth }: Leak): number => worth ?? -Number.MAX_SAFE_INTEGER;
  leaks.sort((a, b) => worthOf(b) - worthOf(a));
  const lostPerGame = leaks.reduce((total, leak) => total + leak.lostPerGame, 0);
  return { ...who, ...rates, choices: sums.choices, lostPerGame, leaks };
}
