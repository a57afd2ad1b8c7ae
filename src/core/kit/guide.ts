// The form of a game's strategy card. Each line has its words, its blanks and what it means, so the words and the
// moves come from the same numbers. `guide` fits those to the rules in force.
import type { GameEvent } from "../events.js";
import type { AnyGame, Move, RulesOf, ViewOf } from "../game.js";
import type { Observer, Setup } from "../strategy.js";

/** The whole numbers that fill a card's blanks, by name. A table's are named by their band, as in `bar3`. */
export type GuideNumbers = Readonly<Record<string, number>>;

export interface Blank {
  readonly about: string;
  /** A change that makes the card play a little differently. Below 1 if a change of 1 makes it play very differently. */
  readonly step: number;
  /** By default -99 and 99. */
  readonly min?: number;
  readonly max?: number;
  /** Makes it a table, with a number for each band of some key. */
  readonly bands?: Bands;
}

export interface Bands {
  /** The least key of each band, rising from 0 or more. The first band also takes the keys below it. */
  readonly from: readonly number[];
  /** 1 if the numbers never fall from band to band, and -1 if they never rise. That makes a table easier to learn. */
  readonly trend: -1 | 1;
  /** The least and greatest keys that can occur, if there are such. */
  readonly least?: number;
  readonly most?: number;
  readonly label?: (key: number) => string;
}

/** A card with its blanks filled in. */
export interface Sheet<Rules = object> {
  readonly rules: Rules;
  readonly n: GuideNumbers;
  /** Each is also its own wording. */
  readonly table: Readonly<Record<string, { at(key: number): number; toString(): string }>>;
  /** The name of a line that is dropped. */
  readonly without?: string;
}

/** All that the card asks a player to remember. It does not depend on the numbers. */
export interface GuideNotes extends Observer {
  readonly heeds: readonly GameEvent["kind"][];
}

/** A choice, as one who holds the card meets it. */
export interface Choice<Played extends AnyGame = AnyGame, Notes = GuideNotes> extends Sheet<RulesOf<Played>> {
  view: ViewOf<Played>;
  legal: readonly Move[];
  notes: Notes;
}

export interface GuideLine<Rules = object> {
  readonly name: string;
  readonly blanks?: Readonly<Record<string, Blank>>;
  /** One sentence. */
  says(sheet: Sheet<Rules>): string;
  /** The plain choice, which is made once the line is dropped, in words: "draw from the stock". */
  readonly instead: string;
}

/** A condition, and the move that it calls for. */
export interface Decider<Turn> {
  when(turn: Turn): boolean;
  move(turn: Turn): Move;
}

/** The lines are given a `Turn`: the choice, with whatever else the game's arithmetic needs. */
export interface GuidePart<Played extends AnyGame = AnyGame, Turn extends Choice<Played> = Choice<Played>> {
  /** Raise it when the same numbers would give other moves. Stored cards record it. */
  readonly version: number;
  /** What the notes hold, to follow "Remember". */
  remember(rules: RulesOf<Played>): string;
  /** In reading order. */
  readonly lines: readonly GuideLine<RulesOf<Played>>[];
  /** The first of these whose condition holds gives the move. If none does, the first legal move is played. */
  readonly asked: readonly Decider<Turn>[];
  /** For one game. */
  notes(): Turn["notes"];
  /** What a turn has beside the choice. `look` brings it up to date, before the lines are asked. */
  tools(setup: Setup<Played>): Omit<Turn, keyof Choice>;
  look?(turn: Turn): void;
  /** The working behind the `move` that the lines chose, in sentences, if this choice would make a good example. */
  show(turn: Turn, move: Move): string[] | undefined;
}
