import { describe, expect, test } from "vitest";
import { HIDDEN, JOKER, standardDeck } from "../../src/core/cards.js";
import { DeckCheck } from "../../src/core/deals.js";
import { InputError } from "../../src/core/errors.js";
import { rulesOf } from "../../src/core/game.js";
import {
  formatCard,
  formatCards,
  indexOfMove,
  parseCard,
  parseCards,
  parseFaces,
  splitWords,
} from "../../src/core/notation.js";
import { chanceText } from "../../src/core/wording.js";
import { golf4 } from "../../src/games/golf/rules/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { play } from "../support/play.js";

test("cards go by rank and then by suit, and read back as they are written", () => {
  const cards = [...standardDeck(), JOKER];
  expect(formatCards(cards)).toMatch(/^2C 2D 2H 2S 3C .* 9S TC .* KS AC AD AH AS XX$/);
  expect(parseCards(formatCards(cards))).toEqual(cards);
  expect(formatCard(HIDDEN)).toBe("??");
});

test.each([
  ["10c th 10♠", "TC TH TS"],
  ["A♣ A♦ A♥ A♠", "AC AD AH AS"],
  ["a♧ a♢ a♡ a♤", "AC AD AH AS"],
  ["2♣️ 2♦️ 2♥️ 2❤️ 2♠️", "2C 2D 2H 2H 2S"],
  ["joker Joker xx", "XX XX XX"],
  ["\uFEFF 2C,3C;4C ,\t5C\u00A06C\r\n", "2C 3C 4C 5C 6C"],
  ["♦7 S10 h10 CA ♠️K", "7D TS TH AC KS"],
  ["Jack of Clubs, ace OF spades 10 of ♥ two_of_hearts QueenOfDiamonds", "JC AS TH 2H QD"],
  ["spades_14 hearts-1 club_11 SPADE_KING 13D", "AS AH JC KS KD"],
  ["7 ♦ 9 ♠, Spades 14", "7D 9S AS"],
  ["0H ★ 🃏 red_joker 🂡 🃝", "TH XX XX XX AS QC"],
  ["7D+9S", "7D 9S"],
  ['["7D","9\\u2660"]', "7D 9S"],
  ["['7D', '9S']", "7D 9S"],
  ['{"suit": "spades", "value": 14} {"Suit": "H", "Rank": 1}', "AS AH"],
  [[{ suit: "♣", rank: "K", value: 10 }, { code: "0H" }, { rank: "Joker" }, "2C"], "KC TH XX 2C"],
  ["", ""],
])("%j reads as %j", (text, cards) => {
  expect(formatCards(parseCards(text))).toBe(cards);
});

test.each(["1C", "15S", "10", "AX", "??", "CS", "2C3C", "constructor"])("%s is not a card", (word) => {
  expect(() => parseCard(word)).toThrow(InputError);
  expect(() => parseCard(word)).toThrow(`"${word}" is not a card`);
});

test.each([
  ["1S", "AS or TS"],
  ["hearts_0", "AH or TH"],
  [{ suit: "clubs", rank: 12, value: 14 }, "QC or AC"],
])("%j could mean two cards", (spelling, both) => {
  expect(() => parseCard(spelling)).toThrow(`it could mean ${both}.`);
});

test("an unknown card is read only where one may stand", () => {
  expect(formatCards(parseFaces("5C+??"))).toBe("5C ??");
  expect(formatCards(parseFaces(["??", "♦7"]))).toBe("?? 7D");
});

test("a move's card may be in any spelling, but a move's own name comes first", () => {
  const moves = splitWords("♠9w, Nine of Spades S9 c2 hit");
  expect(moves.map((move) => indexOfMove(["9S", "9Sw", "2C", "c2"], move))).toEqual([1, 0, 0, 3, -1]);
});

test("a long word is cut short in its message", () => {
  expect(() => parseCard("x".repeat(5000))).toThrow(/^"x{24}\.\.\." is not a card/);
});

test("moves are read in the same forms as cards", () => {
  expect(play(scoundrel, "7D TS 3S 9C 2H", "7♦ 10sW").view().health).toBe(17);
  expect(play(golf4, 1, "STOCK, Put2").state.turns).toBe(1);
});

test("an illegal move is refused with the legal ones", () => {
  expect(() => play(scoundrel, "7D TS 3S 9C 2H", "TSw")).toThrow(
    '"TSw" is not legal here. The legal moves are: flee 7D TS 3S 9C.',
  );
});

describe("a listed deal", () => {
  const check = (game, cards, short = true) =>
    new DeckCheck(game, rulesOf(game)).deal(parseCards(cards), short);
  const whole = formatCards(scoundrel.deck(rulesOf(scoundrel)));

  test("may be the whole deck, or a part of it if it is short", () => {
    expect(() => check(scoundrel, whole, false)).not.toThrow();
    expect(() => check(scoundrel, "2C AS")).not.toThrow();
  });

  test.each([
    [scoundrel, "2C KH", true, /KH is not in the Scoundrel deck \(red court/],
    [scoundrel, "2C 2C", true, /2C appears twice/],
    [scoundrel, whole.replace("7D ", ""), false, /43 of the 44 cards: 7D is missing/],
    [golf4, "XX XX XX", true, /XX appears more than 2 times/],
    [golf4, "2C 3C", true, /needs at least 9/],
  ])("is refused with the card at fault (%#)", (game, cards, short, message) => {
    expect(() => check(game, cards, short)).toThrow(message);
  });
});

test("a chance reads as a certainty only if it is one", () => {
  const written = (exact: boolean) =>
    [0, 0.002, 0.5, 0.998, 1].map((chance) => chanceText({ chance, exact }));
  expect(written(true)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  expect(written(false)).toEqual(["<1%", "<1%", "50%", ">99%", ">99%"]);
});
