// Where the cards of a logged round of Golf lay. Every card that was in play is shown by the round's end.
import { type Card, HIDDEN } from "../../core/cards.js";
import { InputError } from "../../core/errors.js";
import type { Move, Seat } from "../../core/game.js";
import { eachValue, type LogsPart } from "../../core/kit/logs.js";
import type { Random } from "../../core/random.js";
import { duelLogs } from "../duel/logs/match.js";
import { type DrawnCard, type LaidOut, LoggedPiles, type LoggedTable } from "../duel/logs/piles.js";
import type { LoggedDuel } from "../duel/logs/reader.js";
import { DROP, flip, KNOCK, put, STOCK, slotOf, TAKE } from "../duel/rules/moves.js";
import type { GolfGame } from "./rules/game.js";
import type { GolfState } from "./rules/state.js";
import {
  FIRST_NEAR_SLOT,
  type GolfRules,
  golf4Switches,
  golfDeck,
  OPENING_FLIPS,
  type Slots,
} from "./rules/switches.js";

class GolfTable implements LoggedTable {
  readonly piles: LoggedPiles;
  private readonly layouts: DrawnCard[][];
  /** By seat, the cards that it has looked at. */
  private readonly seen: DrawnCard[][];
  private inHand: DrawnCard | undefined;

  constructor(
    private readonly slots: Slots,
    deck: readonly Card[],
    seats: readonly Seat[],
  ) {
    this.piles = new LoggedPiles(deck);
    this.layouts = seats.map(() => Array.from({ length: slots }, () => this.piles.draw()));
    this.seen = this.layouts.map((layout) => (slots === 4 ? layout.slice(FIRST_NEAR_SLOT) : []));
  }

  peek(seat: Seat, cards: readonly Card[]): void {
    this.nameAll(this.seen[seat], cards, "looks at");
  }

  follow(seat: Seat, move: Move, card?: Card, replaced?: Card): void {
    const { piles, inHand } = this;
    const layout = this.layouts[seat];
    const slot = slotOf(move);
    const places = move === DROP || move === put(slot);
    if (places && inHand === undefined) throw new InputError("no card has been drawn or taken.");
    if (!places && inHand !== undefined)
      throw new InputError("the card in hand must first be put or dropped.");
    this.inHand = undefined;
    if (inHand !== undefined) {
      if (move === DROP || this.slots === 6) piles.show(inHand, card, "card");
      else piles.name(inHand, card);
      if (move !== DROP) piles.show(layout[slot], replaced, "replaced");
      piles.discard(move === DROP ? inHand : layout.splice(slot, 1, inHand)[0]);
    } else if (move === STOCK) {
      this.inHand = piles.draw();
      this.seen[seat].push(this.inHand);
      piles.name(this.inHand, card);
    } else if (move === TAKE) this.inHand = piles.take(card);
    else if (move !== KNOCK) piles.show(layout[slot], card, "card");
  }

  reveal(seat: Seat, cards: readonly Card[]): void {
    this.nameAll(this.layouts[seat], cards, "shows");
  }

  layOut(random: Random): LaidOut {
    const orders = this.piles.orders(random);
    const sawGuess = this.seen.map((cards) => cards.some(({ card }) => card === HIDDEN));
    return { orders, guesses: this.piles.guessesIn(orders), sawGuess };
  }

  isVague(): boolean {
    return false;
  }

  private nameAll(places: readonly DrawnCard[], cards: readonly Card[], verb: string): void {
    if (cards.length !== places.length)
      throw new InputError(`each player ${verb} ${places.length} cards here, not ${cards.length}.`);
    for (const [index, place] of places.entries()) this.piles.name(place, cards[index]);
  }
}

/** The flips as far as the log has them, and then those still due. */
function openersOf(starter: Seat, movers: readonly Seat[], players: number): Seat[] | undefined {
  const usual = Array.from(
    { length: players * OPENING_FLIPS },
    (_, flips) => (starter + Math.floor(flips / OPENING_FLIPS)) % players,
  );
  const due = [...usual];
  const openers = usual.map((_, index) => due.splice(Math.max(0, due.indexOf(movers[index])), 1)[0]);
  return openers.join() === usual.join() ? undefined : openers;
}

function hide(state: GolfState, guesses: readonly Card[]): void {
  for (const { cards, faces } of state.layouts) {
    for (const [slot, card] of cards.entries())
      if (faces[slot] === HIDDEN && guesses.includes(card)) cards[slot] = HIDDEN;
  }
  if (guesses.includes(state.drawn)) state.drawn = HIDDEN;
}

function loggedGolf(game: GolfGame, rules: GolfRules): LoggedDuel<GolfState> {
  const { slots } = game;
  const deck = golfDeck(rules);
  const eachSlot = (move: (slot: number) => Move): Move[] =>
    Array.from({ length: slots }, (_, slot) => move(slot));
  return {
    game,
    rules,
    moves: [STOCK, TAKE, DROP, ...eachSlot(put), ...(slots === 4 ? [KNOCK] : eachSlot(flip))],
    deal: (playing) => new GolfTable(slots, deck, playing),
    showsCard: (move, before) => move !== STOCK && (slots === 6 || move === DROP || before !== STOCK),
    openers: slots === 6 ? (starter, movers) => openersOf(starter, movers, rules.players) : undefined,
    hide,
  };
}

export function golfLogs(game: GolfGame): LogsPart<GolfGame> {
  const { jokers, rounds } = golf4Switches;
  return duelLogs<GolfGame>(
    (rules) => loggedGolf(game, rules),
    (deals, rules) => [
      ...eachValue("jokers", rules.jokers + 1, jokers.max),
      ...eachValue("jokers", jokers.min, rules.jokers - 1),
      { rounds: Math.min(rounds.max, Math.max(rules.rounds, deals)) },
    ],
  );
}
