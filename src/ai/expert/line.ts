// A *line* is a seat's own moves, up to the next thing that it cannot foresee: another seat's move, or a new card.
import type { Move } from "../../core/game.js";

export interface Worth {
  readonly chance: number;
  /** Whether no network was asked. */
  readonly exact: boolean;
  /** Of a game that is won, made so that higher is better. */
  readonly score?: number;
}

/** The best way on from a position. */
export interface Line extends Worth {
  readonly move?: Move;
  readonly rest?: Line;
}

/** Where a line ends, and all the moves that lead there. */
export interface End extends Worth {
  readonly moves: readonly Move[];
  /** Digests of the view there, and of all that the moves showed. */
  readonly view: number;
  readonly shown: number;
}

export function lineOf(move: Move, rest: Line, exact = rest.exact): Line {
  return { chance: rest.chance, exact, score: rest.score, move, rest };
}

export function lineTo({ moves, chance, exact, score }: End): Line {
  return moves.reduceRight<Line>((rest, move) => lineOf(move, rest), { chance, exact, score });
}

export function movesOf({ move, rest }: Line): Move[] {
  return move === undefined ? [] : [move, ...(rest === undefined ? [] : movesOf(rest))];
}

export function isBetter(one: Worth, other: Worth): boolean {
  return one.chance === other.chance
    ? (one.score ?? -Infinity) > (other.score ?? -Infinity)
    : one.chance > other.chance;
}

export function bestOf<Way extends Worth>(ways: readonly Way[]): Way {
  return ways.reduce((best, way) => (isBetter(way, best) ? way : best));
}
