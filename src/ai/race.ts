// The one paired race between moves. Every move meets the same samples, so most of the luck cancels in their gaps.

/** Moves are compared after each batch of samples. */
const BATCH = 16;
/** A move is dropped once it is this many standard errors behind. */
const CLEARLY_BEHIND = 2;

/** Plain sums, by each move's place in the list. Those of whole-number results merge exactly. */
export type Race = {
  /** How many samples each move met. One that was dropped met fewer. */
  readonly samples: number[];
  readonly totals: number[];
  /** For a move and each one before it, the sum of the squared differences of their results. */
  readonly squares: number[][];
};

export interface RaceRules {
  /** The most samples. */
  readonly samples: number;
  /** Whether moves that fall clearly behind are dropped, for a caller who wants only the leader. */
  readonly drops?: boolean;
  /** Ends the race early, given how many samples it has had. */
  isSpent?(samples: number): boolean;
}

/** Draws sample `number`, from 0, and returns what gives each move's result on it. */
export type Heat = (number: number) => (place: number) => number;

export function race(moves: number, heat: Heat, { samples, drops = false, isSpent }: RaceRules): Race {
  let running = Array.from({ length: moves }, (_, place) => place);
  const zeros = (length: number): number[] => new Array(length).fill(0);
  const sums: Race = { samples: zeros(moves), totals: zeros(moves), squares: running.map(zeros) };
  const results = zeros(moves);
  for (let number = 0; number < samples && !isSpent?.(number) && (!drops || running.length > 1); number++) {
    const resultOf = heat(number);
    for (const place of running) {
      results[place] = resultOf(place);
      sums.samples[place]++;
      sums.totals[place] += results[place];
      for (const other of running) {
        const gap = results[place] - results[other];
        if (other < place) sums.squares[place][other] += gap * gap;
      }
    }
    if (drops && (number + 1) % BATCH === 0) running = running.filter((place) => !isBehind(sums, place));
  }
  return sums;
}

function isBehind(sums: Race, place: number): boolean {
  const { gap, error } = gapBetween(sums, leaderOf(sums), place);
  return gap > CLEARLY_BEHIND * error;
}

export function meanOf({ totals, samples }: Race, place: number): number {
  return totals[place] / samples[place];
}

/** The best of the moves that were never dropped. Of equals, the first. */
export function leaderOf({ samples, totals }: Race): number {
  const most = Math.max(...samples);
  let leader = samples.indexOf(most);
  for (const [place, total] of totals.entries())
    if (samples[place] === most && total > totals[leader]) leader = place;
  return leader;
}

/**
 * How far one move leads another that met the same samples, with its standard error. `surprise` is a difference that
 * is counted once each way, so that two moves which seldom ended differently do not seem to be known exactly.
 */
export function gapBetween(
  sums: Race,
  one: number,
  other: number,
  surprise = 0,
): { gap: number; error: number } {
  if (one === other) return { gap: 0, error: 0 };
  const count = sums.samples[one];
  const gap = meanOf(sums, one) - meanOf(sums, other);
  const squares = sums.squares[Math.max(one, other)][Math.min(one, other)] + 2 * surprise * surprise;
  return { gap, error: Math.sqrt(Math.max(0, squares - count * gap * gap)) / Math.max(1, count - 1) };
}
