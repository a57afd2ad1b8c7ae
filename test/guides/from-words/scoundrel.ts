// reports/guides/scoundrel/guide.md, as read. The numbers in comments are its lines.
import {
  type Card,
  cardPlayed,
  defineStrategy,
  FLEE,
  isMonster,
  isPotion,
  isWeapon,
  type Move,
  scoundrel,
  strength,
  usesWeapon,
  withWeapon,
} from "cardlab/bot";
import { type Bands, figureFor, firstBest, sum } from "./reading.js";

interface Table {
  readonly room: readonly Card[];
  readonly toPlay: number;
  readonly health: number;
  readonly weapon: number;
  readonly weaponReach: number;
  readonly potionSpent: boolean;
}

const FULL_HEALTH = 20;
const FRESH_REACH = 14;
// biome-ignore format: one list, as on the card
const PRICES: Bands = [[3, 0], [5, 4], [6, 6], [7, 7], [8, 10], [9, 12], [10, 16], [11, 20], [12, 24], [13, 28], [14, 32]];

const edge = (weapon: number): number => Math.max(0, weapon - 2);
const isBig = (card: Card): boolean => isMonster(card) && strength(card) >= 10;
const mayHit = (table: Table, card: Card): boolean =>
  isMonster(card) && table.weapon > 0 && strength(card) <= table.weaponReach;

// 2
const healthPoints = ({ health }: Table): number => 3 * health + Math.min(health, 15) + Math.min(health, 5);
// 5
const price = (monster: Card): number => figureFor(strength(monster), PRICES);
// 7
const potionPoints = (potion: Card): number => 3 * strength(potion) + 5;

// 3 and 4
function weaponPoints({ weapon, weaponReach }: Table, count: number): number {
  const reach = weaponReach + (count > 0 && weaponReach >= 12 ? count : 0);
  return Math.floor((edge(weapon) * Math.max(0, reach - 3)) / 2);
}

// 5 to 8
function carriedPoints(table: Table, count: number): number {
  const [card] = table.room;
  if (isPotion(card)) return potionPoints(card);
  if (isMonster(card))
    return -price(card) + (mayHit(table, card) ? Math.min(table.weapon, strength(card)) : 0);
  const figure = 7 * edge(strength(card));
  return figure - Math.floor(Math.min(figure, weaponPoints(table, count)) / 4) + 2;
}

// 9 to 11
function fleeingPoints(table: Table, count: number): number {
  const { room } = table;
  const inHand = weaponPoints(table, count);
  const potions = room.filter(isPotion);
  const edges = room.filter(isWeapon).map((card) => edge(strength(card)));
  const big = room.filter(isBig).length;
  const cards = sum(potions.map(potionPoints)) + 5 * sum(edges) - sum(room.filter(isMonster).map(price));
  const together =
    Math.max(0, ...edges) * big - 6 * Math.max(0, big - 1) - 5 * Math.max(0, potions.length - 1);
  return healthPoints(table) + inHand + cards - 14 + Math.floor(inHand / 4) + together;
}

// 12
function plays(table: Table): Move[] {
  return table.room.flatMap((card) => (mayHit(table, card) ? [card, withWeapon(card)] : [card]));
}

function after(table: Table, move: Move): Table {
  const card = cardPlayed(move);
  const value = strength(card);
  let { health, weapon, weaponReach, potionSpent } = table;
  if (isWeapon(card)) {
    weapon = value;
    weaponReach = FRESH_REACH;
  } else if (isPotion(card)) {
    if (!potionSpent) health = Math.min(FULL_HEALTH, health + value);
    potionSpent = true;
  } else if (usesWeapon(move)) {
    health -= Math.max(0, value - weapon);
    weaponReach = value - 1;
  } else {
    health -= value;
  }
  const room = table.room.filter((other) => other !== card);
  return { room, toPlay: table.toPlay - 1, health, weapon, weaponReach, potionSpent };
}

// 1
function bestWay(table: Table, count: number): number {
  if (table.health <= 0) return Number.NEGATIVE_INFINITY;
  if (table.toPlay > 0) return Math.max(...plays(table).map((move) => bestWay(after(table, move), count)));
  if (table.room.length === 0) return table.health;
  return healthPoints(table) + weaponPoints(table, count) + carriedPoints(table, count);
}

export default defineStrategy(scoundrel, {
  name: "from-words",
  create() {
    let count = -2;
    let bigKilled = 0;
    return {
      choose(view) {
        if (view.mayFlee && fleeingPoints(view, count) > bestWay(view, count)) return FLEE;
        const move = firstBest(plays(view), (play) => bestWay(after(view, play), count));
        // 4
        if (isBig(cardPlayed(move))) bigKilled++;
        if (view.toPlay === 1) {
          count += 1 - bigKilled;
          bigKilled = 0;
        }
        return move;
      },
    };
  },
});
