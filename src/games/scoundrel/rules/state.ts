// One game of Scoundrel.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { EventLog, type Mutable } from "../../../core/events.js";
import { ListPool, writeList } from "../../../core/fast/lists.js";
import { type GameState, LOSS, type Move, type Outcome, type Seat, WIN } from "../../../core/game.js";
import { Pile } from "../../../core/pile.js";
import { deriveSeed, Random } from "../../../core/random.js";
import type { GivenRound, LoggedRound, LoggedState } from "../../../core/transcript.js";
import { Flight, fledRooms } from "./flight.js";
import { Hero } from "./hero.js";
import { cardPlayed, FLEE, isMonster, ROOM_SIZE, strength, usesWeapon } from "./moves.js";
import { Room } from "./room.js";
import { type ScoundrelRules, scoundrelDeck } from "./switches.js";
import { SCOUNDREL_EVENT_KINDS, type ScoundrelPosition, ScoundrelView } from "./view.js";

const PLAYER: Seat = 0;
/** The 52 cards, and four more for each of at most 17 flights. */
const PILE_CAPACITY = 120;

function monsterTotal(cards: ArrayLike<Card>, count = cards.length): number {
  let total = 0;
  for (let place = 0; place < count; place++) if (isMonster(cards[place])) total += strength(cards[place]);
  return total;
}

export class ScoundrelState implements GameState<ScoundrelView>, LoggedState {
  readonly seat = PLAYER;
  readonly rounds = 1;
  readonly cutRounds = 0;
  readonly events = new EventLog(SCOUNDREL_EVENT_KINDS);
  readonly hero: Hero;
  readonly flight: Flight;
  readonly deck = new Pile(PILE_CAPACITY);
  over = true;
  turns = 0;
  given: readonly GivenRound[] | undefined = undefined;

  private readonly room = new Room();
  private toPlay = 0;
  private mayFlee = false;
  private readonly played: Uint8Array;
  private playedCount = 0;
  /** The sum of the monsters in the deck and the room. */
  private monstersLeft = 0;
  private seed = 0;

  private readonly fullDeck: Uint8Array;
  private readonly allMonsters: number;
  private readonly fleeRandom = new Random();
  private readonly roomLists = new ListPool();
  private readonly moveLists = new ListPool();
  private readonly shown: Mutable<ScoundrelView> = new ScoundrelView();

  constructor(readonly rules: ScoundrelRules) {
    const deck = scoundrelDeck(rules);
    this.hero = new Hero(rules);
    this.fullDeck = Uint8Array.from(deck);
    this.played = new Uint8Array(deck.length);
    this.allMonsters = monsterTotal(deck);
    this.flight = new Flight(rules);
  }

  start(seed: number): void {
    const deal = this.given?.[0].orders?.[0];
    if (deal === undefined) this.deck.shuffle(this.fullDeck, seed);
    else this.deck.stack(deal);
    this.begin(seed, this.allMonsters);
  }

  startFrom(deal: readonly Card[], seed: number): void {
    this.deck.stack(deal);
    this.begin(seed, monsterTotal(deal));
  }

  /** Takes up `position`, with its unseen cards already in `deck`. The first `goneCount` of `gone` were played. */
  resume(position: ScoundrelPosition, gone: Uint8Array, goneCount: number, random: Random): void {
    const { deck, room, events } = this;
    this.hero.copyFrom(position);
    this.over = false;
    this.toPlay = position.toPlay;
    this.mayFlee = position.mayFlee;
    this.seed = random.nextSeed();
    this.turns = this.playedCount = goneCount;
    for (let index = 0; index < goneCount; index++) this.played[index] = gone[index];
    room.clear();
    for (let place = 0; place < position.room.length; place++) room.add(position.room[place]);
    for (let place = 0; place < position.fled.length; place++) deck.putUnder(position.fled[place]);
    this.monstersLeft = monsterTotal(deck.cards, deck.bottom) + monsterTotal(position.room);
    this.shuffleFled(random);
    events.clear();
    if (events.enabled) this.recount(position);
  }

  legalMoves(moves: Uint8Array): number {
    return writeList(this.legalList(), moves);
  }

  legalList(): readonly Move[] {
    return this.room.lendMoves(this.moveLists, this.mayFlee, this.hero.weaponReach);
  }

  isLegal(move: Move): boolean {
    if (move >= FLEE) return move === FLEE && this.mayFlee;
    const card = cardPlayed(move);
    return this.room.has(card) && (!usesWeapon(move) || (isMonster(card) && this.hero.canUseWeapon(card)));
  }

  play(move: Move): void {
    this.turns++;
    if (move === FLEE) this.flee();
    else this.explore(move);
  }

  view(): ScoundrelView {
    const { shown, hero } = this;
    shown.health = hero.health;
    shown.weapon = hero.weapon;
    shown.weaponReach = hero.weaponReach;
    shown.potionSpent = hero.potionSpent;
    shown.room = this.room.lend(this.roomLists);
    shown.toPlay = this.toPlay;
    shown.mayFlee = this.mayFlee;
    shown.deckSize = this.deck.size;
    return shown;
  }

  score(): number {
    const { hero } = this;
    return hero.dead ? this.scoreOfLoss() : hero.scoreOfWin(this.played[this.playedCount - 1]);
  }

  outcome(): Outcome {
    return this.hero.dead ? LOSS : WIN;
  }

  copyFrom(other: ScoundrelState): void {
    this.hero.copyFrom(other.hero);
    this.deck.copyFrom(other.deck);
    this.room.copyFrom(other.room);
    this.played.set(other.played);
    this.over = other.over;
    this.turns = other.turns;
    this.toPlay = other.toPlay;
    this.mayFlee = other.mayFlee;
    this.playedCount = other.playedCount;
    this.monstersLeft = other.monstersLeft;
    this.seed = other.seed;
  }

  redeal(_seat: Seat, random: Random): void {
    const { deck } = this;
    deck.settle();
    random.shuffle(deck.cards, deck.top, deck.dealt);
    this.seed = random.nextSeed();
    this.shuffleFled(random);
  }

  /** Of a shuffled room that has not come back, the order is a guess too. */
  hide({ drawn }: LoggedRound): void {
    const { cards, dealt, bottom } = this.deck;
    cards.fill(HIDDEN, drawn, this.flight.shuffles ? bottom : dealt);
  }

  allCards(): Card[] {
    return [...this.played.subarray(0, this.playedCount), ...this.room.list(), ...this.deck.remaining()];
  }

  private scoreOfLoss(): number {
    const counted =
      this.monstersLeft - (this.rules.lossCounts === "all" ? 0 : monsterTotal(this.room.list()));
    return (this.rules.overkill ? this.hero.health : 0) - counted;
  }

  private shuffleFled(random: Random): void {
    const { deck } = this;
    this.flight.shuffle(deck.cards, Math.max(deck.top, deck.dealt), deck.bottom, random);
  }

  /** The events of a history that leads to `position`, for a bot that joins the game there. */
  private recount({ room, fled }: ScoundrelPosition): void {
    const { events } = this;
    for (let index = 0; index < this.playedCount; index++) {
      events.show("reveal", PLAYER, this.played[index], 0);
      events.show("play", PLAYER, this.played[index], 0);
    }
    for (const cards of fledRooms(fled)) {
      for (const [place, card] of this.flight.order(cards).entries())
        events.show("reveal", PLAYER, card, place);
      events.show("flee", PLAYER);
    }
    for (let place = 0; place < room.length; place++) events.show("reveal", PLAYER, room[place], place);
  }

  private begin(seed: number, monsters: number): void {
    this.hero.reset();
    this.seed = seed;
    this.monstersLeft = monsters;
    this.over = false;
    this.turns = this.playedCount = 0;
    this.room.clear();
    this.enterRoom(this.flight.isAllowedAtFirst);
  }

  private enterRoom(mayFlee: boolean): void {
    const { room, deck, events } = this;
    while (room.size < ROOM_SIZE && deck.size > 0) {
      const card = deck.draw();
      if (events.wanted.reveal) events.show("reveal", PLAYER, card, room.size);
      room.add(card);
    }
    const isLastRoom = room.size < ROOM_SIZE;
    this.toPlay = isLastRoom ? room.size : ROOM_SIZE - 1;
    this.mayFlee = mayFlee && !isLastRoom;
    this.hero.enterRoom();
  }

  private flee(): void {
    const { room, deck, events, flight } = this;
    if (events.wanted.flee) events.show("flee", PLAYER);
    for (let turn = 0; turn < ROOM_SIZE; turn++) deck.putUnder(room.at(flight.placeOf(turn)));
    if (flight.shuffles) {
      this.fleeRandom.reseed(deriveSeed(this.seed, this.turns));
      flight.shuffle(deck.cards, deck.bottom - ROOM_SIZE, deck.bottom, this.fleeRandom);
      this.followOrder(this.given?.[0].orders?.[(deck.bottom - deck.dealt) / ROOM_SIZE] ?? []);
    }
    room.clear();
    this.enterRoom(false);
  }

  /** Puts the room just fled in the order in which it was seen to come back, as far as that is possible. */
  private followOrder(order: readonly Card[]): void {
    const room = this.deck.cards.subarray(this.deck.bottom - ROOM_SIZE, this.deck.bottom);
    for (const [place, card] of order.entries()) {
      const found = room.indexOf(card, place);
      if (found >= 0) [room[place], room[found]] = [card, room[place]];
    }
  }

  private explore(move: Move): void {
    const { room, hero, events } = this;
    const card = cardPlayed(move);
    if (events.wanted.play) events.show("play", PLAYER, card, room.placeOf(card));
    room.remove(card);
    this.played[this.playedCount++] = card;
    if (isMonster(card)) this.monstersLeft -= strength(card);
    hero.play(move);
    this.mayFlee = false;
    this.toPlay--;
    if (hero.dead || room.size + this.deck.size === 0) this.over = true;
    else if (this.toPlay === 0) this.enterRoom(this.flight.isAllowed);
  }
}
