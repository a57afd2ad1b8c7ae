// Makes the logs part of Golf or Scat: a match that the engine plays, from an app's events.
import { InputError } from "../../../core/errors.js";
import type { AnyGame, RulesOf, Seat } from "../../../core/game.js";
import { ImpossibleLog, type Log, type LoggedGame, type LogsPart } from "../../../core/kit/logs.js";
import type { Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import type { SettingValues } from "../../../core/settings.js";
import type { Otherwise } from "../../../core/transcript.js";
import { players as playersSwitch, turnLimit } from "../rules/match.js";
import { STOCK } from "../rules/moves.js";
import { HostedDuel } from "./hosted.js";
import { type DuelState, dealing, type LoggedDuel, MatchReader, type Round } from "./reader.js";
import { isGiven, Seating, seatNumber } from "./seating.js";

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
        // When another seat's cards came to it is a guess. A card that nobody drew was surely in the stock.
        const { orders, table } = rounds[state.rounds - 1];
        state.stock.cards[state.stock.top] = random.pick(
          orders[0].slice(Math.min(table.piles.used, orders[0].length - 1)),
        );
      }
    },
  };
}

function matchOf(duel: LoggedDuel, reader: MatchReader, seat: Seat): LoggedGame {
  const { game, rules } = duel;
  const { seating, startsByRule, isOver: finished } = reader;
  const rounds = trimmed(reader.rounds, reader.hasEnded, seat);
  const unknown = rounds.length === 0 ? reader.rounds[0] : rounds.find(({ sawGuess }) => sawGuess[seat]);
  if (unknown !== undefined) {
    throw new ImpossibleLog(
      `event ${unknown.first + 1}: this round does not give all that the player saw. Put their dealt cards in \`player\`, each draw in \`card\`, and the hands in an "end".`,
      unknown.first + unknown.moves.length,
    );
  }
  const seats = everySeat(rules.players);
  const isGuessed = (other: Seat): boolean =>
    other !== seat && rounds.some(({ table, sawGuess }) => sawGuess[other] || table.isVague(other));
  const oneSided = seats.some(isGuessed);
  const given = rounds.map((round, place) => ({ ...round, last: !finished && place === rounds.length - 1 }));
  return {
    game: dealing(game, given),
    continued: dealing(game, rounds),
    seat,
    seatNumbers: seats.length > 2 ? seats.map((each) => seating.numberOf(each)) : undefined,
    moves: rounds.flatMap(({ moves }) => moves),
    finished,
    isOut: !finished && !reader.isIn(seat),
    oneSided,
    remark: startsByRule
      ? undefined
      : `the rounds were not started as starter=${rules.starter} has it. They are read as they were played. If the app has a rule, give it as the switch \`starter\`.`,
    shown(shown) {
      const copy = game.create(rules);
      copy.copyFrom(shown);
      if (!shown.over) duel.hide(copy as never, rounds[shown.rounds - 1].guesses);
      return copy;
    },
    otherwise: otherwise(game, rounds, startsByRule, oneSided ? seat : undefined),
  };
}

function eventsIn({ events }: Log): readonly Log[] {
  if (Array.isArray(events) && events.length > 0) return events;
  throw new InputError('`events` must be an array that starts with a "deal".');
}

/** Whether `cards` may be the player's. The hands at a round's end would settle it, and before that the bot's draws do. */
function mayBeOneSided(events: readonly Log[], bot: number): boolean {
  const namesPlayers = (event: Log): unknown => event.player ?? event.playerCards ?? event.hands;
  if (events.some((event) => event?.event === "deal" && namesPlayers(event))) return false;
  const namesBotsDraw = (event: Log): boolean =>
    (event?.by === "bot" || event?.by === bot) && event.move === "stock" && !!event.card;
  return events.some((event) => event?.event === "end") || !events.some(namesBotsDraw);
}

function readMatch(duel: LoggedDuel, log: Log, random: Random): LoggedGame {
  const events = eventsIn(log);
  const { players } = duel.rules;
  const player = seatNumber(log.seat ?? 0, players, "seat");
  const readAs = (owner: number): LoggedGame => {
    const reader = new MatchReader(duel, new Seating(players, player), { owner }, random);
    reader.read(events);
    return matchOf(duel, reader, reader.seating.seatOf(player));
  };
  if (players > 2) return readAs(player);
  // A deal's `cards` are the bot's, as `tell` has them. But an app that logs only the player's side may put theirs there.
  const bot = 1 - player;
  try {
    return readAs(bot);
  } catch (error) {
    if (!(error instanceof ImpossibleLog) || !mayBeOneSided(events, bot)) throw error;
    try {
      return readAs(player);
    } catch (second) {
      throw second instanceof ImpossibleLog && second.reached <= error.reached ? error : second;
    }
  }
}

const CARDS_OF_A_KEY = 7;
const STEP_FIELDS = ["event", "discard", "cards", "player", "hands", "by", "move", "card", "replaced"];

/** The cards that its first deals show, if there are enough. */
function dealKey(log: Log): string | undefined {
  const deals = eventsIn(log).filter((event) => event?.event === "deal");
  const cards = deals.flatMap(({ discard, cards, player, hands }) => [discard, cards, player, hands].flat(2));
  const shown = cards.filter(isGiven).slice(0, CARDS_OF_A_KEY);
  return shown.length === CARDS_OF_A_KEY ? JSON.stringify(shown) : undefined;
}

/** A table has as many players as the log lists hands. */
function implied(log: Log): SettingValues {
  const listed = (event: Log): number => (Array.isArray(event?.hands) ? event.hands.length : 0);
  const players = eventsIn(log).reduce((most, event) => Math.max(most, listed(event)), 0);
  return players >= playersSwitch.min && players <= playersSwitch.max ? { players } : {};
}

/** `suspects` gives the game's own, for a log of so many deals. */
export function duelLogs<Played extends AnyGame>(
  duelUnder: (rules: RulesOf<Played>) => LoggedDuel,
  suspects: (deals: number, rules: RulesOf<Played>) => SettingValues[],
): LogsPart<Played> {
  return {
    read: (log, rules, random) => readMatch(duelUnder(rules), log, random),
    implied,
    suspects(log, rules) {
      const events = eventsIn(log);
      return [
        implied(log),
        ...suspects(events.filter((event) => event?.event === "deal").length, rules),
        { turnLimit: turnLimit.max },
      ];
    },
    steps: (log) => eventsIn(log).map((event) => JSON.stringify(STEP_FIELDS.map((field) => event?.[field]))),
    dealKey,
    host: (rules, bot, seat) => new HostedDuel(duelUnder(rules), bot, seat),
  };
}
