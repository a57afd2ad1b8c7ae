// The one way to price a move: against the best, on what the player could see, by the chances that a hint gives.
import type { Cursor } from "../../core/cursor.js";
import type { Move, Seat } from "../../core/game.js";
import type { Evaluator, MoveChance } from "../../core/kit/evaluator.js";
import type { Mistake, MoveKinds } from "../../core/kit/move-kinds.js";
import type { Play } from "../../core/transcript.js";

/** Chances this close are one play reached in two ways. */
const TIE = 1e-9;
const DIGITS = 1e12;

const FORGETTING: Mistake = { kind: "memory", about: "forgets or mixes up cards that were seen" };

export interface PricedMistake extends Mistake {
  /** The move that mends this mistake, and no other. */
  readonly better: Move;
  /** Its part of what the move cost, as a chance of winning. */
  readonly lost: number;
}

export interface PricedChoice {
  readonly best: MoveChance;
  readonly played: MoveChance;
  /** Their costs add up to the gap between the two moves. */
  readonly mistakes: readonly PricedMistake[];
}

export interface ReviewedChoice extends PricedChoice {
  /** The move's place in the game, from 0. */
  readonly index: number;
  readonly position: unknown;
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

/**
 * One move can be two mistakes: staying in a room that should be fled, and then playing it badly. The first is
 * priced against the best move that makes it too, and what is left belongs to the second. `chances` are ranked.
 */
function splitLoss(
  chances: readonly MoveChance[],
  played: MoveChance,
  mistakeAgainst: (better: Move) => Mistake,
): PricedMistake[] {
  const named = chances
    .filter(({ chance }) => chance - played.chance > TIE)
    .map((option) => ({ ...option, ...mistakeAgainst(option.move) }));
  const steps = named.filter(({ kind }, place) => named.findIndex((other) => other.kind === kind) === place);
  return steps
    .map(({ kind, about, move, chance }, place) => {
      const lost = chance - (steps[place + 1] ?? played).chance;
      return { kind, about, better: move, lost };
    })
    .filter(({ lost }) => lost > TIE);
}

/**
 * `remembered` is the move that the same player makes with a perfect memory, which is known of a bot. Without it, the
 * game's `kinds` judge whether a mistake came from forgetting.
 */
export function priceChoice(
  evaluator: Evaluator,
  kinds: MoveKinds,
  position: unknown,
  move: Move,
  remembered?: Move,
): PricedChoice {
  const chances = ranked(evaluator.evaluate(position, move));
  const [best] = chances;
  const played = chanceOf(chances, move);
  if (best.chance - played.chance <= TIE) return { best, played, mistakes: [] };
  const meant = chanceOf(chances, remembered ?? move);
  const forgotten = meant.chance - played.chance;
  if (forgotten > TIE) {
    const others = splitLoss(chances, meant, kinds.mistakes(position, meant.move));
    return { best, played, mistakes: [...others, { ...FORGETTING, better: meant.move, lost: forgotten }] };
  }
  const named = kinds.mistakes(position, move);
  const mistakeAgainst = (better: Move): Mistake =>
    remembered === undefined && kinds.forgot?.(position, move, better) ? FORGETTING : named(better);
  return { best, played, mistakes: splitLoss(chances, played, mistakeAgainst) };
}

/**
 * Prices each move of `seat` that had an alternative, and no hint. The cursor stands at each as it is yielded.
 * `remembered` is as for `priceChoice`, by the move's place in the game.
 */
export function* reviewChoices(
  cursor: Cursor,
  evaluator: Evaluator,
  kinds: MoveKinds,
  play: Play,
  seat: Seat,
  remembered?: readonly Move[],
): Generator<ReviewedChoice> {
  let isLost = false;
  for (const { index, move } of cursor.choices(play, seat)) {
    const position = cursor.positions.copy(cursor.position());
    const hopeless = { move, chance: 0, exact: true };
    const priced: PricedChoice = isLost
      ? { best: hopeless, played: hopeless, mistakes: [] }
      : priceChoice(evaluator, kinds, position, move, remembered?.[index]);
    // With no opponent to slip, a game that is surely lost stays so. Proving that again is the slowest search of all.
    isLost = cursor.seats.length === 1 && priced.played.exact && priced.played.chance === 0;
    yield { ...priced, index, position };
  }
}
