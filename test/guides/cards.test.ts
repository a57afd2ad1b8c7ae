import { describe, expect, test } from "vitest";
import { blanksOf, sentencesOf } from "../../src/ai/guide/sheet.js";
import { golf4, golf6, rulesOf, scat, scoundrel } from "../../src/bot.js";
import { defaultsOf } from "../../src/core/settings.js";
import { bench } from "../../src/index.js";
import { shippedCard } from "../../src/report/guide-card.js";
import { loadGuide, readGuide, shippedGuidePath } from "../../src/run/bot-files/guide.js";
import { parsePairs } from "../../src/run/input/settings.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { ROOT, readText } from "../support/cli.js";
import { botsOf, moveAfter, strategyOf } from "../support/duels.js";

describe.each([
  [scoundrel.name, scoundrel, 0.3],
  [golf4.name, golf4, 0.57],
  [golf6.name, golf6, 0.7],
  [scat.name, scat, 0.57],
])("the shipped card of %s", async (name, game, floor) => {
  const { spec } = await resolveGame(name);
  const part = await loadGuide(spec);
  const { numbers, measured } = await readGuide(shippedGuidePath(name), spec);
  const sentences = sentencesOf(part, numbers, spec.rules);

  test("has at most a dozen sentences and 40 small whole numbers", () => {
    expect(sentences.length).toBeLessThanOrEqual(12);
    for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z][^.]*\.$/);
    expect(Object.keys(numbers).length).toBeLessThanOrEqual(40);
    expect(
      Object.values(numbers).filter((value) => !Number.isInteger(value) || Math.abs(value) > 50),
    ).toEqual([]);
  });

  test("prints every number that it plays by", () => {
    for (const blank of blanksOf(part))
      expect(sentencesOf(part, { ...numbers, [blank.name]: 77 }, spec.rules).join(), blank.name).toContain(
        "77",
      );
  });

  test("is the same as the bot, in guide.md and at the table", async () => {
    expect(defaultsOf(strategyOf(game, "guide").params)).toEqual({ ...numbers, without: "none" });
    const page = readText(ROOT, "reports/guides", name, "guide.md");
    const [{ lines }] = await shippedCard(spec);
    for (const [index, sentence] of sentences.entries()) {
      expect(page).toContain(`${index + 1}. ${sentence}`);
      expect(lines).toContain(`${index + 1}. ${sentence}`);
    }
    expect(page).toContain("## A worked example");
  });

  test("wins on another seed about as often as it says, and above its floor", async () => {
    const [result] = (await bench({ game: name, bots: ["guide"], games: 1500, seed: "test", workers: 1 }))
      .results;
    expect(result.winRateLow).toBeGreaterThan(floor);
    expect(Math.abs(result.winRate - measured.winRate)).toBeLessThan(0.04);
  });
});

/** A card with these numbers, and some `changes`, answers each case. The working is in each case's name. */
function follows(game, numbers: string, cases: [string, string, string, string, string?][]): void {
  test.each(cases)(`${game.name}: %s`, (_, deal, moves, expected, changes = "") => {
    const setup = { game, rules: rulesOf(game) };
    const pairs = Object.entries({ ...parsePairs(numbers), ...parsePairs(changes) });
    const params = Object.fromEntries(
      pairs.map(([key, value]) => [key, key === "without" ? value : Number(value)]),
    );
    expect(moveAfter(setup, botsOf(setup, "guide", params)(0), deal, moves)).toBe(expected);
  });
}

follows(
  scoundrel,
  `lowHealth=10,lastHealth=4,edge=3,span=4,countFrom=0,countReach=12,monster2=1,monster4=4,monster6=6,monster7=8,
  monster8=9,monster9=12,monster10=16,monster11=19,monster12=22,monster13=26,monster14=29,hit=0,potion=3,potionPlus=0,
  spare=7,sparePlus=3,overlap=4,fledWeapon=6,flee=12,armed=3,crowd=-6,glut=-4`,
  [
    ["TD ASw KCw leaves 53 + 28 + 27 = 108, and a flight of 108 is no more", "TD AS KC 9H", "", "TD"],
    ["a flight of 109 is more", "TD AS KC 9H", "", "flee", "flee=13"],
    ["a count of 2 adds 7 to that way", "TD AS KC 9H", "", "TD", "flee=19,countFrom=2"],
    ["and no more than 7", "TD AS KC 9H", "", "flee", "flee=20,countFrom=2"],
    ["the way is kept to", "TD AS KC 9H", "TD ASw", "KCw"],
    ["a fatal room is fled at any price", "AS KS QS 2C", "", "flee", "flee=-99"],
    ["also without that line", "AS KS QS 2C", "", "flee", "without=flee"],
    ["but then no other room is", "TD AS KC 9H", "", "TD", "flee=99,without=flee"],
    ["of equal ways it plays the oldest card", "2C 2S 3C 3S", "", "2C", "flee=-99"],
    ["or without that line the newest", "2C 2S 3C 3S", "", "3S", "flee=-99,without=ties"],
  ],
);

const KINGS = "9C 9D KS KH 2C 2D 2H 2S";
follows(
  golf4,
  `unseen=10,unseenLast=6,bar0=14,bar2=9,bar3=6,bar4=4,bar6=3,far=3,lowThrow=5,thrown=-5,wait=1,
  take0=1,take3=2,take5=3,take7=5,take9=7`,
  [
    ["20 + 10 is at a bar of 24 + 6", `${KINGS} QC`, "", "knock", "bar0=24"],
    ["and above one of 23 + 6", `${KINGS} QC`, "", "stock", "bar0=23"],
    ["a knock gives way to a gain of 1", `${KINGS} 9H`, "", "take", "bar0=24"],
    ["a low discard lowers the bar", `${KINGS} 5H`, "", "stock", "bar0=28"],
    ["a three gains the 7 that a take needs", `${KINGS} 3C`, "", "take"],
    ["a four does not", `${KINGS} 4C`, "", "stock"],
    ["a nine goes on the first card not seen", `${KINGS} QC 9H`, "stock", "put1"],
    ["a ten gains nothing", `${KINGS} QC TH`, "stock", "drop"],
  ],
);

const SIX = "5C QD 9H 9S 9C 8D 7C 7D 2H 2S 3C 3D";
const OPENED = "flip1 flip2 flip1 flip2";
follows(
  golf6,
  `down1=7,down2=7,down3=8,down4=9,cap1=10,cap2=8,cap3=7,cap4=6,court1=13,court2=10,court3=8,court4=7,
  lowCard=4,settled=-1,take0=2,take5=4,take7=5,take9=7,feed=7,out1=-3,out2=-1,out3=0,out4=1`,
  [
    ["it opens in two columns", `${SIX} 5H`, "flip1", "flip2"],
    ["a five pairs in slot 4", `${SIX} 5H`, `${OPENED} take`, "put4"],
    ["a two gains 9 - 2 on a face-down card", `${SIX} 2C`, OPENED, "take"],
    ["a three gains only 6", `${SIX} 3H`, OPENED, "stock"],
    ["a ten is capped at 6, so it is kept", `${SIX} 4H TH`, `${OPENED} stock`, "put3"],
    ["without the cap it replaces the queen", `${SIX} 4H TH`, `${OPENED} stock`, "put2", "without=cap"],
  ],
);

const THEIRS = "AS KS 3D";
follows(
  scat,
  `stray2=3,stray7=4,stray10=5,pair=1,feed2=0,feed7=1,feed10=3,perTake=2,perSpare=4,bar0=19,bar1=22,bar3=24,bar5=25,
  bar8=27,room=5,wait=2,take0=4,take12=3,take18=2,take23=1,enough=28`,
  [
    ["19 in one suit is at the first bar", `KH 5H 4H ${THEIRS} 2C`, "", "knock"],
    ["a knock gives way to a gain of 2", `KH 5H 4H ${THEIRS} 6H`, "", "take"],
    ["20 with a stray card is below 19 + 5", `KH QH 2C ${THEIRS} 3C`, "", "stock"],
    ["a second king counts 5 + 1, which gains 3", `KH QH 2C ${THEIRS} KC`, "", "take"],
    ["of equal strays the lower is thrown", `KH QH 2C ${THEIRS} 3C 4D`, "stock", "2C"],
    ["a stray ten counts 5, above a heart's 2", `KH QH 2H ${THEIRS} 3C TD`, "stock", "2H"],
    ["but after a knock only the worth counts", `KH QH 2H ${THEIRS} 3C 4C TD`, "stock 4C knock stock", "TD"],
  ],
);

test.each([
  [golf4, `${KINGS} QC 9H`, "stock", "place"],
  [golf4, `${KINGS} 3C`, "", "take"],
  [golf6, `${SIX} 4H TH`, `${OPENED} stock`, "place"],
  [scat, `KH QH 2H ${THEIRS} 3C TD`, "stock", "discard"],
  [scat, `KH QH 2C ${THEIRS} KC`, "", "take"],
  [scat, `KH 5H 4H ${THEIRS} 2C`, "", "knock"],
])("%#: a dropped line gives way to the choice that greedy makes", (game, deal, moves, without) => {
  const setup = { game, rules: rulesOf(game) };
  const [card, greedy] = [botsOf(setup, "guide", { without }), botsOf(setup, "greedy")];
  expect(moveAfter(setup, card(0), deal, moves)).toBe(moveAfter(setup, greedy(0), deal, moves));
});
