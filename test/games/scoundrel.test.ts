import { describe, expect, test } from "vitest";
import { LOSS, rulesOf, WIN } from "../../src/core/game.js";
import { formatCards, parseCards } from "../../src/core/notation.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { resolveRules } from "../../src/run/input/settings.js";
import { play, redeals, sorted } from "../support/play.js";

const crawl = (deal, moves = "", switches = {}) => play(scoundrel, deal, moves, switches);
const roomOf = (game) => game.view().room.join(" ");
const deckOf = (state) => formatCards(state.deck.remaining());
const EIGHT = "2C 3C 4C 5C 2D 3D 4D 5D";

test("the deck has 26 monsters, and weapons and potions from 2 to 10", () => {
  const cards = (ranks, suits) => [...ranks].flatMap((rank) => [...suits].map((suit) => rank + suit));
  const expected = [...cards("23456789TJQKA", "CS"), ...cards("23456789T", "DH")];
  expect(sorted(scoundrel.deck(rulesOf(scoundrel)))).toBe(sorted(parseCards(expected.join(" "))));
});

test.each([
  ["9S 8H 2C 3C KS", { health: 5 }, "9S", LOSS, -18],
  ["AS 2C 3H 4D KS", { health: 3 }, "AS", LOSS, -15],
  ["TS 3H 4H 5H 2C", {}, "TS 3H 4H 5H 2C", WIN, 16],
  ["2H 9S 5H 2C 3C", {}, "2H 9S 5H 2C 3C", WIN, 6],
  ["2D 3D 4D 5D KS", { health: 13 }, "2D 3D 4D 5D KS", LOSS, 0],
  ["2D 3D 4D 5D 7H", {}, "2D 3D 4D 5D 7H", WIN, 20],
  ["2D 3D 4D 5D 7H", { potionBonus: true }, "2D 3D 4D 5D 7H", WIN, 27],
  ["5S 3D 4D 5D 7H", { potionBonus: true }, "5S 3D 4D 5D 7H", WIN, 27],
  ["9S 3D 4D 5D 7H", { potionBonus: true }, "9S 3D 4D 5D 7H", WIN, 18],
  ["2D 3D 4D 5H 7H", { potionBonus: true }, "2D 3D 4D 5H 7H", WIN, 27],
  ["2D 3D 4D 5D 7H", { potionBonus: true }, "2D 3D 4D 7H 5D", WIN, 20],
  ["TS 3H 4H 5H 2C", { potions: "any" }, "TS 3H 4H 2C 5H", WIN, 20],
  ["7C KS AS 2H QC 9S", { health: 4 }, "7C", LOSS, -48],
  ["7C KS AS 2H QC 9S", { health: 4, overkill: true }, "7C", LOSS, -51],
  ["7C KS AS 2H QC 9S", { health: 4, lossCounts: "deck" }, "7C", LOSS, -21],
  ["7C KS AS 2H QC 9S", { health: 4, overkill: true, lossCounts: "deck" }, "7C", LOSS, -24],
  ["2D 3D 4D 5D KS", { health: 13, overkill: true }, "2D 3D 4D 5D KS", LOSS, 0],
  ["AD KS QH 9C 2C", { add: "QH+AD" }, "AD KSw 9C QH 2Cw", WIN, 20],
  ["2D 3D 4D 5D 7H", { potionBonus: true, maxHealth: 27 }, "2D 3D 4D 5D 7H", WIN, 34],
  ["2D 3D 4D 5D 7H", { potionBonus: true, maxHealth: 28 }, "2D 3D 4D 5D 7H", WIN, 27],
])("%s under %j, played %s, has outcome %i and scores %i", (deal, switches, moves, outcome, score) => {
  const game = crawl(deal, moves, switches);
  // toEqual tells 0 from -0.
  expect([game.state.outcome(), game.scores]).toEqual([outcome, [score]]);
});

test.each([
  ["7D 9S 9C 8S 2H", {}, "", 20, "flee 7D 9S 9C 8S"],
  ["7D 9S 9C 8S 2H", {}, "7D 9Sw", 18, "9C 8S 8Sw"],
  ["7D 9S 9C 8S 2H", { wear: "loose" }, "7D 9Sw", 18, "9C 9Cw 8S 8Sw"],
  ["7D 2S AC AS 2H", { wear: "loose" }, "7D 2Sw", 20, "AC AS"],
  ["7D 2S AC AS 2H", { wear: "none" }, "7D 2Sw", 20, "AC ACw AS ASw"],
  ["7D TS 3S 9C 2H", {}, "7D TSw 3S", 14, "9C 9Cw 2H"],
  ["7D 2S 2C 3D 2H", {}, "7D 2Sw", 20, "2C 3D"],
  ["7D 2S 3D AC 2H", {}, "7D 2Sw 3D", 20, "AC ACw 2H"],
  ["7D 3D 9S AC 2H", {}, "7D 3D 9Sw", 14, "AC 2H"],
  ["2D 3D 4D AC AS KC KS", {}, "2D 3D 4D", 20, "flee AC ACw AS ASw KC KCw KS KSw"],
  [EIGHT, {}, "flee", 20, "2D 3D 4D 5D"],
  [EIGHT, {}, "2C", 18, "3C 4C 5C"],
  [EIGHT, { flee: "never" }, "", 20, "2C 3C 4C 5C"],
  [EIGHT, { flee: "later" }, "", 20, "2C 3C 4C 5C"],
  [EIGHT, { flee: "later" }, "2C 3C 4C", 11, "flee 5C 2D 3D 4D"],
  [EIGHT, { flee: "later" }, "2C 3C 4C flee", 11, "5D 5C 2D 3D"],
  ["9S TH 2C 3C 4C", { health: 30 }, "9S TH", 30, "2C 3C"],
  ["9H 2C 3C 4C 5C", { health: 10, maxHealth: 15 }, "9H 2C", 13, "3C 4C"],
  ["9S 8C 2H 3H 4H", { weapon: 5 }, "9Sw 8Cw", 13, "2H 3H"],
  [EIGHT, { fleeOrder: "reversed" }, "flee 2D 3D 4D", 20, "flee 5D 5C 5Cw 4C 4Cw 3C 3Cw"],
])("%s under %j, played %j, leaves health %i and the moves %s", (deal, switches, moves, health, legal) => {
  const game = crawl(deal, moves, switches);
  expect([game.view().health, game.legal]).toEqual([health, legal]);
});

test.each([
  ["maxHealth=19", /maxHealth \(19\) is below health \(20\)/],
  ["weapon=1", /0 \(none\), or from 2 to 14/],
  ["add=TD", /TD cannot be added/],
  ["add=XX", /XX cannot be added/],
  ["add=JD+JD", /JD is named twice/],
])("%s is refused", (rules, message) => {
  expect(() => resolveRules(scoundrel, rules)).toThrow(message);
});

describe("mistakes that other engines made", () => {
  test("a potion cannot be drunk after a lethal hit", () => {
    expect(() => crawl("9S 8H 2C 3C KS", "9S 8H", { health: 5 })).toThrow(/after the end/);
  });

  test("the last room of two cards is played out, and cannot be fled", () => {
    const game = crawl("2D 3D 4D 5D 2C", "2D 3D 4D");
    expect(game.view()).toMatchObject({ room: ["5D", "2C"], toPlay: 2, mayFlee: false, deckSize: 0 });
    expect(game.go("2C 5D").scores).toEqual([18]);
  });

  test("the game is not won while a card remains", () => {
    expect(crawl("2D 3D 4D 5D 2C", "2D 3D 4D 2C").state.over).toBe(false);
    expect(crawl("2D 3D 4D 5D", "2D 3D 4D").legal).toBe("5D");
  });

  test("the potion limit holds in mid-room when the deck is empty", () => {
    expect(crawl("TS 3H 4H 5H", "TS 3H 4H").view().health).toBe(13);
    expect(crawl("TS 2D 3D 4H 5H", "TS 2D 3D 4H 5H").scores).toEqual([14]);
  });

  test("a loss counts the monsters on the table and those that were fled", () => {
    expect(crawl("2C 3C 4C 5C AS KS 2H 2D QC", "flee AS", { health: 1 }).scores).toEqual([-(14 + 13 + 12)]);
  });

  test("fled cards go under the deck in the order drawn, a carried one first", () => {
    const game = crawl("2D 9S 3D 4D 5C 6C 7C 2H 3H 4H 5H 6H", "2D 3D 4D flee");
    expect([roomOf(game), deckOf(game.state)]).toEqual(["2H 3H 4H 5H", "6H 9S 5C 6C 7C"]);
  });

  test("a fled card can be played when it comes round again", () => {
    const game = crawl(EIGHT, "flee 2D 3D 4D");
    expect([roomOf(game), game.view().mayFlee]).toEqual(["5D 2C 3C 4C", true]);
    expect(game.go("5D 4Cw 3Cw 2Cw 5C").scores).toEqual([15]);
  });
});

test("a player can flee from every other room to the end of the deck", () => {
  const game = crawl(1, "", { health: 99, potions: "any" });
  let flights = 0;
  while (!game.state.over) {
    const [move] = game.legal.split(" ");
    if (move === "flee") flights++;
    game.state.hero.health = 99;
    game.go(move);
  }
  expect([flights, game.state.turns, game.state.outcome()]).toEqual([14, 14 + 44, WIN]);
});

test("fleeOrder=shuffled puts the room under the deck in every order", () => {
  const state = scoundrel.create(rulesOf(scoundrel, { fleeOrder: "shuffled" }));
  const orders = new Set<string>();
  for (let seed = 0; seed < 300; seed++) {
    state.startFrom(parseCards(`${EIGHT} 2H`), seed);
    state.play(state.legalList()[0]);
    expect(deckOf(state)).toMatch(/^2H( [2-5]C){4}$/);
    orders.add(deckOf(state));
  }
  expect(orders.size).toBe(24);
});

describe("remove", () => {
  const { normalize } = scoundrel.switches.remove as { normalize(text: string): string };

  test("leaves cards out of the deal", () => {
    const cards = crawl(5, "", { remove: "AC+AS" }).state.allCards();
    expect(cards).toHaveLength(42);
    expect(formatCards(cards)).not.toContain("A");
  });

  test("has one spelling", () => {
    expect(["as+10♣", "None", ""].map(normalize)).toEqual(["TC+AS", "none", "none"]);
  });

  test.each([
    ["KH", /KH is not in the Scoundrel deck/],
    ["AS+as", /AS is named twice/],
    [formatCards(scoundrel.deck(rulesOf(scoundrel))), /at least one card/],
  ])("refuses %s", (text, message) => {
    expect(() => normalize(text)).toThrow(message);
  });
});

test("the player is told each card as it comes, and what is done with it", () => {
  expect(crawl(EIGHT, "flee 3D").seen[0].slice(3).join(", ")).toBe(
    "my reveal 5C 4, my flee, my reveal 2D 1, my reveal 3D 2, my reveal 4D 3, my reveal 5D 4, my play 3D 2",
  );
});

describe("redeal", () => {
  const deal = `${EIGHT} 2H 3H`;

  test("shuffles the unseen cards, and keeps the order of a fled room", () => {
    const found = redeals(scoundrel, crawl(deal, "flee").state, 0, deckOf);
    expect(found).toEqual(["2H 3H 2C 3C 4C 5C", "3H 2H 2C 3C 4C 5C"]);
  });

  test("shuffles a fled room within itself if its order was never seen", () => {
    const found = redeals(scoundrel, crawl(deal, "flee", { fleeOrder: "shuffled" }).state, 0, deckOf);
    expect(found).toHaveLength(2 * 24);
    for (const deck of found) expect(deck).toMatch(/^[23]H [23]H/);
  });
});
