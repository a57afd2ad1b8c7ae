// When to flee, by the weapons and the big monsters in sight.
import { isMonster, isWeapon, JACK, type ScoundrelPosition, strength } from "../../../src/bot.js";
import { type Question, shareText } from "../decisions.js";

const GOOD_WEAPON = 6;
const GOOD_REACH = 9;
/** With fewer cards unseen the choice is worked out exactly, and no rule of thumb holds. */
const FEWEST_UNSEEN = 7;

const [BARE, OFFERED, ARMED, SPARE] = [
  "none good held, none in the room",
  "none good held, one in the room",
  "a good one held, none in the room",
  "a good one held, one in the room",
];

function isArmed({ weapon, weaponReach }: ScoundrelPosition): boolean {
  return weapon >= GOOD_WEAPON && weaponReach >= GOOD_REACH;
}

function bigMonsters({ room }: ScoundrelPosition): number {
  return room.filter((card) => isMonster(card) && strength(card) >= JACK).length;
}

export const FLEEING: Question<ScoundrelPosition> = {
  game: "scoundrel",
  move: "flee",
  doing: "fleeing",
  about: `a room that could be fled, with ${FEWEST_UNSEEN} or more cards still unseen. A *good* weapon is worth ${GOOD_WEAPON} or more and can still hit a ${GOOD_REACH}, and a *big* monster is a jack or higher`,
  applies: ({ mayFlee, unseen }) => mayFlee && unseen.length >= FEWEST_UNSEEN,
  games: 1500,
  rows: {
    title: "weapons",
    kinds: {
      [BARE]: (position) => !isArmed(position) && !position.room.some(isWeapon),
      [OFFERED]: (position) => !isArmed(position),
      [ARMED]: (position) => !position.room.some(isWeapon),
      [SPARE]: () => true,
    },
  },
  columns: {
    title: "big monsters",
    kinds: {
      "0": (position) => bigMonsters(position) === 0,
      "1": (position) => bigMonsters(position) === 1,
      "2 to 4": () => true,
    },
  },
  lessons: (shares) => [
    `**Without a good weapon, look for one.** If the room has no weapon, fleeing is best in ${shareText(shares(BARE))} positions. If it has one, fleeing is best in ${shareText(shares(OFFERED))}.`,
    `**With a good weapon, think of saving the next.** A fled card comes back later. When a room offers a second weapon, fleeing is best in ${shareText(shares(SPARE))} positions, against ${shareText(shares(ARMED))} when it offers none.`,
  ],
};
