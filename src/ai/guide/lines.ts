// The kinds of line that strategy cards are made of, and phrases for their sentences.
import type { Decider, GuideLine, Sheet } from "../../core/kit/guide.js";
import { points } from "../../core/wording.js";

type Line<Turn extends Sheet> = GuideLine<Turn["rules"]>;
type Words<Turn extends Sheet> = Omit<Line<Turn>, "name">;
/** It takes up to three arguments by name: a list of them would slow the card's innermost loops. */
type Figure<Turn, A, B, C> = (turn: Turn, a: A, b: B, c: C) => number;

/** A line that gives other lines a figure, through `of`. Once it is dropped they get its plain figure, or 0. */
export function term<Turn extends Sheet, A = void, B = void, C = void>(
  name: string,
  line: Words<Turn> & { counts: Figure<Turn, A, B, C>; plainly?: Figure<Turn, A, B, C> },
): Line<Turn> & { of: Figure<Turn, A, B, C> } {
  const { counts, plainly = () => 0 } = line;
  return {
    ...line,
    name,
    of: (turn, a, b, c) => (turn.without === name ? plainly(turn, a, b, c) : counts(turn, a, b, c)),
  };
}

/** A line that calls for a move. Once it is dropped, it has its plain condition or its plain move, or never holds. */
export function decision<Turn extends Sheet>(
  name: string,
  line: Words<Turn> & Decider<Turn> & { plainly?: Partial<Decider<Turn>> },
): Line<Turn> & Decider<Turn> {
  const { when, move, plainly = { when: () => false } } = line;
  const plain = { when, move, ...plainly };
  return {
    ...line,
    name,
    when: (turn) => (turn.without === name ? plain.when(turn) : when(turn)),
    move: (turn) => (turn.without === name ? plain.move(turn) : move(turn)),
  };
}

const TIES = "ties";

/** The line that settles ties. It favours the first option, and the plain choice is the last. */
export function ties(says: string, instead: string): GuideLine {
  return { name: TIES, says: () => says, instead };
}

export function takesLastOfTies({ without }: Sheet): boolean {
  return without === TIES;
}

/** "add 3", or "take off 3". */
export function adding(amount: number): string {
  return amount < 0 ? `take off ${-amount}` : `add ${amount}`;
}

/** "Raise the bar by 3", or "Lower the bar by 3". */
export function shifting(what: string, amount: number): string {
  return `${amount < 0 ? "Lower" : "Raise"} ${what} by ${Math.abs(amount)}`;
}

/** ", plus 3", or ", less 3", or nothing. */
export function plus(amount: number): string {
  return amount === 0 ? "" : `, ${amount < 0 ? "less" : "plus"} ${Math.abs(amount)}`;
}

/** "12 + 5 − 3 = 14". */
export function sumText(terms: readonly number[]): string {
  const rest = terms.slice(1).map((term) => (term < 0 ? ` − ${-term}` : ` + ${term}`));
  const total = terms.reduce((sum, term) => sum + term);
  return terms.length === 1 ? points(total) : `${points(terms[0])}${rest.join("")} = ${points(total)}`;
}

/** The one opponent whom a card watches. */
export function watched({ players }: { readonly players: number }): string {
  return players > 2 ? "the next player" : "the opponent";
}

/** Whoever knocks or goes out. */
export function anyOpponent({ players }: { readonly players: number }): string {
  return players > 2 ? "an opponent" : "the opponent";
}
