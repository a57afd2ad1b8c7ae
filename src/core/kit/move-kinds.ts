// The MoveKinds contract: how `review` puts a game's mistakes into its players' words.
import type { AnyGame, Move, RulesOf } from "../game.js";
import type { Evaluator } from "./evaluator.js";

export interface Mistake {
  /** The kind of choice that went wrong, in a word or two, such as `flee`. */
  readonly kind: string;
  /** What the player does, such as "flees too much". */
  readonly about: string;
}

export interface MoveKinds<Position = unknown> {
  /** Names the mistake of playing `played`, given each better move. */
  mistakes(position: Position, played: Move): (better: Move) => Mistake;
  /** Whether a person who remembered every card that they had seen would plainly have preferred `better`. */
  forgot?(position: Position, played: Move, better: Move): boolean;
  /** A few phrases that hold here, such as "at 5 health or less". */
  situations?(position: Position): string[];
}

export interface MoveKindsPart<Played extends AnyGame = AnyGame, Position = unknown> {
  /** `evaluator` is the kit's own. */
  create(rules: RulesOf<Played>, evaluator: Evaluator<Position>): MoveKinds<Position>;
}

/** The phrase of the first band whose upper limit `value` does not pass. */
export function bandOf(value: number, bands: readonly (readonly [most: number, phrase: string])[]): string {
  return (bands.find(([most]) => value <= most) ?? bands[bands.length - 1])[1];
}
