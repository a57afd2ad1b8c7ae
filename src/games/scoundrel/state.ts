// One game of Scoundrel.
import type { Card } from "../../core/cards.js";
import { EventLog, type Mutable } from "../../core/events.js";
import { type GameState, LOSS, type Move, type Outcome, type Seat, WIN } from "../../core/game.js";
import { ListPool } from "../../core/lists.js";
import { Pile } from "../../core/pile.js";
import { deriveSeed, Random } from "../../core/random.js";
import { Hero } from "./hero.js";
import {
  cardPlayed,
  FLEE,
  isMonster,
  isPotion,
  ROOM_SIZE,
  type ScoundrelRules,
  scoundrelDeck,
  strength,
  withWeapon,
} from "./rules.js";
import type { ScoundrelEventKind, ScoundrelView } from "./view.js";

const PLAYER: Seat = 0;
/** The 44 cards, and four more for each of at most 14 flights. */
const PILE_CAPACITY = 100;

function monsterTotal(cards: readonly Card[]): number {
  return cards.filter(isMonster).reduce((total, monster) => total + strength(monster), 0);
}

export class ScoundrelState implements GameState<ScoundrelView> {
  readonly seat = PLAYER;
  readonly rounds = 1;
  readonly cutRounds = 0;
  readonly events = new EventLog<ScoundrelEventKind>();
  readonly hero: Hero;
  readonly deck = new Pile(PILE_CAPACITY);
  over = true;
  turns = 0;

  private readonly room = new Uint8Array(ROOM_SIZE);
  private roomSize = 0;
  private toPlay = 0;
  private mayFlee = false;
  private readonly played: Uint8Array;
  private playedCount = 0;
  /** The sum of the monsters in the deck and the room. */
  private monstersLeft = 0;
  private seed = 0;

  private readonly fullDeck: Uint8Array;
  private readonly allMonsters: number;
  private readonly fleeingAllowed: boolean;
  private readonly fledRoomsShuffled: boolean;
  private readonly fleeRandom = new Random();
  private readonly lists = new ListPool();
  private readonly shown: Mutable<ScoundrelView> = {
    health: 0,
    weapon: 0,
    weaponReach: 0,
    potionSpent: false,
    room: [],
    toPlay: 0,
    mayFlee: false,
    deckSize: 0,
  };

  constructor(readonly rules: ScoundrelRules) {
    const deck = scoundrelDeck(rules);
    this.hero = new Hero(rules);
    this.fullDeck = Uint8Array.from(deck);
    this.played = new Uint8Array(deck.length);
    this.allMonsters = monsterTotal(deck);
    this.fleeingAllowed = rules.flee === "once";
    this.fledRoomsShuffled = rules.fleeOrder === "shuffled";
  }

  start(seed: number): void {
    this.deck.shuffle(this.fullDeck, seed);
    this.begin(seed, this.allMonsters);
  }

  startFrom(deal: readonly Card[], seed: number): void {
    this.deck.stack(deal);
    this.begin(seed, monsterTotal(deal));
  }

  legalMoves(moves: Uint8Array): number {
    let count = 0;
    if (this.mayFlee) moves[count++] = FLEE;
    for (let place = 0; place < this.roomSize; place++) {
      const card = this.room[place];
      moves[count++] = card;
      if (this.hero.canUseWeapon(card) && isMonster(card)) moves[count++] = withWeapon(card);
    }
    return count;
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
    shown.room = this.lists.copy(this.room, this.roomSize);
    shown.toPlay = this.toPlay;
    shown.mayFlee = this.mayFlee;
    shown.deckSize = this.deck.size;
    return shown;
  }

  score(): number {
    const { hero } = this;
    // A subtraction, since negating no monsters would give -0.
    if (hero.dead) return 0 - this.monstersLeft;
    const last = this.played[this.playedCount - 1];
    const earnsBonus = this.rules.potionBonus && isPotion(last) && hero.health === hero.fullHealth;
    return hero.health + (earnsBonus ? strength(last) : 0);
  }

  outcome(): Outcome {
    return this.hero.dead ? LOSS : WIN;
  }

  copyFrom(other: ScoundrelState): void {
    this.hero.copyFrom(other.hero);
    this.deck.copyFrom(other.deck);
    this.room.set(other.room);
    this.played.set(other.played);
    this.over = other.over;
    this.turns = other.turns;
    this.roomSize = other.roomSize;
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
    if (!this.fledRoomsShuffled) return;
    for (let room = deck.dealt; room < deck.bottom; room += ROOM_SIZE) {
      random.shuffle(deck.cards, Math.max(room, deck.top), room + ROOM_SIZE);
    }
  }

  allCards(): Card[] {
    return [
      ...this.played.subarray(0, this.playedCount),
      ...this.room.subarray(0, this.roomSize),
      ...this.deck.remaining(),
    ];
  }

  private begin(seed: number, monsters: number): void {
    this.hero.reset();
    this.seed = seed;
    this.monstersLeft = monsters;
    this.over = false;
    this.turns = this.roomSize = this.playedCount = 0;
    this.enterRoom();
  }

  private enterRoom(): void {
    while (this.roomSize < ROOM_SIZE && this.deck.size > 0) {
      const card = this.deck.draw();
      this.events.show("reveal", PLAYER, card, this.roomSize);
      this.room[this.roomSize++] = card;
    }
    const isLastRoom = this.roomSize < ROOM_SIZE;
    this.toPlay = isLastRoom ? this.roomSize : ROOM_SIZE - 1;
    this.mayFlee = this.fleeingAllowed && !isLastRoom;
    this.hero.enterRoom();
  }

  private flee(): void {
    this.events.show("flee", PLAYER);
    if (this.fledRoomsShuffled) {
      this.fleeRandom.reseed(deriveSeed(this.seed, this.turns));
      this.fleeRandom.shuffle(this.room);
    }
    for (let place = 0; place < ROOM_SIZE; place++) this.deck.putUnder(this.room[place]);
    this.roomSize = 0;
    this.enterRoom();
    this.mayFlee = false;
  }

  private explore(move: Move): void {
    const card = cardPlayed(move);
    this.events.show("play", PLAYER, card, this.takeFromRoom(card));
    this.played[this.playedCount++] = card;
    if (isMonster(card)) this.monstersLeft -= strength(card);
    this.hero.play(move);
    this.mayFlee = false;
    this.toPlay--;
    if (this.hero.dead || this.roomSize + this.deck.size === 0) this.over = true;
    else if (this.toPlay === 0) this.enterRoom();
  }

  /** Closes the gap that the card leaves, and returns its place. */
  private takeFromRoom(card: Card): number {
    const { room } = this;
    const last = --this.roomSize;
    let taken = 0;
    while (taken < last && room[taken] !== card) taken++;
    for (let place = taken; place < last; place++) room[place] = room[place + 1];
    return taken;
  }
}
