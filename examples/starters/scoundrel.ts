// A Scoundrel strategy. docs/bots.md, in cardlab's package, says all that a bot is told.
import {
  cardPlayed,
  defineStrategy,
  FLEE,
  integer,
  isPotion,
  isWeapon,
  scoundrel,
  strength,
  usesWeapon,
} from "cardlab/bot";

export default defineStrategy(scoundrel, {
  name: "starter",
  about: "Plays the card that looks best now, and flees a room with no good one.",
  // Set one with FILE:fleeAt=6, or try a range with `cardlab sweep`.
  params: { fleeAt: integer({ min: 0, max: 15, default: 3, about: "least harm that it flees from" }) },

  // This runs once for each game: keep what the bot remembers in here.
  // For chance, take `random` from the second argument, so that a seed repeats its games.
  create: ({ fleeAt }, { rules }) => ({
    // Return one of `legal`.
    choose({ health, weapon, potionSpent }, legal) {
      const gains = legal.map((move) => {
        if (move === FLEE) return -fleeAt;
        const card = cardPlayed(move);
        if (isWeapon(card)) return strength(card) - weapon;
        if (isPotion(card)) return potionSpent ? 0 : Math.min(strength(card), rules.health - health);
        return -Math.max(0, strength(card) - (usesWeapon(move) ? weapon : 0));
      });
      return legal[gains.indexOf(Math.max(...gains))];
    },
  }),
});
