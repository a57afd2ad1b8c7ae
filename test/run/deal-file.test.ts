import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { readDeals } from "../../src/run/input/deal-file.js";
import { scratch } from "../support/cli.js";

const A =
  "5S 8S 5C 2D QC 6C TH 4S 9D 2S 8C AC 9S 2C 9C QS 3D TC 9H 6D 7D JS 3H 6H JC 7S 5D 5H 4C 4H 4D TS 7C 7H AS 3S 6S 8H TD 8D KC KS 2H 3C";
const B = A.split(" ").reverse().join(" ");
const PLAIN = `${A}\n${B}\n`;
const SUITS = { C: "♣", D: "♢", H: "❤️", S: "♠️" };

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
    ["in UTF-16 without a BOM", Buffer.from(PLAIN, "utf16le")],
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
  ])("%s", (_, content) => expect(read(content)).toBe(PLAIN));

  test("for any deals, separators and line ends", () => {
    const deals = fc.array(fc.shuffledSubarray(A.split(" "), { minLength: 1 }), {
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
  ["# nothing\n", "holds no deals"],
  ["id,deal\n", "holds no deals"],
  ["id,health\n1,20\n", '"deal" column'],
  ["PK\x03\x04", "Save it as CSV"],
])("a bad file is refused with its place: %#", (content, message) => {
  expect(() => read(content)).toThrow(message);
});
