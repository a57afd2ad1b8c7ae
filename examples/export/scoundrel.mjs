// A small host for Scoundrel. Your game has its own: what matters is where it calls the module.
import { createRecorder, winnableDeal } from "./ai.mjs";

const strength = ([rank]) => "23456789TJQKA".indexOf(rank) + 2;
const isMonster = (card) => "CS".includes(card[1]);

function dealFor({ deals, rules }) {
  if (deals) return deals[Math.floor(Math.random() * deals.length)];
  // A deal has no verdict if fled rooms are shuffled.
  const fleeOrder = rules.fleeOrder === "shuffled" ? "drawn" : rules.fleeOrder;
  return winnableDeal(Math.random(), { rules: { ...rules, fleeOrder } });
}

function underDeck(room, { fleeOrder }) {
  if (fleeOrder !== "shuffled") return fleeOrder === "reversed" ? [...room].reverse() : room;
  const left = [...room];
  return room.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export function nameOf(move) {
  if (move === "flee") return "Flee";
  if (move.endsWith("w")) return `Strike ${move.slice(0, 2)} with the weapon`;
  return `${isMonster(move) ? "Fight" : move[1] === "D" ? "Take" : "Drink"} ${move}`;
}

/** Yields the table whenever the player is to move, and is given the move. Returns the last table. */
export function* play(level) {
  const { rules } = level;
  const recorder = createRecorder({ level, chosenDeal: true });
  const fullHealth = rules.maxHealth === "health" ? rules.health : rules.maxHealth;
  const deck = dealFor(level).split(" ");
  const hero = { health: rules.health, weapon: rules.weapon, lastKill: 0, potionSpent: false };
  const gone = [];
  const room = [];
  let [toPlay, mayFlee, justFled] = [0, false, false];

  const reach = () => hero.lastKill - Number(rules.wear === "strict");
  const canStrike = (card) => isMonster(card) && hero.weapon && (!hero.lastKill || strength(card) <= reach());
  const table = () => ({
    log: recorder.log(),
    facts: {
      Health: `${Math.max(0, hero.health)} of ${fullHealth}`,
      Weapon: hero.weapon ? `${hero.weapon}${hero.lastKill ? `, hits up to ${reach()}` : ""}` : "none",
      Deck: deck.length,
    },
    areas: [
      { label: "Room", cards: room.map((face) => ({ face, move: canStrike(face) ? `${face}w` : face })) },
    ],
  });

  function explore(move) {
    const card = move.slice(0, 2);
    if (move.endsWith("w")) {
      hero.health -= Math.max(0, strength(card) - hero.weapon);
      if (rules.wear !== "none") hero.lastKill = strength(card);
    } else if (isMonster(card)) hero.health -= strength(card);
    else if (card[1] === "D") Object.assign(hero, { weapon: strength(card), lastKill: 0 });
    else if (!hero.potionSpent) {
      hero.health = Math.min(fullHealth, hero.health + strength(card));
      hero.potionSpent = rules.potions === "one";
    }
    gone.push(...room.splice(room.indexOf(card), 1));
  }

  while (hero.health > 0 && room.length + deck.length > 0) {
    if (toPlay === 0) {
      const drawn = deck.splice(0, 4 - room.length);
      recorder.see(...drawn);
      room.push(...drawn);
      toPlay = Math.min(3, room.length);
      mayFlee =
        room.length === 4 && !justFled && (rules.flee === "later" ? gone.length > 0 : rules.flee === "once");
      hero.potionSpent = false;
    }
    const { seen } = recorder.log();
    const fled = deck.filter((card) => seen.includes(card));
    const plays = room.flatMap((card) => (canStrike(card) ? [card, `${card}w`] : [card]));
    const move = yield {
      ...table(),
      legal: mayFlee ? ["flee", ...plays] : plays,
      position: { ...hero, room, toPlay, mayFlee, fled, gone },
    };
    recorder.play(move);
    [justFled, mayFlee] = [move === "flee", false];
    if (justFled) deck.push(...underDeck(room.splice(0), rules));
    else explore(move);
    toPlay = justFled ? 0 : toPlay - 1;
  }
  return table();
}
