import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { readDeals } from "../../src/run/deals/file.js";
import { scratch } from "../support/cli.js";

const A =
  "5S 8S 5C 2D QC 6C TH 4S 9D 2S 8C AC 9S 2C 9C QS 3D TC 9H 6D 7D JS 3H 6H JC 7S 5D 5H 4C 4H 4D TS 7C 7H AS 3S 6S 8H TD 8D KC KS 2H 3C";
const B = A.split(" ").reverse().join(" ");
const PLAIN = `${A}\n${B}\n`;
const SUITS = { C: "♣", D: "♢", H: "❤️", S: "♠️" };

const NAMES = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

function objectsOf(deal: string): object[] {
  return deal
    .split(" ")
    .map(([rank, suit]) => ({ suit: NAMES[suit as "C"], value: "  23456789TJQKA".indexOf(rank) }));
}

function read(content: string | Uint8Array, short = false): string {
  return readDeals(
    join(scratch({ "deals.csv": content }), "deals.csv"),
    scoundrel,
    rulesOf(scoundrel),
    short,
  ).text();
}

describe("a file of deals reads the same", () => {
  test.each<[string, string | Uint8Array]>([
    ["with CRLF", PLAIN.replaceAll("\n", "\r\n")],
    ["with CR", PLAIN.replaceAll("\n", "\r")],
    ["with a BOM", `\uFEFF${PLAIN}`],
    ["in UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le")],
    ["in big-endian UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le").swap16()],
    ["in Windows-1252", Buffer.from(`name,deal\nété,${A}\nhiver,${B}`, "latin1")],
    ["with blank lines and comments", `# mine\n\n${A} # kind\n  \n # "odd\n${B}`],
    ["with a title", `My deals, as of 2026\n${PLAIN}`],
    ["with a title above the header", `Good deals; level 3\n\nid,deal\n1,${A}\n,\n2,${B}\n`],
    ["with a header alone", `Deal\n${PLAIN}`],
    ["with commas between cards", PLAIN.replaceAll(" ", ",")],
    ["with a card in each column", `deal,,,\n${PLAIN.replaceAll(" ", ";")}`],
    ["with quoted commas", `deal,note\n"${A.replaceAll(" ", ", ")}",x\n"${B}","two\nlines"\n`],
    ["with semicolons", `sep=;\nrate;DEAL\n0,5;${A.replaceAll(" ", ",")}\n0,7;${B}\n`],
    ["with tabs", `id\t deal \n\t${A}\n2\t${B}\n`],
    ["with a header that repeats", `deal,id\n${A},1\ndeal,id\n${B},2\n`],
    ["in lower case, with 10 for T", PLAIN.replaceAll("T", "10").toLowerCase()],
    ["with suit symbols", PLAIN.replace(/[CDHS]/g, (suit) => SUITS[suit as keyof typeof SUITS])],
    ["with no-break spaces", PLAIN.replaceAll(" ", "\u00A0")],
    [
      "with the first deal suit first",
      `${A.replace(/(\w)(\w)/g, (_, rank, suit: "C") => SUITS[suit] + rank)}\n${B}`,
    ],
    ["in words", PLAIN.replace(/(\w)(\w)/g, (_, rank, suit: "C") => `${rank} of ${NAMES[suit]},`)],
    ["with # in a first column", `name,deal\n#1 favourite,${A}\n# a note, or two\n# 2,${B}`],
    ["with # as a column's name", `#,deal\n1,${A}\n2,${B}`],
    ["with a comment that names columns", `# id, deal\n${PLAIN.replaceAll(" ", ",")}`],
    ["with a column that has no name", `,deal\n0,${A}\n1,${B}`],
    [
      "with numbered columns",
      `${A.split(" ").map((_, index) => `c${index + 1}`)}\n${PLAIN.replaceAll(" ", ",")}`,
    ],
    ["with quotes inside notes", `deal,note\n${A},5" tall\n${B},"so" to say\n`],
    ["with one card a line", PLAIN.replaceAll(" ", "\n")],
    ["with a room a line", PLAIN.replace(/((\w\w ){3}\w\w) /g, "$1\n")],
    ["with a column of suits and one of ranks", `suit,rank\n${PLAIN.replace(/(\w)(\w)\s/g, "$2,$1\n")}`],
    ["as a JSON array of texts", JSON.stringify([A, B])],
    ["as JSON on many lines", JSON.stringify([A.split(" "), B.split(" ")], null, 2)],
    ["as JSON with escapes", JSON.stringify([A, B]).replaceAll("D", "\\u2666")],
    ["as JSON copied from Markdown", `\`\`\`json\n// mine\n${JSON.stringify([A, B])}\n\`\`\`\n`],
    ["as CSV copied from Markdown", `\`\`\`csv\nid,deal\n1,${A}\n2,${B}\n\`\`\`\n`],
    ["as JSON lines", `${JSON.stringify(A.split(" "))} # first\n${JSON.stringify({ id: "]", deal: B })}`],
    ["as JSON with objects for cards", JSON.stringify({ deals: [A, B].map(objectsOf) })],
    ["as JSON with commas left over", `[\n"${A}",\n"${B}", // last\n]`],
    ["as Python prints lists", `[['${A.replaceAll(" ", "', '")}'],\n ['${B.replaceAll(" ", "', '")}']]`],
  ])("%s", (_, content) => expect(read(content)).toBe(PLAIN));

  test("for any deals, separators and line ends", () => {
    const deals = fc.array(fc.shuffledSubarray(A.split(" "), { minLength: 2 }), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(
      deals,
      fc.constantFrom(" ", ",", "; ", "\t"),
      fc.constantFrom("\n", "\r\n\r\n"),
      (all, gap, end) => {
        expect(read(all.map((deal) => deal.join(gap)).join(end), true)).toBe(
          all.map((deal) => `${deal.join(" ")}\n`).join(""),
        );
      },
    );
    fc.assert(property, { numRuns: 40 });
  });
});

test.each([
  [`${A}\n\n${A.replace("8S", "5S")}`, "deals.csv, line 3: 5S appears twice"],
  [
    `Title\nid,deal\n1,${A}\n# note\n2,${A.replace("8S ", "")}`,
    "line 5: the deal has 43 of the 44 cards: 8S is missing",
  ],
  [A.replace("8S", "KH"), "line 1: KH is not in the Scoundrel deck"],
  [A.replace("8S", "joker"), "line 1: XX is not in the Scoundrel deck"],
  [`${A.replace("5S", "1S")}\n${B}`, 'line 1: "1S" is not a card'],
  [`${A.replaceAll(" ", "")}\n${B}`, "line 1"],
  [`${A}\nthe end`, 'line 2: "the" is not a card'],
  [`id,deal\n1,${A}\n2,\n`, "line 3: the deal has 0 cards"],
  [`id,deal\n1,${A.replaceAll(" ", ",")}`, "line 2: the cards spill over several columns"],
  [`id,deal\n1,"${A}\n`, "never closed"],
  [`id,cards\n1,${A}`, '"deal" column'],
  [`deal,note\n${A},"odd\n${B},fine\n${A},odd"`, "line 2: a quote is never closed"],
  [`note,deal\n"odd,${A}\nodd",${B}`, "line 2: a quote is never closed"],
  [`${A.replace(/[CDHS]/g, "P")}\n${B}`, 'line 1: "5P" is not a card'],
  [`#1 ${A}\n${B}`, "line 1: this could be a comment or a numbered deal"],
  [`name,deal\n#1,5Z\n#2,${B}`, 'line 2: "5Z" is not a card'],
  [A.replace("5C", "5Z").replaceAll(" ", "\n"), 'line 3: "5Z" is not a card'],
  [`[\n"${A}",\n"${B}"`, "line 3: the JSON is cut short"],
  [`[\n"${A}",\n7\n]`, "line 3: 7 is not a card"],
  ...["", null, undefined].map((deal) => [
    JSON.stringify({
      days: [
        { date: "2027-01-04", deal },
        { date: "2027-01-05", deal: A },
      ],
    }),
    'the day "2027-01-04" has no deal',
  ]),
  [`date,deal\n2027-01-04,\n2027-01-05,${A}`, "line 2: the deal has 0 cards"],
  [JSON.stringify(["", A]), "line 1: the deal has 0 cards"],
  ['{"health": 20}', 'an object needs a "deal"'],
  ["\r".repeat(300_000), "holds no deals"],
  ["\n".repeat(6_000_000), "a file may have 5,000,000 lines"],
  ["2C ".repeat(500_000), "line 1: it is longer than the limit of 1 MB"],
  ["# nothing\n", "holds no deals"],
  ["id,deal\n", "holds no deals"],
  ["id,health\n1,20\n", '"deal" column'],
  [Buffer.from(PLAIN, "utf16le"), "is not UTF-8 text"],
  ["PK\x03\x04", "Save it as CSV"],
])("a bad file is refused with its place: %#", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("with short deals allowed, one card a line is still one deal, up to a gap", () => {
  expect(read(A.replaceAll(" ", "\n"), true)).toBe(`${A}\n`);
  expect(read("7D\n9S\n\n2C\n3C\n4C", true)).toBe("7D 9S\n2C 3C 4C\n");
  expect(read("7D\n\n9S\n\n2C", true)).toBe("7D 9S 2C\n");
});

test("a file that is longer than one piece reads whole, wherever a piece ends", () => {
  const many = PLAIN.repeat(600);
  const fancy = many.replaceAll("S", "♠").replaceAll("\n", "\r\n");
  for (const pad of [0, 1, 2]) expect(read(" ".repeat(pad) + fancy)).toBe(many);
  expect(
    read(
      JSON.stringify(
        many
          .trim()
          .split("\n")
          .map((deal) => deal.split(" ")),
      ),
    ),
  ).toBe(many);
});

test("a list says how many deals were read, and which lines were taken for titles", () => {
  const path = join(scratch({ "deals.txt": `My deals\n${PLAIN}` }), "deals.txt");
  expect(readDeals(path, scoundrel, rulesOf(scoundrel)).origin).toBe(
    `Read 2 deals from ${path}, below a title on line 1.`,
  );
});
