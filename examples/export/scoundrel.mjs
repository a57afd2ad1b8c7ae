// A small host game: it deals at a level, and asks for hints. Run it with `node example.mjs`.
import { hint, levels } from "./ai.mjs";

function shuffledDeck(rules) {
  const monsters = [..."23456789TJQKA"].flatMap((rank) => [`${rank}C`, `${rank}S`]);
  const helps = [..."23456789T"].flatMap((rank) => [`${rank}D`, `${rank}H`]);
  const deck = [...monsters, ...helps].filter((card) => !rules.remove.includes(card));
  return Array.from(
    { length: deck.length },
    () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0],
  );
}

for (const level of Object.values(levels)) {
  const { name, rules, deals } = level;
  const deck = deals ? deals[Math.floor(Math.random() * deals.length)].split(" ") : shuffledDeck(rules);
  const game = { seen: deck.splice(0, 4), moves: [] };
  console.log(`${name}: health ${rules.health}, first room ${game.seen.join(" ")}`);

  game.moves.push(hint(name, game));
  if (game.moves[0] === "flee") {
    game.seen.push(...deck.splice(0, 4));
    console.log(`  flee, to ${game.seen.slice(4).join(" ")}`);
    game.moves.push(hint(name, game));
  }
  console.log(`  play ${game.moves.at(-1)} first`);
}
