// Scoundrel's mistakes in its players' words. Two moves are told apart by where the best way after each ends the room.
import { ACE, type Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { bandOf, type Mistake, type MoveKindsPart } from "../../../core/kit/move-kinds.js";
import type { scoundrel } from "../rules/game.js";
import { Hero, UNARMED } from "../rules/hero.js";
import { cardPlayed, FLEE, isMonster, isPotion, strength, usesWeapon } from "../rules/moves.js";
import type { ScoundrelPosition } from "../rules/view.js";
import type { ScoundrelEvaluator } from "./evaluator.js";
import { reachOf, weaponOf } from "./status.js";
import type { RoomEnd } from "./ways.js";

const MISTAKES = {
  fleesTooMuch: { kind: "flee", about: "flees too much" },
  fleesTooLittle: { kind: "flee", about: "flees too little" },
  wears: { kind: "weapon", about: "wears the weapon on a small monster" },
  spares: { kind: "weapon", about: "spares the weapon at too high a cost in health" },
  wrongWeapon: { kind: "weapon", about: "ends the room with the wrong weapon" },
  wastes: { kind: "potion", about: "wastes a potion" },
  order: { kind: "order", about: "plays the room in an order that costs health" },
  dies: { kind: "order", about: "dies in a room that could be survived" },
} satisfies Record<string, Mistake>;

function nounFor(card: Card): string {
  return isMonster(card) ? "monster" : isPotion(card) ? "potion" : "weapon";
}

function carryMistake(carried: Card, better: Card): Mistake {
  const [was, should] = [nounFor(carried), nounFor(better)];
  return {
    kind: "carry",
    about: was === should ? `carries the wrong ${was}` : `carries a ${was} in place of a ${should}`,
  };
}

function byRoomEnd(end: RoomEnd, better: RoomEnd, wastesPotion: boolean): Mistake {
  if (end.carried !== better.carried) return carryMistake(end.carried, better.carried);
  if (weaponOf(end.status) !== weaponOf(better.status) && weaponOf(end.status) !== UNARMED)
    return weaponOf(better.status) === UNARMED ? MISTAKES.spares : MISTAKES.wrongWeapon;
  if (reachOf(end.status) < reachOf(better.status)) return MISTAKES.wears;
  if (reachOf(end.status) > reachOf(better.status)) return MISTAKES.spares;
  return wastesPotion ? MISTAKES.wastes : MISTAKES.order;
}

function situationsOf({ health, weapon, weaponReach, deckSize }: ScoundrelPosition): string[] {
  const arms =
    weapon === UNARMED
      ? "with no weapon"
      : bandOf(weaponReach, [
          [6, "with a weapon worn down to 6 or less"],
          [ACE - 1, "with a used weapon that still hits 7 or more"],
          [ACE, "with a fresh weapon"],
        ]);
  const healthy = bandOf(health, [
    [7, "at 7 health or less"],
    [14, "at 8 to 14 health"],
    [Infinity, "at 15 health or more"],
  ]);
  const stage = bandOf(deckSize, [
    [12, "with 12 cards or fewer in the deck"],
    [27, "with 13 to 27 cards in the deck"],
    [Infinity, "with 28 cards or more in the deck"],
  ]);
  return [healthy, arms, stage];
}

export const scoundrelMoveKinds: MoveKindsPart<typeof scoundrel, ScoundrelPosition> = {
  create(rules, evaluator) {
    const { fullHealth } = new Hero(rules);
    const spills = ({ health, potionSpent }: ScoundrelPosition, move: Move): boolean =>
      isPotion(cardPlayed(move)) && (potionSpent || health + strength(cardPlayed(move)) > fullHealth);
    return {
      situations: situationsOf,
      mistakes: (position, played) => (better) => {
        if (played === FLEE) return MISTAKES.fleesTooMuch;
        if (better === FLEE) return MISTAKES.fleesTooLittle;
        if (cardPlayed(played) === cardPlayed(better))
          return usesWeapon(played) ? MISTAKES.wears : MISTAKES.spares;
        if (spills(position, played)) return MISTAKES.wastes;
        // An evaluator that plays the moves out does not plan a room.
        if (!("endAfter" in evaluator)) return MISTAKES.order;
        const [end, betterEnd] = [played, better].map((move) =>
          (evaluator as ScoundrelEvaluator).endAfter(position, move),
        );
        if (end === undefined || betterEnd === undefined) return MISTAKES.dies;
        return byRoomEnd(end, betterEnd, isPotion(cardPlayed(played)) || isPotion(cardPlayed(better)));
      },
    };
  },
};
