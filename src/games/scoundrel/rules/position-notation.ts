// A Scoundrel position as users write it.
import { ACE, type Card, LOWEST_RANK } from "../../../core/cards.js";
import { DeckCheck } from "../../../core/deals.js";
import { InputError } from "../../../core/errors.js";
import type { AnyGame } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import { FieldReader } from "../../../core/position-fields.js";
import { Hero, type HeroStatus, UNARMED } from "./hero.js";
import { ROOM_SIZE } from "./moves.js";
import { type ScoundrelRules, scoundrelDeck } from "./switches.js";
import { type ScoundrelPosition, unseenInDeck } from "./view.js";

/** `deckSize` is for short deals, whose deck holds only some of the unseen cards. */
const FIELDS = "room health weapon lastKill toPlay potionSpent mayFlee fled gone unseen deckSize".split(" ");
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

export function readPosition(given: PositionFields, game: AnyGame, rules: ScoundrelRules): ScoundrelPosition {
  const fields = new FieldReader(given, FIELDS);
  const room = fields.cards("room");
  if (room.length === 0 || room.length > ROOM_SIZE) {
    throw new InputError(`a room has 1 to ${ROOM_SIZE} cards, not ${room.length}.`);
  }
  if (fields.has("gone") && fields.has("unseen")) {
    throw new InputError("give `gone` or `unseen`, not both: each follows from the other.");
  }
  const fled = fields.cards("fled", []);
  const listed = fields.cards(fields.has("unseen") ? "unseen" : "gone", []);
  const left = new DeckCheck(game, rules).cards([...room, ...fled, ...listed]);
  const unseen = scoundrelDeck(rules).filter((card) =>
    fields.has("unseen") ? listed.includes(card) : left[card] > 0,
  );
  const mostCards = unseen.length + fled.length;
  const deckSize = fields.integer("deckSize", fled.length, mostCards, mostCards);

  const fleeingAllowed = rules.flee === "once" && room.length === ROOM_SIZE;
  const mayFlee = fields.flag("mayFlee", fleeingAllowed);
  if (mayFlee && !fleeingAllowed) {
    const reason =
      rules.flee === "once" ? "only a whole room of four can be fled" : "these rules have no fleeing";
    throw new InputError(`mayFlee cannot be true: ${reason}.`);
  }
  const toPlay = readToPlay(fields, room, deckSize);
  return { ...readHero(fields, rules), room, toPlay, mayFlee, deckSize, unseen, fled };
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
