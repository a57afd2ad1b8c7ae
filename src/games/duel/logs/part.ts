// The logs part of Golf and Scat.
import { InputError } from "../../../core/errors.js";
import { NOBODY } from "../../../core/events.js";
import type { AnyGame, GameState, RulesOf } from "../../../core/game.js";
import { ImpossibleLog, type Log, type LoggedPlay, type LogsPart } from "../../../core/kit/logs.js";
import { Random } from "../../../core/random.js";
import type { SettingValues } from "../../../core/settings.js";
import { type Match, type MatchRules, players as playersSwitch, turnLimit } from "../rules/match.js";
import type { Hands } from "../rules/memory.js";
import { formatDuelMove } from "../rules/moves.js";
import { MatchReader } from "./match.js";
import type { LoggedDuel } from "./round.js";
import { isGiven, seatNumber } from "./seating.js";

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

function readMatch(duel: LoggedDuel, rules: MatchRules, log: Log, random: Random): LoggedPlay {
  const events = eventsIn(log);
  const { players } = rules;
  const player = seatNumber(log.seat ?? 0, players, "seat");
  const readAs = (owner: number): LoggedPlay => {
    const reader = new MatchReader(rules, { duel, owner, isBot: false, random }, player);
    reader.read(events);
    return reader.seenBy(player);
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

/** `own` and `suspects` give what is the game's own: the second for a log of so many deals. */
export function duelLogs<Played extends AnyGame & { readonly hands: Hands }>(
  game: Played,
  own: (rules: RulesOf<Played>) => Omit<LoggedDuel, "state" | "deck" | "hands" | "names">,
  suspects: (deals: number, rules: RulesOf<Played>) => SettingValues[],
): LogsPart<Played> {
  const duelUnder = (rules: RulesOf<Played>): LoggedDuel => {
    const duel = { ...own(rules), state: game.create(rules) as GameState & Match, deck: game.deck(rules) };
    return { ...duel, hands: game.hands, names: duel.moves.map(formatDuelMove) };
  };
  return {
    read: (log, rules, random) => readMatch(duelUnder(rules), rules as MatchRules, log, random),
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
    host(rules, owner) {
      const listener = { duel: duelUnder(rules), owner, isBot: true, random: new Random() };
      // With two, the player has the other seat. With more, no seat goes by that name.
      const player = (rules as MatchRules).players === 2 ? 1 - owner : NOBODY;
      return new MatchReader(rules as MatchRules, listener, player);
    },
  };
}
