// The form of a game's strategy card: sentences with blanks for numbers, and a reader who follows them. The words
// and the moves come from the same numbers, which `guide` fits to the rules in force.
import type { GameEvent } from "../events.js";
import type { AnyGame, Move, RulesOf, ViewOf } from "../game.js";
import type { Observer, Setup } from "../strategy.js";

/** The whole numbers that fill a card's blanks, by name. */
export type GuideNumbers = Readonly<Record<string, number>>;

export interface Blank {
  readonly about: string;
  /** A rough guess, where the search begins. */
  readonly start: number;
  /** A change that makes the card play a little differently. Below 1 if a change of 1 makes it play very differently. */
  readonly step: number;
  /** By default -99 and 99. */
  readonly min?: number;
  readonly max?: number;
  /** 1 if it is never below the blank before it, and -1 if never above: a table with a trend is easier to learn. */
  readonly trend?: -1 | 0 | 1;
}

export interface GuideLine<Rules = object> {
  readonly name: string;
  readonly blanks?: Readonly<Record<string, Blank>>;
  /** One sentence. */
  write(numbers: GuideNumbers, rules: Rules): string;
  /** What a reader does once the line is dropped, such as "never flee". */
  readonly instead: string;
  /** The numbers that drop it. Without them the reader is told its name. */
  readonly dropped?: GuideNumbers;
}

/** All that the card asks a player to remember. It does not depend on the numbers. */
export interface GuideNotes extends Observer {
  readonly heeds: readonly GameEvent["kind"][];
}

/** Follows one card. It keeps nothing from move to move. */
export interface GuideReader<View = unknown, Notes = GuideNotes> {
  /** Undefined if the line that would settle it was dropped. The move is then left to chance. */
  choose(view: View, legal: readonly Move[], notes: Notes): Move | undefined;
  /** The working behind its choice, in sentences, if this choice would make a good example. */
  show(view: View, legal: readonly Move[], notes: Notes): string[] | undefined;
}

export interface GuidePart<Played extends AnyGame = AnyGame, Notes extends GuideNotes = GuideNotes> {
  /** Raise it when the same numbers would give other moves. Stored cards record it. */
  readonly version: number;
  /** What the notes hold, to follow "Remember". */
  readonly remember: string;
  readonly lines: readonly GuideLine<RulesOf<Played>>[];
  /** For one game. */
  notes(): Notes;
  /** `without` names a line that is dropped. */
  readers(
    setup: Setup<Played>,
  ): (numbers: GuideNumbers, without?: string) => GuideReader<ViewOf<Played>, Notes>;
}
