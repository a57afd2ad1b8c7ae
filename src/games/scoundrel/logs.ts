// A Scoundrel log is `seen`, every card that came from the deck, and `moves`. The cards that were never seen lie
// under the others in a random order, which is just as likely as the true one.
import { ACE, type Card, HIDDEN, JOKER, LOWEST_RANK } from "../../core/cards.js";
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import type { GameState, Move } from "../../core/game.js";
import { eachValue, impossibleAt, type Log, type LoggedGame, type LogsPart } from "../../core/kit/logs.js";
import {
  canonical,
  findCard,
  formatCard,
  parseCards,
  quote,
  splitCards,
  splitWords,
} from "../../core/notation.js";
import { Pile } from "../../core/pile.js";
import type { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import type { SettingValues } from "../../core/settings.js";
import { scoundrel } from "./rules/game.js";
import { ROOM_SIZE } from "./rules/moves.js";
import { ScoundrelState } from "./rules/state.js";
import { fullHealthOf, type ScoundrelRules, scoundrelDeck, scoundrelSwitches } from "./rules/switches.js";

const PLAYED_OF_A_ROOM = ROOM_SIZE - 1;

/** A deck whose shuffled rooms come back in the order of `seen`, as far as that is possible. */
class LoggedPile extends Pile {
  constructor(
    capacity: number,
    private readonly seen: readonly Card[],
  ) {
    super(capacity);
  }

  override draw(): Card {
    const { cards, seen, dealt } = this;
    for (let place = Math.max(this.top, dealt); place < Math.min(this.bottom, seen.length); place++) {
      const endOfRoom = place + ROOM_SIZE - ((place - dealt) % ROOM_SIZE);
      const found = cards.subarray(0, endOfRoom).indexOf(seen[place], place);
      if (found >= 0) [cards[place], cards[found]] = [cards[found], cards[place]];
    }
    return super.draw();
  }
}

class LoggedDungeon extends ScoundrelState {
  declare deck: Pile;

  constructor(
    rules: ScoundrelRules,
    private readonly deal: readonly Card[],
    seen: readonly Card[],
  ) {
    super(rules);
    if (rules.fleeOrder === "shuffled") this.deck = new LoggedPile(this.deck.cards.length, seen);
  }

  override start(seed: number): void {
    this.startFrom(this.deal, seed);
  }
}

function seenIn({ seen }: Log): Card[] {
  if (Array.isArray(seen) || typeof seen === "string") return parseCards(seen);
  throw new InputError("it must list the cards that came from the deck, in order.");
}

function movesIn({ moves }: Log): string[] {
  if (typeof moves === "string") return splitWords(moves);
  if (Array.isArray(moves) && moves.every((move) => typeof move === "string")) return moves;
  throw new InputError('`moves` must be an array of texts, such as "flee" or "9Sw".');
}

/** No fled card comes back until every card has been seen once. */
function dealOf(seen: readonly Card[], rules: ScoundrelRules, random: Random): Card[] {
  const top = [...new Set(seen)];
  const left = new DeckCheck(scoundrel, rules).cards(top);
  const rest = scoundrelDeck(rules).filter((card) => left[card] > 0);
  random.shuffle(rest);
  return [...top, ...rest];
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

function read(log: Log, rules: ScoundrelRules, random: Random): LoggedGame {
  const texts = movesIn(log);
  const seen = at("`seen`", () => seenIn(log));
  const moves: Move[] = [];
  let place = "`seen`";
  let reached = 0;
  try {
    const deal = dealOf(seen, rules, random);
    const game: typeof scoundrel = { ...scoundrel, create: () => new LoggedDungeon(rules, deal, seen) };
    const referee = new Referee(game, rules);
    const { state } = referee;
    reached++;
    place = "the first room";
    referee.start([], 0);
    checkDrawn(state.deck, 0, seen);
    for (const text of texts) {
      const { top } = state.deck;
      place = `move ${reached++}`;
      if (state.hero.dead) throw new InputError(`${quote(text)} comes after the player has died.`);
      moves.push(referee.parseMove(text));
      referee.play(moves[moves.length - 1]);
      checkDrawn(state.deck, top, seen);
    }
    place = "`seen`";
    reached++;
    if (state.deck.top < seen.length)
      throw new InputError("it has cards that these moves have not turned up.");
    return {
      game,
      continued: game,
      finished: state.over,
      seat: 0,
      moves,
      oneSided: false,
      shown: (shown) => hideUnseen(shown as ScoundrelState, seen.length),
    };
  } catch (error) {
    throw impossibleAt(place, reached, error);
  }
}

function hideUnseen(state: ScoundrelState, seenCount: number): GameState {
  const copy = new ScoundrelState(state.rules);
  copy.copyFrom(state);
  const { cards, dealt, bottom } = copy.deck;
  cards.fill(HIDDEN, seenCount, state.rules.fleeOrder === "shuffled" ? bottom : dealt);
  return copy;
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
