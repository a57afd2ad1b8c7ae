// A Scoundrel log is `seen`, every card that came from the deck, and `moves`. The cards that were never seen lie
// under the others in a random order, which is just as likely as the true one.
import { ACE, type Card, JOKER, LOWEST_RANK } from "../../core/cards.js";
import { Cursor } from "../../core/cursor.js";
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import { eachValue, impossibleAt, type Log, type LoggedPlay, type LogsPart } from "../../core/kit/logs.js";
import {
  canonical,
  findCard,
  formatCard,
  parseCards,
  quote,
  splitCards,
  splitWords,
} from "../../core/notation.js";
import type { Pile } from "../../core/pile.js";
import type { Random } from "../../core/random.js";
import type { SettingValues } from "../../core/settings.js";
import type { LoggedRound } from "../../core/transcript.js";
import { scoundrel } from "./rules/game.js";
import { ROOM_SIZE } from "./rules/moves.js";
import type { ScoundrelState } from "./rules/state.js";
import { fullHealthOf, type ScoundrelRules, scoundrelDeck, scoundrelSwitches } from "./rules/switches.js";

const PLAYED_OF_A_ROOM = ROOM_SIZE - 1;

function seenIn({ seen }: Log): Card[] {
  if (Array.isArray(seen) || typeof seen === "string") return parseCards(seen);
  throw new InputError("it must list the cards that came from the deck, in order.");
}

function movesIn({ moves }: Log): string[] {
  if (typeof moves === "string") return splitWords(moves);
  if (Array.isArray(moves) && moves.every((move) => typeof move === "string")) return moves;
  throw new InputError('`moves` must be an array of texts, such as "flee" or "9Sw".');
}

/** No fled card comes back until every card has been seen once. Each room then comes back whole. */
function roundOf(seen: readonly Card[], rules: ScoundrelRules, random: Random): LoggedRound {
  const top = [...new Set(seen)];
  const left = new DeckCheck(scoundrel, rules).cards(top);
  const guesses = scoundrelDeck(rules).filter((card) => left[card] > 0);
  random.shuffle(guesses);
  const orders = [[...top, ...guesses]];
  for (let place = orders[0].length; place < seen.length; place += ROOM_SIZE)
    orders.push(seen.slice(place, place + ROOM_SIZE));
  return { orders, drawn: seen.length, guesses };
}

/** Throws unless the cards drawn since `from` are those of `seen`. */
function checkDrawn({ cards, top, dealt }: Pile, from: number, seen: readonly Card[]): void {
  for (let place = from; place < top; place++) {
    if (place === seen.length)
      throw new InputError("`seen` has too few cards: it must end with the present room.");
    if (cards[place] === seen[place]) continue;
    const why = place < dealt ? "it has been seen before" : "another fled card comes back first";
    throw new InputError(`${formatCard(seen[place])} cannot be card ${place + 1} of \`seen\`: ${why}.`);
  }
}

function read(log: Log, rules: ScoundrelRules, random: Random): LoggedPlay {
  const texts = movesIn(log);
  const seen = at("`seen`", () => seenIn(log));
  const cursor = new Cursor(scoundrel, rules, { tracks: false });
  const state = cursor.state as ScoundrelState;
  let place = "`seen`";
  let reached = 0;
  try {
    const logged = { seat: 0, rounds: [roundOf(seen, rules, random)], finished: false, oneSided: false };
    reached++;
    place = "the first room";
    cursor.start({ seed: 0, logged });
    checkDrawn(state.deck, 0, seen);
    for (const text of texts) {
      const { top } = state.deck;
      place = `move ${reached++}`;
      if (state.hero.dead) throw new InputError(`${quote(text)} comes after the player has died.`);
      cursor.play(cursor.parseMove(text));
      checkDrawn(state.deck, top, seen);
    }
    place = "`seen`";
    reached++;
    if (state.deck.top < seen.length)
      throw new InputError("it has cards that these moves have not turned up.");
    return { logged: { ...logged, finished: state.over }, moves: cursor.moves };
  } catch (error) {
    throw impossibleAt(place, reached, error);
  }
}

function suspects(log: Log, rules: ScoundrelRules): SettingValues[] {
  const seen = splitCards(log.seen).map(findCard);
  const usual = scoundrelDeck({ ...rules, add: "none", remove: "none" });
  const deck = scoundrelDeck(rules);
  const listed = (cards: readonly Card[]): string => cards.map(formatCard).join("+") || "none";
  const reds = Array.from({ length: JOKER }, (_, card) => card).filter((card) => !usual.includes(card));
  const neverSeen = usual.filter((card) => !seen.includes(card));
  const { max } = scoundrelSwitches.health;
  return [
    { add: listed(reds.filter((card) => seen.includes(card) || deck.includes(card))) },
    { add: listed(reds) },
    { remove: "none" },
    // In a short log most cards are never seen.
    ...(neverSeen.length <= usual.length / 4 ? [{ remove: listed(neverSeen) }] : []),
    ...eachValue("weapon", Math.max(LOWEST_RANK, rules.weapon + 1), ACE),
    ...eachValue("health", rules.health + 1, Math.min(max, 2 * rules.health)),
    ...eachValue("maxHealth", fullHealthOf(rules) + 1, Math.min(max, 2 * fullHealthOf(rules))),
  ];
}

/** The first room, and then each move with the cards that it turned up. */
function steps(log: Log): string[] {
  const seen = splitCards(log.seen).map(findCard);
  const turnUp = (count: number): string => seen.splice(0, count).join();
  let played = 0;
  const drawnBy = (move: string): number => {
    if (move === "FLEE") return ROOM_SIZE;
    return ++played % PLAYED_OF_A_ROOM === 0 ? PLAYED_OF_A_ROOM : 0;
  };
  const first = turnUp(ROOM_SIZE);
  const moves = movesIn(log).map(canonical);
  return [first, ...moves.map((move) => `${move} ${turnUp(drawnBy(move))}`)];
}

/** Every game that leaves its first room has seen these cards, in this order. */
function dealKey(log: Log): string | undefined {
  const top = splitCards(log.seen).slice(0, ROOM_SIZE + PLAYED_OF_A_ROOM);
  return top.length > ROOM_SIZE ? top.map(findCard).join() : undefined;
}

export const scoundrelLogs: LogsPart<typeof scoundrel> = { read, suspects, steps, dealKey };
