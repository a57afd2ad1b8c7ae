// The form of a game's strategy card: sentences with blanks for numbers, and the count that they describe. The
// words and the moves come from the same numbers, which `guide` fits to the rules in force.
import type { GameEvent } from "../events.js";
import type { AnyGame, Move, RulesOf, ViewOf } from "../game.js";
import type { Observer, Setup } from "../strategy.js";

/** The whole numbers that fill a card's blanks, by name. */
export type GuideNumbers = Readonly<Record<string, number>>;

export interface Blank {
  readonly about: string;
  /** A change that makes the card play a little differently. Below 1 if a change of 1 makes it play very differently. */
  readonly step: number;
  /** By default -99 and 99. */
  readonly min?: number;
  readonly max?: number;
  /** 1 if it is never below the blank before it, and -1 if never above: a table with a trend is easier to learn. */
  readonly trend?: -1 | 0 | 1;
}

/** All that the card asks a player to remember. It does not depend on the numbers. */
export interface GuideNotes extends Observer {
  readonly heeds: readonly GameEvent["kind"][];
}

/** A card's arithmetic. It keeps nothing from move to move. */
export interface GuideCount<View = unknown, Notes = GuideNotes> {
  /** Counts a choice, which the lines then decide. */
  look(view: View, legal: readonly Move[], notes: Notes): void;
  /** The working behind the `move` that they chose, in sentences, if this choice would make a good example. */
  show(move: Move): string[] | undefined;
}

export interface GuideLine<Rules = object, Count = GuideCount> {
  readonly name: string;
  readonly blanks?: Readonly<Record<string, Blank>>;
  /** One sentence. */
  write(numbers: GuideNumbers, rules: Rules): string;
  /** The move that this line calls for, if it has one. A line without this is part of the count. */
  decide?(count: Count): Move | undefined;
  /** The plain choice, which is made once the line is dropped, in words: "draw from the stock". */
  readonly instead: string;
  /** That choice, in place of `decide`. */
  plainly?(count: Count): Move | undefined;
  /** The numbers that drop the line from the count. Where none can, the count is told the line's name. */
  readonly dropped?: GuideNumbers;
}

export interface GuidePart<
  Played extends AnyGame = AnyGame,
  Notes extends GuideNotes = GuideNotes,
  Count extends GuideCount<ViewOf<Played>, Notes> = GuideCount<ViewOf<Played>, Notes>,
> {
  /** Raise it when the same numbers would give other moves. Stored cards record it. */
  readonly version: number;
  /** What the notes hold, to follow "Remember". */
  remember(rules: RulesOf<Played>): string;
  /** In reading order. */
  readonly lines: readonly GuideLine<RulesOf<Played>, Count>[];
  /** The lines that decide, by name, in the order in which they are asked. If none does, the first legal move is played. */
  readonly asked: readonly string[];
  /** For one game. */
  notes(): Notes;
  /** `without` names a line that is dropped. */
  counts(setup: Setup<Played>): (numbers: GuideNumbers, without?: string) => Count;
}
