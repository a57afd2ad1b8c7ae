// Makes a match that the engine plays from the events of a Golf or Scat log, and holds the log to the rules.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { blankEvent } from "../../../core/events.js";
import { type AnyGame, type GameState, type Move, otherSeat, type Seat } from "../../../core/game.js";
import { ImpossibleLog, type Log, type LoggedGame } from "../../../core/kit/logs.js";
import type { Random } from "../../../core/random.js";
import type { Otherwise } from "../../../core/transcript.js";
import { type GivenRound, type Match, nextStarter, type StartRule } from "../rules/match.js";
import { formatDuelMove, STOCK } from "../rules/moves.js";
import { type Duel, type LaidOut, type LoggedRound, type Rounds, roundsOf, type Side } from "./rounds.js";

export type DuelState = Match & Required<Pick<GameState, "isLegal" | "redealUnseen">> & GameState;

export interface LoggedDuel<State> extends Duel {
  readonly game: AnyGame;
  readonly rules: { readonly starter?: StartRule };
  /** Who makes each of the moves that open a round, if the log has them in an order of its own. */
  openers?(round: LoggedRound): Seat[] | undefined;
  /** Puts `HIDDEN` in place of `cards`. */
  hide(state: State, cards: readonly Card[]): void;
}

export type Round = LoggedRound & LaidOut & GivenRound;

function dealing(game: AnyGame, given: readonly GivenRound[]): AnyGame {
  return { ...game, create: (rules) => Object.assign(game.create(rules), { given }) };
}

function whyIllegal(state: DuelState, move: Move): string {
  const legal = state.legalList();
  // The cards of a hand may be guesses, so they are not listed.
  if (legal[0] < STOCK) return "a card must now be discarded, and not one that was just taken.";
  return `${formatDuelMove(move)} is not legal here. The legal moves are: ${legal.map(formatDuelMove).join(" ")}.`;
}

/** Plays the rounds through. Returns whether the last has ended by the rules. */
export function verify(state: DuelState, { sides, rounds, trouble }: Rounds): boolean {
  const refuse = (index: number, why: string): never => {
    throw new ImpossibleLog(`event ${index + 1}: ${why}`, index);
  };
  const hasEnded = (number: number): boolean => state.over || state.rounds > number;
  const checkMover = (index: number, number: number, mover: Seat): void => {
    if (hasEnded(number)) refuse(index, 'the round is over, so its "end" must come.');
    if (mover !== state.seat) refuse(index, `it is the ${sides[state.seat]}'s move.`);
  };
  state.start(0);
  for (const [place, { first, moves, movers, ended }] of rounds.entries()) {
    if (state.rounds <= place) refuse(first, "the match is over.");
    for (const [index, move] of moves.entries()) {
      checkMover(first + 1 + index, place + 1, movers[index]);
      if (!state.isLegal(move)) refuse(first + 1 + index, whyIllegal(state, move));
      state.play(move);
    }
    if (ended && !hasEnded(place + 1))
      refuse(first + 1 + moves.length, "by the rules, the round is not over.");
  }
  if (trouble?.mover !== undefined) checkMover(trouble.error.reached, rounds.length, trouble.mover);
  if (trouble !== undefined) throw trouble.error;
  return hasEnded(rounds.length);
}

function startsByRule({ events }: DuelState, rounds: readonly Round[], rule: StartRule): boolean {
  const points = Array.from(
    { length: events.count },
    (_, index) => events.read(index, 0, blankEvent()).points,
  );
  return rounds
    .slice(1)
    .every(
      ({ starter }, before) =>
        starter === nextStarter(rule, rounds[before].starter, points[2 * before], points[2 * before + 1]),
    );
}

/** A round that has no "end" is kept only as far as the log tells what the viewer saw. */
function trimmed(rounds: readonly Round[], hasEnded: boolean, viewer: Seat): Round[] {
  const last = rounds[rounds.length - 1];
  const earlier = rounds.slice(0, -1);
  if (last.ended) return [...rounds];
  if (last.sawGuess[viewer] || (hasEnded && last.moves.length === 0)) return earlier;
  return [...earlier, hasEnded ? { ...last, moves: last.moves.slice(0, -1) } : last];
}

function otherwise(
  game: AnyGame,
  rounds: readonly Round[],
  byRule: boolean,
  onlyViewer: Seat | undefined,
): Otherwise {
  const ends = new Set<number>();
  let count = 0;
  for (const { moves } of rounds) {
    count += moves.length;
    ends.add(count - 1);
  }
  const moves = rounds.flatMap((round) => round.moves);
  const decided = rounds.map(({ starter, openers }) => ({ starter: byRule ? undefined : starter, openers }));
  return {
    game: dealing(game, decided),
    redeal(given, index, random) {
      const state = given as DuelState;
      if (!byRule && ends.has(index) && index < count - 1) {
        // The app's choice of starter may have depended on the cards that this move turns up, so they must stay.
        state.seed = random.nextSeed();
      } else if (onlyViewer === undefined || moves[index] !== STOCK) state.redealUnseen(random);
      else if (state.seat === onlyViewer) {
        // When the other seat's cards came to it is a guess. A card that nobody drew was surely in the stock.
        const { orders, table } = rounds[state.rounds - 1];
        state.stock.cards[state.stock.top] = random.pick(
          orders[0].slice(Math.min(table.piles.used, orders[0].length - 1)),
        );
      }
    },
  };
}

function matchOf<State>(duel: LoggedDuel<State>, read: Rounds, viewer: Side, random: Random): LoggedGame {
  const { game, rules } = duel;
  const seat = read.sides.indexOf(viewer);
  const all = read.rounds.map(
    (round): Round => ({ ...round, ...round.table.layOut(random), openers: duel.openers?.(round) }),
  );
  const state = dealing(game, all).create(rules) as DuelState;
  state.events.listenFor([["score"]]);
  const hasEnded = verify(state, read);
  const rounds = trimmed(all, hasEnded, seat);
  const unknown = rounds.length === 0 ? all[0] : rounds.find(({ sawGuess }) => sawGuess[seat]);
  if (unknown !== undefined) {
    throw new ImpossibleLog(
      `event ${unknown.first + 1}: this round does not give all that the ${viewer} saw. Put their dealt cards in \`${viewer}\`, each draw in \`card\`, and the hands in an "end".`,
      unknown.first + unknown.moves.length,
    );
  }
  const finished = state.over && state.rounds === all.length && all[all.length - 1].ended;
  const rule = rules.starter ?? "alternate";
  const scores = [0, 1].map((each) => state.score(each));
  const result = finished ? { outcome: state.outcome(seat), scores } : undefined;
  const byRule = startsByRule(state, rounds, rule);
  const other = otherSeat(seat);
  const oneSided = rounds.some(({ table, sawGuess }) => sawGuess[other] || table.isVague(other));
  const given = rounds.map((round, place) => ({ ...round, last: !finished && place === rounds.length - 1 }));
  return {
    game: dealing(game, given),
    continued: dealing(game, rounds),
    finished,
    seat,
    moves: rounds.flatMap(({ moves }) => moves),
    result,
    oneSided,
    remark: byRule
      ? undefined
      : `the rounds were not started as starter=${rule} has it. They are read as they were played. If the app has a rule, give it as the switch \`starter\`.`,
    shown(shown) {
      const copy = game.create(rules);
      copy.copyFrom(shown);
      if (!shown.over) duel.hide(copy as State, rounds[shown.rounds - 1].guesses);
      return copy;
    },
    otherwise: otherwise(game, rounds, byRule, oneSided ? seat : undefined),
  };
}

function eventsIn({ events }: Log): readonly Log[] {
  if (Array.isArray(events) && events.length > 0) return events;
  throw new InputError('`events` must be an array that starts with a "deal".');
}

/** Whether `cards` may be the player's. The hands at a round's end would settle it, and before that the bot's draws do. */
function mayBeOneSided(events: readonly Log[]): boolean {
  if (events.some((event) => event?.event === "deal" && (event.player ?? event.playerCards))) return false;
  const namesBotsDraw = (event: Log): boolean =>
    event?.by === "bot" && event.move === "stock" && !!event.card;
  return events.some((event) => event?.event === "end") || !events.some(namesBotsDraw);
}

export function countDeals(log: Log): number {
  return eventsIn(log).filter((event) => event?.event === "deal").length;
}

/** `viewer` is the side whose every card the log must give. */
export function readMatch<State>(
  duel: LoggedDuel<State>,
  log: Log,
  random: Random,
  viewer: Side = "player",
): LoggedGame {
  const events = eventsIn(log);
  const readAs = (owner: Side): LoggedGame => matchOf(duel, roundsOf(events, duel, owner), viewer, random);
  // A deal's `cards` are the bot's, as `tell` has them. But an app that logs only the player's side may put theirs there.
  try {
    return readAs("bot");
  } catch (error) {
    if (!(error instanceof ImpossibleLog) || viewer === "bot" || !mayBeOneSided(events)) throw error;
    try {
      return readAs("player");
    } catch (second) {
      throw second instanceof ImpossibleLog && second.reached <= error.reached ? error : second;
    }
  }
}
