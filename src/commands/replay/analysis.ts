// `replay`: one game, move by move.

import type { Card } from "../../core/cards.js";
import { Cursor } from "../../core/cursor.js";
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import type { GameEvent } from "../../core/events.js";
import { type Seat, WIN } from "../../core/game.js";
import { parseCards } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/positions/text.js";
import type { Transcript } from "../../core/transcript.js";
import { counted } from "../../report/format.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";

export interface ReplayStep {
  readonly seat: Seat;
  readonly move: string;
  /** The table after the move, with every card. */
  readonly table: readonly string[];
  /** What each seat scored, if the move ended a round of a match. */
  readonly roundScores?: readonly number[];
}

export interface Replay {
  readonly over: boolean;
  /** One for each seat once the game is over, and none before. */
  readonly scores: readonly number[];
  readonly legal: readonly string[];
  /** In a one-player game. The fields of the game's `summarize` stand here too. */
  readonly won?: boolean;
  /** For each seat, once the game is over: 2 for a win, 1 for a shared one, and 0 for a loss. */
  readonly outcomes: readonly number[];
  readonly players?: readonly string[];
  /** Set if the game is from an app's log. A card that the log does not give is `??`. */
  readonly fromLog?: true;
  /** The seat that gave up after the last step. */
  readonly resigned?: Seat;
  readonly opening: readonly string[];
  readonly steps: readonly ReplayStep[];
}

export function typedDeal({ game, spec }: ResolvedGame, text: string, short = false): Card[] {
  return at("--deal", () => {
    const cards = parseCards(text);
    new DeckCheck(game, spec.rules).deal(cards, short);
    return cards;
  });
}

/** The position from which move `number` was made, as `advise` takes it. */
export function positionBefore(transcript: Transcript, number: number): PositionFields {
  const { game, rules, moves } = transcript;
  const cursor = new Cursor(game, rules).seek(transcript, number - 1);
  if (number > moves.length + 1 || cursor.state.over)
    throw new InputError(`--move: this game has only ${counted(moves.length, "move")}.`);
  if (!cursor.isKnown)
    throw new InputError(`--move: move ${number} is the bot's, and the log does not give all that it saw.`);
  return shortestFields(cursor.positions, cursor.position());
}

export function replay(transcript: Transcript): Replay {
  const { game, rules, moves, players, logged, resigned } = transcript;
  const cursor = new Cursor(game, rules);
  // A game has no score until it is over, so a round's is taken from its events.
  let scored: number[] | undefined;
  const observe = ({ kind, actor, points }: GameEvent): void => {
    if (kind !== "score") return;
    scored ??= cursor.seats.map(() => 0);
    scored[actor] += points;
  };
  const { state, seats } = cursor.start(transcript, [{ observe }]);
  const draw = (): string[] =>
    game.drawTable?.(cursor.shown()) ?? [JSON.stringify(game.describe(state.view(state.seat)))];

  const opening = draw();
  const steps = moves.map((move): ReplayStep => {
    const { seat, rounds } = state;
    scored = undefined;
    cursor.play(move);
    const endedRound = seats.length > 1 && (state.rounds !== rounds || (state.over && rounds > 1));
    return { seat, move: game.formatMove(move), table: draw(), roundScores: endedRound ? scored : undefined };
  });

  const over = cursor.finished;
  return {
    over,
    scores: over ? seats.map((seat) => state.score(seat)) : [],
    legal: cursor.isKnown ? cursor.legalNames() : [],
    ...(seats.length === 1 && { won: over && state.outcome(0) === WIN }),
    ...game.summarize?.(state),
    outcomes: over ? seats.map((seat) => state.outcome(seat)) : [],
    players: players.length === 0 ? undefined : players.map(({ name }) => name),
    fromLog: logged && true,
    resigned,
    opening,
    steps,
  };
}
