// `replay`: one game, move by move.
import type { Card } from "../../core/cards.js";
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import type { GameEvent } from "../../core/events.js";
import { Follower } from "../../core/follower.js";
import { type GameState, type Seat, WIN } from "../../core/game.js";
import type { LoggedGame } from "../../core/kit/logs.js";
import { parseCards, splitWords } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/position-text.js";
import { Referee } from "../../core/referee.js";
import { counted } from "../../report/format.js";
import type { Fault } from "../../run/fault.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { checkSeed } from "../../run/options.js";
import { readRecord } from "../../run/records.js";
import { Seeds } from "../../run/seeds.js";

/** All that is needed to play a game again, with no bot. */
export interface Script {
  readonly game: ResolvedGame;
  readonly seed: number;
  readonly deal?: readonly Card[];
  readonly moves: readonly string[];
  /** Who sat in each seat, if that is known. */
  readonly players?: readonly string[];
  /** What ended the game early. */
  readonly fault?: Fault;
  /** The cards come from this log. */
  readonly logged?: LoggedGame;
}

export interface ReplayStep {
  readonly seat: Seat;
  readonly move: string;
  /** The table after the move, with every card. */
  readonly table: readonly string[];
  /** What each seat scored, if the move ended a round of a two-player game. */
  readonly roundScores?: readonly number[];
}

export interface Replay {
  readonly over: boolean;
  /** One for each seat once the game is over, and none before. */
  readonly scores: readonly number[];
  readonly legal: readonly string[];
  /** In a one-player game. The fields of the game's `summarize` stand here too. */
  readonly won?: boolean;
  /** In half wins, for each seat, once the game is over. */
  readonly outcomes: readonly number[];
  readonly players?: readonly string[];
  /** Set if the game is from an app's log. A card that the log does not give is `??`. */
  readonly fromLog?: true;
  readonly opening: readonly string[];
  readonly steps: readonly ReplayStep[];
}

export interface TypedGame {
  readonly deal: string;
  readonly moves?: string;
  readonly short?: boolean;
  readonly rules?: string;
  /** Serves any shuffle after the deal. */
  readonly seed?: string;
}

export function typedDeal({ game, spec }: ResolvedGame, text: string, short = false): Card[] {
  return at("--deal", () => {
    const cards = parseCards(text);
    new DeckCheck(game, spec.rules).deal(cards, short);
    return cards;
  });
}

export async function typedScript(name: string, typed: TypedGame): Promise<Script> {
  const game = await resolveGame(name, typed.rules);
  const deal = typedDeal(game, typed.deal, typed.short);
  return { game, deal, seed: new Seeds(checkSeed(typed.seed)).deal(0), moves: splitWords(typed.moves ?? "") };
}

/** A game that was played at the table. */
export async function recordedScript(file: string): Promise<Script> {
  const { record, deal } = readRecord(file);
  const { seed, moves, seats } = record;
  const game = await resolveGame(record.game, record.rules);
  return { game, seed, deal, moves, players: seats.map(({ name }) => name) };
}

/** The position from which move `number` was made, as `advise` takes it. */
export function positionBefore(
  { game: { game, spec }, seed, deal, moves, logged }: Script,
  number: number,
): PositionFields {
  const follower = new Follower(logged?.game ?? game, spec.rules);
  follower.start(seed, deal);
  for (const text of moves.slice(0, number - 1)) follower.play(follower.referee.parseMove(text));
  if (number > moves.length + 1 || follower.referee.state.over)
    throw new InputError(`--move: this game has only ${counted(moves.length, "move")}.`);
  if (logged?.oneSided && follower.referee.state.seat !== logged.seat)
    throw new InputError(`--move: move ${number} is the bot's, and the log does not give all that it saw.`);
  return shortestFields(follower.positions, follower.position());
}

export function replay({ game: { game, spec }, seed, deal, moves, players, logged }: Script): Replay {
  const referee = new Referee(logged?.game ?? game, spec.rules);
  const state: GameState = referee.state;
  const seats = game.seats === 1 ? [0] : [0, 1];
  const draw = (): string[] =>
    game.drawTable?.(logged?.shown(state) ?? state) ?? [
      JSON.stringify(game.describe(state.view(state.seat))),
    ];
  // A game has no score until it is over, so a round's is taken from its events.
  let scored: number[] | undefined;
  const observe = ({ kind, mine, points }: GameEvent): void => {
    if (kind !== "score") return;
    scored ??= [0, 0];
    scored[mine ? 0 : 1] += points;
  };

  referee.start([{ observe }], seed, deal);
  const opening = draw();
  const steps = moves.map((text, index): ReplayStep => {
    const move = at(`move ${index + 1}`, () => referee.parseMove(text));
    const { seat, rounds } = state;
    scored = undefined;
    referee.play(move);
    const endedRound = game.seats === 2 && (state.rounds !== rounds || (state.over && rounds > 1));
    return { seat, move: game.formatMove(move), table: draw(), roundScores: endedRound ? scored : undefined };
  });

  const over = state.over && (logged === undefined || logged.result !== undefined);
  const holdsGuesses = logged?.oneSided === true && state.seat !== logged.seat;
  return {
    over,
    scores: over ? seats.map((seat) => state.score(seat)) : [],
    legal: holdsGuesses ? [] : referee.legalNames(),
    ...(game.seats === 1 && { won: over && state.outcome(0) === WIN }),
    ...game.summarize?.(state),
    outcomes: over ? seats.map((seat) => state.outcome(seat)) : [],
    players,
    fromLog: logged && true,
    opening,
    steps,
  };
}
