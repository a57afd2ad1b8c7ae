// Follows a game of Scoundrel from the player's moves, events and view.
import { type Card, NO_CARD } from "../../core/cards.js";
import type { GameEvent } from "../../core/events.js";
import type { Move, Seat } from "../../core/game.js";
import { filled } from "../../core/lists.js";
import { cardOrNull, formatCard } from "../../core/notation.js";
import { Hero } from "../../games/scoundrel/rules/hero.js";
import {
  cardPlayed,
  FLEE,
  formatScoundrelMove,
  isMonster,
  isPotion,
  isWeapon,
  ROOM_SIZE,
  type ScoundrelRules,
  usesWeapon,
  withWeapon,
} from "../../games/scoundrel/rules/rules.js";
import type { ScoundrelView } from "../../games/scoundrel/rules/view.js";
import { type DungeonScene, type Option, type Place, roomPlace, type Scene, type Witness } from "./types.js";
import { shortName } from "./words.js";

const PLAYER: Seat = 0;

function labelOf(move: Move): string {
  const card = cardPlayed(move);
  if (isPotion(card)) return "Drink";
  if (isWeapon(card)) return "Take";
  return usesWeapon(move) ? "Weapon" : "Fists";
}

function describe(move: Move, change: number): string {
  if (move === FLEE) return "fled the room";
  const card = cardPlayed(move);
  const name = shortName(formatCard(card));
  if (isWeapon(card)) return `took the ${name} as a weapon`;
  if (isPotion(card)) return `drank the ${name}${change === 0 ? ", to no effect" : ` and healed ${change}`}`;
  const how = usesWeapon(move) ? "with the weapon" : "bare-handed";
  return `fought the ${name} ${how}${change === 0 ? ", unhurt" : ` and lost ${-change} health`}`;
}

export class DungeonWitness implements Witness {
  readonly stills: Scene[] = [];
  private step = 0;
  private readonly room = filled(ROOM_SIZE, NO_CARD);
  private roomIsNew = true;
  private weapon = NO_CARD;
  private lastKill = NO_CARD;
  private discard = NO_CARD;
  private text = "";
  private flights: [Place, Place][] = [];
  private readonly sheet: { health: number; fled: boolean }[] = [];
  private readonly hero: Hero;
  /** Tries out the options. */
  private readonly double: Hero;

  constructor(rules: ScoundrelRules) {
    this.hero = new Hero(rules);
    this.double = new Hero(rules);
    this.sheet.push({ health: this.hero.health, fled: false });
  }

  expect(move: Move): void {
    const before = this.hero.health;
    this.step++;
    this.flights = [];
    this.roomIsNew = false;
    if (move === FLEE) this.room.fill(NO_CARD);
    else this.play(move);
    this.text = describe(move, this.hero.health - before);
    this.sheet[this.sheet.length - 1] = { health: Math.max(0, this.hero.health), fled: move === FLEE };
  }

  observe({ kind, card, slot }: GameEvent): void {
    if (kind !== "reveal") return;
    if (!this.roomIsNew) this.enterRoom();
    this.room[slot] = card;
    this.flights.push(["deck", roomPlace(slot)]);
  }

  scene(view: ScoundrelView, toMove: Seat | null): DungeonScene {
    return {
      kind: "scoundrel",
      step: this.step,
      health: Math.max(0, view.health),
      fullHealth: this.hero.fullHealth,
      roomNumber: this.sheet.length,
      room: this.room.map(cardOrNull),
      options: this.room.map((card) => (card === NO_CARD || toMove === null ? [] : this.options(card, view))),
      toPlay: toMove === null ? 0 : view.toPlay,
      deck: view.deckSize,
      discard: cardOrNull(this.discard),
      weapon: cardOrNull(this.weapon),
      lastKill: cardOrNull(this.lastKill),
      weaponReach: view.weaponReach,
      sheet: [...this.sheet],
      deed: this.text === "" ? null : { seat: PLAYER, text: this.text },
      flights: this.flights,
    };
  }

  private options(card: Card, view: ScoundrelView): Option[] {
    const { double } = this;
    double.copyFrom(view);
    const moves = isMonster(card) && double.canUseWeapon(card) ? [withWeapon(card), card] : [card];
    return moves.map((move) => {
      double.copyFrom(view);
      double.play(move);
      const change = isWeapon(card) ? null : double.health - view.health;
      return { move: formatScoundrelMove(move), label: labelOf(move), change };
    });
  }

  private play(move: Move): void {
    const card = cardPlayed(move);
    const slot = this.room.indexOf(card);
    this.room[slot] = NO_CARD;
    this.hero.play(move);
    if (isWeapon(card)) {
      if (this.weapon !== NO_CARD) {
        this.discard = this.weapon;
        this.flights.push(["weapon", "discard"]);
      }
      this.weapon = card;
      this.lastKill = NO_CARD;
      this.flights.push([roomPlace(slot), "weapon"]);
    } else if (usesWeapon(move)) {
      this.lastKill = card;
      this.flights.push([roomPlace(slot), "kill"]);
    } else {
      this.discard = card;
      this.flights.push([roomPlace(slot), "discard"]);
    }
  }

  /** A carried card moves to the first place. */
  private enterRoom(): void {
    const carried = this.room.findIndex((card) => card !== NO_CARD);
    if (carried > 0) {
      [this.room[0], this.room[carried]] = [this.room[carried], NO_CARD];
      this.flights.push([roomPlace(carried), roomPlace(0)]);
    }
    this.roomIsNew = true;
    this.hero.enterRoom();
    this.sheet.push({ health: this.hero.health, fled: false });
  }
}
