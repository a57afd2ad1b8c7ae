// A Scoundrel position as users write it.
import { ACE, type Card, LOWEST_RANK } from "../../../core/cards.js";
import { DeckCheck } from "../../../core/deals.js";
import { InputError } from "../../../core/errors.js";
import type { AnyGame } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/positions/fields.js";
import { Flight } from "./flight.js";
import { Hero, type HeroStatus, UNARMED } from "./hero.js";
import { isMonster, isWeapon, ROOM_SIZE, strength } from "./moves.js";
import { ScoundrelState } from "./state.js";
import { type ScoundrelRules, scoundrelDeck } from "./switches.js";
import { type ScoundrelPosition, unseenInDeck } from "./view.js";

/** With `deckSize`, the deck holds only some of the unseen cards: in a short deal, or if the player forgot which. */
const DECK_FIELDS = ["gone", "unseen", "deckSize"];
const FIELDS = [..."room health weapon lastKill toPlay potionSpent mayFlee fled".split(" "), ...DECK_FIELDS];
const NO_KILL = 0;

function readStrength(fields: FieldReader, key: string): number {
  const value = fields.integer(key, 0, ACE, 0);
  if (value !== 0 && value < LOWEST_RANK) throw new InputError(`${key} must be 0 (none), or from 2 to 14.`);
  return value;
}

function readHero(fields: FieldReader, rules: ScoundrelRules): HeroStatus {
  const hero = new Hero(rules);
  const weapon = readStrength(fields, "weapon");
  const lastKill = readStrength(fields, "lastKill");
  if (weapon === UNARMED && lastKill !== NO_KILL) {
    throw new InputError("lastKill is a weapon's last kill, and there is no weapon. Give `weapon` too.");
  }
  return {
    health: fields.integer("health", 1, hero.fullHealth),
    weapon,
    weaponReach: weapon === UNARMED ? 0 : lastKill === NO_KILL ? ACE : hero.reachAfter(lastKill),
    potionSpent: fields.flag("potionSpent", false) && rules.potions === "one",
  };
}

function readToPlay(fields: FieldReader, room: readonly Card[], deckSize: number): number {
  const mayBeLast = deckSize === 0 && room.length < ROOM_SIZE;
  const most = mayBeLast ? room.length : room.length - 1;
  if (most === 0) {
    throw new InputError("a room of one card is refilled from the deck. List the cards that join it.");
  }
  const toPlay = fields.integer("toPlay", 1, ROOM_SIZE - 1, most);
  if (toPlay === most || toPlay === room.length - 1) return toPlay;
  throw new InputError(`toPlay cannot be ${toPlay} with these cards. Leave it out, for ${most}.`);
}

function readMayFlee(
  fields: FieldReader,
  flight: Flight,
  room: readonly Card[],
  isFirstRoom: boolean,
): boolean {
  let obstacle: string | undefined;
  if (!flight.isAllowed) obstacle = "these rules have no fleeing";
  else if (room.length < ROOM_SIZE) obstacle = "only a whole room of four can be fled";
  else if (isFirstRoom && !flight.isAllowedAtFirst)
    obstacle = "under flee=later the first room cannot be fled";
  const mayFlee = fields.flag("mayFlee", obstacle === undefined);
  if (mayFlee && obstacle !== undefined) throw new InputError(`mayFlee cannot be true: ${obstacle}.`);
  return mayFlee;
}

export function readPosition(given: PositionFields, game: AnyGame, rules: ScoundrelRules): ScoundrelPosition {
  const fields = new FieldReader(given, FIELDS);
  const room = fields.cards("room");
  if (room.length === 0 || room.length > ROOM_SIZE) {
    throw new InputError(`a room has 1 to ${ROOM_SIZE} cards, not ${room.length}.`);
  }
  if (fields.has("gone") && fields.has("unseen")) {
    throw new InputError("give `gone` or `unseen`, not both: each follows from the other.");
  }
  const deck = scoundrelDeck(rules);
  const hero = readHero(fields, rules);
  const fled = fields.cards("fled", []);
  const listed = fields.cards(fields.has("unseen") ? "unseen" : "gone", []);
  const left = new DeckCheck(game, rules).cards([...room, ...fled, ...listed]);
  const possible = deck.filter((card) => (fields.has("unseen") ? listed.includes(card) : left[card] > 0));
  const mostCards = possible.length + fled.length;
  const deckSize = fields.integer("deckSize", fled.length, mostCards, mostCards);
  const spent = fields.has("unseen") ? [] : cardsSpent(fields, rules, possible, listed);
  const unseen = possible.filter((card) => deckSize > mostCards - spent.length || !spent.includes(card));

  const isFirstRoom = room.length + deckSize === deck.length && fled.length === 0;
  const mayFlee = readMayFlee(fields, new Flight(rules), room, isFirstRoom);
  const position = {
    ...hero,
    room,
    toPlay: readToPlay(fields, room, deckSize),
    mayFlee,
    deckSize,
    unseen,
    fled,
  };
  if (DECK_FIELDS.some((key) => fields.has(key)) || isOpening(position, rules)) return position;
  throw new InputError(
    "this is not a first room, so say what is left of the deck: `gone` (the cards played), `unseen` (those never " +
      "shown) or `deckSize` (how many are left). `gone=` says that the deck is fresh.",
  );
}

/** The cards among `possible` that the weapon shows to have been played: its own, and its last kill. */
function cardsSpent(
  fields: FieldReader,
  rules: ScoundrelRules,
  possible: readonly Card[],
  gone: readonly Card[],
): Card[] {
  const [weapon, lastKill] = ["weapon", "lastKill"].map((key) => readStrength(fields, key));
  const isHeld = (card: Card): boolean =>
    isWeapon(card) && strength(card) === weapon && weapon !== rules.weapon;
  const isKill = (card: Card): boolean => isMonster(card) && strength(card) === lastKill;
  return [isHeld, isKill].flatMap((fits) => (gone.some(fits) ? [] : possible.filter(fits).slice(0, 1)));
}

/** Whether a game could start so. */
function isOpening(position: ScoundrelPosition, rules: ScoundrelRules): boolean {
  const state = new ScoundrelState(rules);
  state.startFrom([...position.room, ...position.unseen], 0);
  const { room, ...opening } = state.view();
  const keys = Object.keys(opening) as (keyof typeof opening)[];
  return room.length === position.room.length && keys.every((key) => opening[key] === position[key]);
}

export function writePosition(position: ScoundrelPosition, rules: ScoundrelRules): PositionFields {
  const { health, weapon, weaponReach, toPlay, potionSpent, mayFlee, unseen, deckSize } = position;
  const isWorn = weapon !== UNARMED && weaponReach < ACE;
  return {
    room: position.room.map(formatCard),
    health,
    weapon,
    lastKill: isWorn ? weaponReach + Number(rules.wear === "strict") : NO_KILL,
    toPlay,
    potionSpent,
    mayFlee,
    fled: position.fled.map(formatCard),
    unseen: unseen.map(formatCard),
    ...(unseenInDeck(position) < unseen.length && { deckSize }),
  };
}
