// Scoundrel, written out as a game of your own, to copy and change. docs/own-game.md explains the contract.
// Under its default rules it is the bundled game, deal for deal.
//
// Clubs and spades are monsters, diamonds are weapons, and hearts are potions. A room is four cards. The player
// flees it, or plays all but one, which is carried into the next room. Playing every card and living wins.
import {
  ACE,
  type Card,
  DIAMONDS,
  defineStrategy,
  EventLog,
  flag,
  formatCard,
  formatCards,
  type Game,
  type GameState,
  HEARTS,
  integer,
  JACK,
  JOKER,
  LOSS,
  type Move,
  type Outcome,
  Pile,
  type Random,
  rankOf,
  type Seat,
  standardDeck,
  suitOf,
  WIN,
} from "cardlab/bot";

interface Rules {
  readonly health: number;
  readonly roomSize: number;
  readonly merchants: number;
  readonly discardWeapon: boolean;
}

interface Hero {
  readonly health: number;
  /** The weapon's strength, and the strongest monster that it may hit. Both are 0 without a weapon. */
  readonly weapon: number;
  readonly weaponReach: number;
  /** Whether another potion in this room would do nothing. */
  readonly potionSpent: boolean;
}

interface View extends Hero {
  /** The face-up cards, a carried one first. */
  readonly room: readonly Card[];
  /** How many more cards must be played in this room. */
  readonly toPlay: number;
  readonly mayFlee: boolean;
  readonly deckSize: number;
}

const PLAYER: Seat = 0;
const UNARMED = 0;
const MERCHANT = JOKER;

const strength = rankOf;
const isMonster = (card: Card): boolean => card !== MERCHANT && !isWeapon(card) && !isPotion(card);
const isWeapon = (card: Card): boolean => card !== MERCHANT && suitOf(card) === DIAMONDS;
const isPotion = (card: Card): boolean => card !== MERCHANT && suitOf(card) === HEARTS;

/** The red court cards and red aces are left out. Each merchant is a joker. */
function deckOf({ merchants }: Rules): Card[] {
  const cards = standardDeck().filter((card) => isMonster(card) || strength(card) < JACK);
  return [...cards, ...Array.from({ length: merchants }, () => MERCHANT)];
}

// A card is also the plain move with it: to fight it bare-handed, take it, drink it, or walk past a merchant.
// Some cards can be played in a second way.
const SECOND_WAY = 64;
const FLEE: Move = 128;
const secondWay = (card: Card): Move => card + SECOND_WAY;
const cardOf = (move: Move): Card => move % SECOND_WAY;

/** `9Sw` fights with the weapon, `5Dd` discards that weapon, and `sell` sells to a merchant. */
function formatMove(move: Move): string {
  if (move === FLEE) return "flee";
  const card = cardOf(move);
  if (move === card) return formatCard(card);
  if (card === MERCHANT) return "sell";
  return formatCard(card) + (isMonster(card) ? "w" : "d");
}

function waysToPlay(card: Card, hero: Hero, rules: Rules): Move[] {
  const hasSecondWay =
    (isMonster(card) && strength(card) <= hero.weaponReach) ||
    (isWeapon(card) && rules.discardWeapon) ||
    (card === MERCHANT && hero.weapon !== UNARMED);
  return hasSecondWay ? [card, secondWay(card)] : [card];
}

/** What playing a card does to the player. */
function after(move: Move, hero: Hero, rules: Rules): Hero {
  let { health, weapon, weaponReach, potionSpent } = hero;
  const card = cardOf(move);
  const isPlain = move === card;
  if (isMonster(card) && isPlain) health -= strength(card);
  else if (isMonster(card)) {
    // A weapon that has killed works only on monsters weaker than its last kill.
    health -= Math.max(0, strength(card) - weapon);
    weaponReach = strength(card) - 1;
  } else if (isPotion(card)) {
    // Only the first potion in a room heals.
    if (!potionSpent) health += strength(card);
    potionSpent = true;
  } else if (isWeapon(card) && isPlain) {
    weapon = strength(card);
    weaponReach = ACE;
  } else if (card === MERCHANT && !isPlain) {
    // A merchant pays a weapon's strength in health, however worn it is.
    health += weapon;
    weapon = weaponReach = UNARMED;
  }
  return { health: Math.min(rules.health, health), weapon, weaponReach, potionSpent };
}

class State implements GameState<View> {
  readonly events = new EventLog<"reveal" | "flee" | "play">();
  readonly seat = PLAYER;
  readonly rounds = 1;
  readonly cutRounds = 0;
  over = true;
  turns = 0;
  /** The deck is the cards never yet shown, and under them those of fled rooms. Both are top first. */
  private unseen: Card[] = [];
  private fled: Card[] = [];
  private room: Card[] = [];
  private played: Card[] = [];
  private hero: Hero = { health: 0, weapon: UNARMED, weaponReach: 0, potionSpent: false };
  private toPlay = 0;
  private mayFlee = false;

  constructor(private readonly rules: Rules) {}

  start(seed: number): void {
    const deck = deckOf(this.rules);
    const pile = new Pile(deck.length);
    pile.shuffle(deck, seed);
    this.startFrom(pile.remaining());
  }

  startFrom(deal: readonly Card[]): void {
    this.unseen = [...deal];
    this.fled = [];
    this.room = [];
    this.played = [];
    this.hero = { health: this.rules.health, weapon: UNARMED, weaponReach: 0, potionSpent: false };
    this.over = false;
    this.turns = 0;
    this.enterRoom();
  }

  legalMoves(moves: Uint8Array): number {
    let count = 0;
    if (this.mayFlee) moves[count++] = FLEE;
    // Two merchants offer the same moves.
    for (const card of new Set(this.room))
      for (const move of waysToPlay(card, this.hero, this.rules)) moves[count++] = move;
    return count;
  }

  play(move: Move): void {
    this.turns++;
    if (move === FLEE) this.flee();
    else this.explore(move);
  }

  view(): View {
    const { health, weapon, weaponReach, potionSpent } = this.hero;
    const { toPlay, mayFlee, deckSize } = this;
    // The room is a copy, so that a bot cannot reach the state through it.
    return { room: [...this.room], health, weapon, weaponReach, potionSpent, toPlay, mayFlee, deckSize };
  }

  /** The health left, or after a death minus the monsters left. */
  score(): number {
    if (this.hero.health > 0) return this.hero.health;
    const monsters = [...this.room, ...this.unseen, ...this.fled].filter(isMonster);
    return monsters.reduce((score, monster) => score - strength(monster), 0);
  }

  outcome(): Outcome {
    return this.hero.health > 0 ? WIN : LOSS;
  }

  copyFrom(other: this): void {
    this.unseen = [...other.unseen];
    this.fled = [...other.fled];
    this.room = [...other.room];
    this.played = [...other.played];
    this.hero = other.hero;
    this.toPlay = other.toPlay;
    this.mayFlee = other.mayFlee;
    this.over = other.over;
    this.turns = other.turns;
  }

  /** The player has seen where the fled cards went, so those stay. */
  redeal(_seat: Seat, random: Random): void {
    random.shuffle(this.unseen);
  }

  allCards(): Card[] {
    return [...this.played, ...this.room, ...this.unseen, ...this.fled];
  }

  private get deckSize(): number {
    return this.unseen.length + this.fled.length;
  }

  /** A last room that cannot be filled is played to its end, and cannot be fled. */
  private enterRoom(): void {
    const { room, rules } = this;
    while (room.length < rules.roomSize && this.deckSize > 0) {
      const card = (this.unseen.length > 0 ? this.unseen : this.fled).shift() as Card;
      this.events.show("reveal", PLAYER, card, room.length);
      room.push(card);
    }
    const isFull = room.length === rules.roomSize;
    this.toPlay = isFull ? room.length - 1 : room.length;
    this.mayFlee = isFull;
    this.hero = { ...this.hero, potionSpent: false };
  }

  /** The room goes under the deck. Two rooms in a row cannot be fled. */
  private flee(): void {
    for (const [place, card] of this.room.entries()) this.events.show("flee", PLAYER, card, place);
    this.fled.push(...this.room);
    this.room = [];
    this.enterRoom();
    this.mayFlee = false;
  }

  private explore(move: Move): void {
    const card = cardOf(move);
    const place = this.room.indexOf(card);
    this.room.splice(place, 1);
    this.played.push(card);
    this.events.show("play", PLAYER, card, place);
    this.hero = after(move, this.hero, this.rules);
    this.mayFlee = false;
    this.toPlay--;
    if (this.hero.health <= 0 || this.room.length + this.deckSize === 0) this.over = true;
    else if (this.toPlay === 0) this.enterRoom();
  }
}

const dungeon: Game<Rules, View, State> = {
  name: "dungeon",
  title: "Dungeon",
  about: "Scoundrel, with switches for the room's size, merchants and discarding a weapon.",
  seats: 1,
  better: "higher",
  scoreLabel: "Score (health left, or minus the monsters left)",
  switches: {
    health: integer({ min: 1, max: 99, default: 20, about: "health at the start, and its ceiling" }),
    roomSize: integer({ min: 2, max: 6, default: 4, about: "cards in a room" }),
    merchants: integer({
      min: 0,
      max: 4,
      default: 0,
      about: "jokers, who buy the weapon for its strength in health",
    }),
    discardWeapon: flag({
      default: false,
      about: "a weapon in the room may be discarded, keeping the old one",
    }),
  },
  deck: deckOf,
  create: (rules) => new State(rules),
  formatMove,
  describe: (view) => ({ ...view, room: view.room.map(formatCard) }),
  drawTable(state) {
    const { room, health, weapon, weaponReach, deckSize } = state.view();
    const arms = weapon === UNARMED ? "none" : `${weapon}, up to ${weaponReach}`;
    return [`room: ${formatCards(room)}   health: ${health}   weapon: ${arms}   deck: ${deckSize}`];
  },
};

export default dungeon;

const DEATH = -100;

/** A rough count, in health, of the player and the cards still in the room. A weapon is worth less as it wears. */
function worthOf(hero: Hero, room: readonly Card[]): number {
  let worth = hero.health + (hero.weapon * hero.weaponReach) / ACE;
  for (const card of room)
    if (card !== MERCHANT) worth += isMonster(card) ? -strength(card) / 2 : strength(card);
  return worth;
}

/** The first move of the best way to play `toPlay` cards of the room, and what that way leaves. */
function bestWay(
  hero: Hero,
  room: readonly Card[],
  toPlay: number,
  rules: Rules,
): { move: Move; worth: number } {
  if (hero.health <= 0) return { move: FLEE, worth: DEATH };
  if (toPlay === 0) return { move: FLEE, worth: worthOf(hero, room) };
  let best = { move: FLEE, worth: -Infinity };
  for (const [place, card] of room.entries()) {
    const rest = room.toSpliced(place, 1);
    for (const move of waysToPlay(card, hero, rules)) {
      const { worth } = bestWay(after(move, hero, rules), rest, toPlay - 1, rules);
      if (worth > best.worth) best = { move, worth };
    }
  }
  return best;
}

/** It plans no further than this, so that large rooms stay quick. */
const MOST_AHEAD = 3;

export const strategies = [
  defineStrategy(dungeon, {
    name: "greedy",
    about: "Takes the best way through the room by a rough count, and flees a room that would cost too much.",
    params: {
      fleeAt: integer({
        min: 0,
        max: 99,
        default: 5,
        about: "least cost, in health, of a room that it flees",
      }),
    },
    create: ({ fleeAt }, { rules }) => ({
      choose(view) {
        const { move, worth } = bestWay(view, view.room, Math.min(view.toPlay, MOST_AHEAD), rules);
        return view.mayFlee && worthOf(view, view.room) - worth >= fleeAt ? FLEE : move;
      },
    }),
  }),
];
