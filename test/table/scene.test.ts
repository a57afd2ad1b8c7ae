import fc from "fast-check";
import { expect, test } from "vitest";
import fourLanes, { kit as fourLanesKit } from "../../examples/four-lanes.js";
import twentyOne from "../../examples/twenty-one.js";
import { rulesOf } from "../../src/core/game.js";
import { formatCard, parseCards } from "../../src/core/notation.js";
import { Random } from "../../src/core/random.js";
import { GAMES, KITS } from "../../src/games/index.js";
import { layOut } from "../../src/table/draw/layout.js";
import { plainScene } from "../../src/table/scene/plain.js";
import { SceneCursor, sceneOf } from "../../src/table/scene/scene-cursor.js";
import { facesOf } from "../support/table.js";

const { scoundrel, golf4, golf6, scat } = Object.fromEntries(GAMES.map((game) => [game.name, game]));

const NAMES = ["North", "South", "East", "West", "Up", "Down"];

function namesUnder({ players = 2 }) {
  return () => NAMES.slice(0, players);
}

const PARTS = new Map();
for (const kit of [...KITS, fourLanesKit]) PARTS.set(kit.game, await sceneOf(kit));

function partOf(game) {
  return PARTS.get(game) ?? plainScene(game);
}

function watch(game, deal: string, moves = "", changes = {}) {
  const staging = { game, rules: rulesOf(game, changes), part: partOf(game), namesFor: namesUnder(changes) };
  const watched = new SceneCursor(staging, { seed: 1, deal: parseCards(deal) });
  for (const move of moves.split(" ").filter(Boolean)) watched.play(watched.parseMove(move));
  return watched;
}

function plain(text: string): string {
  return text.replaceAll("\uFE0E", "");
}

function anyRules(game) {
  const values = Object.entries(game.switches).map(([key, setting]) => {
    if (setting.kind === "choice") return [key, fc.constantFrom(...setting.options)];
    const listed = {
      remove: ["none", "2H+AC+AS"],
      add: ["none", "JD+AH"],
      maxHealth: [setting.default, 99],
      weapon: [0, 5],
    }[key];
    if (listed) return [key, fc.constantFrom(...listed)];
    const most = { rounds: 3, lives: 3, turnLimit: 120 }[key] ?? setting.max;
    return [key, fc.integer({ min: setting.min, max: most })];
  });
  return fc.record(Object.fromEntries(values));
}

function expectToMatchView(watched, seat: number) {
  const { state, game } = watched;
  const view = game.describe(state.view(seat));
  const scene = watched.scene(seat, watched.remembered(seat));
  expect(JSON.stringify([scene, watched.stills[seat].splice(0)])).not.toMatch(/undefined|NaN|Card 0|Slot 0/);
  const spots = scene.areas.flatMap((area) => area.spots);
  const offered = [...spots, ...spots.flatMap((spot) => spot.buttons ?? []), ...scene.buttons].map(
    ({ move }) => move,
  );
  if (state.seat === seat) expect(offered).toEqual(expect.arrayContaining(watched.legalNames()));
  // Any other button would be one that the scene had failed to offer itself.
  expect(scene.buttons.filter(({ key }) => key === undefined)).toEqual([]);
  if (game === scoundrel) {
    expect(facesOf(scene, "Room").filter(Boolean)).toEqual(view.room);
    expect([scene.gauge.value, Number(scene.sheet.rows.at(-1).cells[0])]).toEqual(
      [0, 0].fill(Math.max(0, view.health)),
    );
    return;
  }
  const { opponents } = state.view(seat);
  const [mine, ...others] = [seat, ...opponents].map((each) => facesOf(scene, NAMES[each]));
  const [stock, discard, drawn] = scene.areas.at(-2).spots;
  expect(discard.face).toBe(view.topDiscard);
  expect(scene.chapter).toMatch(new RegExp(`^Round ${view.round}\\b`));
  if (!state.over) expect(stock.caption).toBe(`Stock · ${view.stockSize}`);
  expect(scene.sheet.totals.slice(1).map((text) => Number(text.replace("−", "-")))).toEqual(
    scene.sheet.columns.slice(1).map((name) => state.score(NAMES.indexOf(name))),
  );
  if (game === scat) expect(mine.toSorted()).toEqual(view.hand.toSorted());
  else {
    const theirs = state.view(seat).others.map((cards) => cards.map(formatCard));
    expect([mine, others, drawn.face]).toEqual([view.mine, theirs, view.drawn]);
  }
}

test.each(GAMES)(
  "$name: the scene agrees with the engine's view at every move, under any switches",
  (game) => {
    const part = partOf(game);
    const property = fc.property(anyRules(game), fc.nat(), fc.boolean(), (rules, seed, dawdles) => {
      const watched = new SceneCursor({ game, rules, part, namesFor: namesUnder(rules) }, { seed });
      const random = new Random(seed);
      for (let moves = 0; moves < 300; moves++) {
        for (const seat of watched.seats) expectToMatchView(watched, seat);
        if (watched.state.over) break;
        // Drawing and dropping for ever runs the stock out.
        const legal = watched.legalNames();
        const idle = dawdles ? legal.find((move) => move === "stock" || move === "drop") : undefined;
        watched.play(watched.parseMove(idle ?? random.pick(legal)));
      }
      expect(part.rules(rules).filter(Boolean).join(" ")).not.toMatch(/undefined|NaN|false/);
    });
    fc.assert(property, { numRuns: 8, seed: 7 });
  },
);

test("four-card Golf stops to show each seat its near cards, which then lie face down", () => {
  const watched = watch(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH 9S");
  const down = ["??", "??", "??", "??"];
  const hands = (scene) => ["North", "South"].map((name) => facesOf(scene, name));
  expect(watched.stills[0].map(hands)).toEqual([[["??", "??", "4C", "5C"], down]]);
  expect(watched.stills[1].map(hands)).toEqual([[down, ["??", "??", "4D", "5D"]]]);
  expect(hands(watched.scene(0))).toEqual([down, down]);
});

test("beside advice, the cards that the tracker remembers are tagged", () => {
  const watched = watch(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH 9S 8S", "stock put2 take put1");
  const tags = watched
    .scene(0, watched.remembered(0))
    .areas.map(({ spots }) => spots.map(({ tag }) => tag?.text));
  expect([tags[2], tags[0]]).toEqual([
    ["?", "9", "4", "5"],
    ["3", "?", "?", "?"],
  ]);
});

test("a turn is told without the card that was drawn", () => {
  const watched = watch(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH 9S", "stock put2");
  for (const seat of [0, 1]) {
    expect(plain(watched.scene(seat).news)).toBe(
      "North drew from the stock and put it in slot 2, discarding the 3♣.",
    );
  }
});

test("with more players, a seat is told the turns since its own, and a shared win names who shared it", () => {
  const deal = "2C 3C 4C 5C 2D 3D 4D 5D 6S 7S 8S TS KH 9S 9H";
  const { news, earlier } = watch(golf4, deal, "stock drop take put1 knock", { players: 3 }).scene(0);
  expect([...earlier, news].map(plain)).toEqual([
    "South took the 9♠ and put it in slot 1, discarding the 2♦.",
    "East knocked.",
  ]);
  expect(watch(golf4, deal, "knock stock drop stock drop", { players: 3 }).scene(2).headline).toBe(
    "North and South shared the win.",
  );
});

test("a flip after a drop is asked for, and told as part of the turn", () => {
  const deal = "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D KH 9S 8S";
  const opening = "flip1 flip2 flip1 flip2 stock drop";
  expect(watch(golf6, deal, opening, { flipOnDrop: true }).scene(0).headline).toBe(
    "Tap a card to turn it up.",
  );
  expect(plain(watch(golf6, deal, `${opening} flip3`, { flipOnDrop: true }).scene(1).news)).toBe(
    "North drew from the stock, discarded the 9♠ and turned up the 4♣.",
  );
});

test("a knocker's penalty is explained", () => {
  const { news, areas, sheet } = watch(golf4, "2C 3C 4C 6C 2D 3D 4D 5D KH 9S", "knock stock drop", {
    knockPenalty: 10,
  }).scene(0);
  expect(news).toMatch(
    /North knocked without being lower, which cost 10 more\. Round 1: North 25, South 14\.$/,
  );
  expect([areas[2].plate.badges, sheet.rows[0].cells]).toEqual([["scores 25"], ["25", "14"]]);
});

test("a failed knock in Scat is shown with both hands and two losses", () => {
  const scene = watch(scat, "2C 3C 9D KH QH 4S 5D 6D", "knock stand").scene(0);
  expect(scene.areas.map(({ plate }) => plate?.badges)).toEqual([
    ["worth 20"],
    undefined,
    ["knocked", "worth 9"],
  ]);
  expect(scene.sheet.rows).toMatchObject([{ cells: ["2", "0"] }]);
  expect(scene.news).toBe(
    "South stood. North lost two lives, for knocking with the lower hand: 9 against 20.",
  );
});

test.each([
  [
    "KH QH 4S 2C 3C 9D 5D 6D",
    "knock stand",
    {},
    "South lost a life, with the lower hand after the knock: 9 against 20.",
  ],
  [
    "KH QH 4S KC QC 9D 5D 6D",
    "knock stand",
    {},
    "South lost a life: the hands tied at 20, and the knocker wins a tie.",
  ],
  [
    "KH QH 4S KC QC 9D 5D 6D",
    "knock stand",
    { knockTie: "draw" },
    "Nobody lost a life: the hands tied at 20.",
  ],
  [
    "KH QH 4S 2C 3C 9D 4C 5C 2D 5D 6D",
    "knock stand stand",
    { players: 3 },
    "South and East lost a life, with the lowest hand after the knock: 9 against 20.",
  ],
  [
    "KH QH 4S 2C 3C 9D 4C 5C 2D AH 6D",
    "take 4S",
    { players: 3 },
    "North reached 31. South and East lost a life.",
  ],
  [
    "2C 3C 9D KH QH 4S 4C 6C 2D 5D 6D",
    "knock stand stand",
    { players: 3 },
    "North lost two lives, for knocking with the lowest hand: 9 against 10.",
  ],
  [
    "2C 3C 9D KH QH 4S 4C 5C 2D 5D 6D",
    "knock stand stand",
    { players: 3, knockTie: "draw" },
    "Nobody lost a life: the hands tied at 9.",
  ],
  ["KH QH 4S 2C 3C 9D AH 6D", "take 4S", {}, "North reached 31. South lost a life."],
  ["KH QH AH KC QC AC 5D 6D", "", {}, "Nobody lost a life: both were dealt 31."],
  ["KH QH 4S 2C 3C 9D 5D 6D", "stock 6D", {}, "Nobody lost a life: the stock ran out."],
])("Scat says who lost a life and why: %s, %s", (deal, moves, changes, sentence) => {
  expect(
    watch(scat, deal, moves, changes)
      .scene(0)
      .news.replace(/^.*?\. /, ""),
  ).toBe(sentence);
});

test("Scoundrel's buttons say what each does to health", () => {
  const scene = watch(scoundrel, "7D 9S 8H 5C 2H", "7D 5C").scene(0);
  expect([scene.gauge.value, facesOf(scene, "Room")]).toEqual([15, [null, "9S", "8H", null]]);
  expect(scene.areas[1].spots.map(({ face }) => face)).toEqual(["??", "7D", null, "5C"]);
  expect(scene.areas[0].spots.flatMap(({ buttons }) => buttons)).toMatchObject([
    { move: "9Sw", label: "Weapon", figure: "−2" },
    { move: "9S", label: "Fists", figure: "−9" },
    { move: "8H", label: "Drink", figure: "+5" },
  ]);
});

test("a starting weapon and a higher ceiling are drawn", () => {
  const scene = watch(scoundrel, "9S 8C 2H 3H 4H", "9Sw", { weapon: 5, health: 10, maxHealth: 15 }).scene(0);
  expect(scene.gauge).toMatchObject({ value: 6, most: 15 });
  expect(scene.areas[1].spots.slice(1, 3)).toMatchObject([
    { face: "5D", caption: "Hits up to 8" },
    { face: "9S" },
  ]);
});

test.each([
  ["7C KS AS 2H QC 9S", "7C", { health: 4 }, /monsters left: 27 in the room and 21 in the deck\.$/, "−48"],
  [
    "7C KS AS 2H QC 9S",
    "7C",
    { health: 4, overkill: true, lossCounts: "deck" },
    /left: 21 in the deck\. The 3 damage/,
    "−24",
  ],
  ["TS 3H 4H 5H 2C", "TS 3H 4H 5H 2C", {}, /A win scores the health left\.$/, "16"],
  [
    "2D 3D 4D 5D 7H",
    "2D 3D 4D 5D 7H",
    { potionBonus: true },
    /health left, 20, plus 7 for ending on a potion/,
    "27",
  ],
])("Scoundrel's final score is explained: %s", (deal, moves, changes, explanation, score) => {
  const { news, headline } = watch(scoundrel, deal, moves, changes).scene(0);
  expect(news).toMatch(explanation);
  expect(headline).toContain(`scored ${score}.`);
});

test("the rules in brief follow the switches", () => {
  const brief = (changes) => partOf(golf6).rules(rulesOf(golf6, changes)).join(" ");
  expect(brief({})).toMatch(/after 9 rounds.*ends at once.*jack and queen 20/);
  expect(brief({ rounds: 1, lastTurn: true, courtValue: 7, twoValue: -2, starter: "loser" })).toMatch(
    /after 1 round wins.*one last turn.*two −2.*queen 7.*loser of a round starts/,
  );
});

test("a game without a scene is drawn from `describe`, with a button for each move", () => {
  const scene = watch(twentyOne, "2C KD 5H 9S", "hit").scene(1);
  expect([facesOf(scene, "Mine"), facesOf(scene, "Theirs")]).toEqual([["KD"], ["??", "5H"]]);
  expect(scene).toMatchObject({ badges: ["They stand: no"], buttons: [{ move: "hit" }, { move: "stand" }] });
  expect(plain(scene.news)).toBe("North: hit 5♥.");
  expect(scene.spreads).toEqual([]);
  const end = watch(twentyOne, "2C KD 5H 9S", "stand stand").scene(1);
  expect(JSON.stringify([end.areas, end.spreads])).toContain("2C");
});

test("a game's own scene is drawn, and one that is no scene is refused in words", () => {
  const scene = watch(fourLanes, "KC QC 5H AS", "lane2 lane2").scene(0);
  expect(scene.areas[0].spots[1]).toMatchObject({
    face: "QC",
    caption: "Total 20",
    buttons: [{ figure: "25", dangerous: true }],
  });
  const broken = {
    game: fourLanes,
    rules: rulesOf(fourLanes),
    part: { draw: () => ({}) },
    namesFor: () => NAMES,
  };
  expect(() => new SceneCursor(broken, { seed: 1 }).scene(0)).toThrow(
    /scene of four-lanes must be an object with `areas`/,
  );
});

test("a layout takes the arrangement that gives the largest cards", () => {
  const scene = watch(golf6, "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D KH 9S").scene(0);
  expect(layOut(scene, { width: 900, height: 420 }).arrangement).toBe("abreast");
  expect(layOut(scene, { width: 374, height: 560 }).arrangement).toBe("aside");
});

test("where nothing fits, a layout takes the arrangement that overflows least", () => {
  const scene = watch(golf6, "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D KH 9S").scene(0);
  expect(layOut(scene, { width: 304, height: 320 }).arrangement).toBe("aside");
});
