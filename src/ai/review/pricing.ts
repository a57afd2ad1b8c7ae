// Prices a choice against the best, on what the player could see, and splits the loss among kinds of mistake.
import type { AnyGame, Move } from "../../core/game.js";
import type { Evaluator, MoveChance } from "../../core/kit/evaluator.js";
import type { Mistake, MoveKinds } from "../../core/kit/move-kinds.js";

/** Chances this close are one play reached in two ways. */
const TIE = 1e-9;
const DIGITS = 1e12;
/** A move that leads every other by this much at a glance is not searched. */
const CLEAR_LEAD = 0.01;
/** Nor is a choice that matters less than this. */
const SLIGHT = 0.002;

export interface PricedMistake extends Mistake {
  /** The move that mends this mistake, and no other. */
  readonly better: Move;
  /** The chance of winning that it cost. */
  readonly lost: number;
}

export interface PricedChoice {
  readonly best: MoveChance;
  readonly played: MoveChance;
  /** Their costs add up to the gap between the two moves. */
  readonly mistakes: readonly PricedMistake[];
}

/** For a kit without `moveKinds`: the kind of a mistake is the move that was played. */
export function kindsByNotation(game: AnyGame): MoveKinds {
  return {
    mistakes(_position, played) {
      const kind = game.formatMove(played);
      return (better) => ({ kind, about: `plays ${kind} where ${game.formatMove(better)} is better` });
    },
  };
}

/** Best first: by chance, and then by the score of the wins. Of equals, the earlier stays ahead. */
export function ranked(chances: readonly MoveChance[]): MoveChance[] {
  // Sums in another order differ in their last digits, which would break ties and print 1/2 as 0.49999999999999994.
  const rounded = chances.map((entry) => ({ ...entry, chance: Math.round(entry.chance * DIGITS) / DIGITS }));
  const byScore = (a: MoveChance, b: MoveChance): number =>
    a.score === undefined || b.score === undefined ? 0 : b.score - a.score;
  return rounded.sort((a, b) => b.chance - a.chance || byScore(a, b));
}

export function bestOf(chances: readonly MoveChance[]): MoveChance {
  return chances.reduce((best, other) => (other.chance > best.chance ? other : best));
}

function chanceOf(chances: readonly MoveChance[], move: Move): MoveChance {
  const found = chances.find((one) => one.move === move);
  if (found === undefined) throw new Error("the evaluator left out a legal move");
  return found;
}

/** Whether a search could not make `move` a mistake, or tell more than the glance has. */
export function isSettled(chances: readonly MoveChance[], move: Move): boolean {
  if (chances.every(({ exact }) => exact)) return true;
  const played = chanceOf(chances, move).chance;
  const leads = chances.map(({ chance }) => played - chance).filter((lead) => Math.abs(lead) > TIE);
  return leads.every((lead) => lead >= CLEAR_LEAD) || leads.every((lead) => Math.abs(lead) < SLIGHT);
}

/**
 * One move can be two mistakes: staying in a room that should be fled, and then playing it badly. The first is
 * priced against the best move that makes it too, and what is left belongs to the second.
 */
function splitLoss(
  chances: readonly MoveChance[],
  played: MoveChance,
  mistakeAgainst: (better: Move) => Mistake,
): PricedMistake[] {
  const better = chances
    .filter(({ chance }) => chance - played.chance > TIE)
    .sort((a, b) => b.chance - a.chance);
  const named = better.map((option) => ({ ...option, ...mistakeAgainst(option.move) }));
  const steps = named.filter(({ kind }, place) => named.findIndex((other) => other.kind === kind) === place);
  return steps
    .map(({ kind, about, move, chance }, place) => {
      const lost = chance - (steps[place + 1] ?? played).chance;
      return { kind, about, better: move, lost };
    })
    .filter(({ lost }) => lost > TIE);
}

/** Without `search`, the evaluator's first glance decides. */
export function priceChoice(
  evaluator: Evaluator,
  kinds: MoveKinds,
  position: unknown,
  move: Move,
  search = true,
): PricedChoice {
  const glance = evaluator.estimate(position);
  const chances = search && !isSettled(glance, move) ? evaluator.evaluate(position) : glance;
  const played = chanceOf(chances, move);
  const best = bestOf(chances);
  if (best.chance - played.chance <= TIE) return { best: played, played, mistakes: [] };
  return { best, played, mistakes: splitLoss(chances, played, kinds.mistakes(position, move)) };
}
