import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { parseCards } from "../../src/core/notation.js";
import { Random } from "../../src/core/random.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { GAMES } from "../../src/games/index.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { rulesInBrief } from "../../src/table/page/rules.js";
import { deedSentence, showdownSentence } from "../../src/table/scene/narration.js";
import { WatchedGame } from "../../src/table/scene/watched.js";

function watch(game, deal: string, moves = "", changes = {}) {
  const watched = new WatchedGame(game, rulesOf(game, changes), { seed: 1, deal: parseCards(deal) });
  for (const move of moves.split(" ").filter(Boolean)) watched.play(watched.referee.parseMove(move));
  return watched;
}

function anyRules(game) {
  const values = Object.entries(game.switches).map(([key, setting]) => {
    if (setting.kind === "choice") return [key, fc.constantFrom(...setting.options)];
    if (setting.kind === "text") return [key, fc.constantFrom("none", "AS+AC+2H")];
    const most = { rounds: 3, lives: 3, turnLimit: 120 }[key] ?? setting.max;
    return [key, fc.integer({ min: setting.min, max: most })];
  });
  return fc.record(Object.fromEntries(values));
}

function expectToMatchView(watched: WatchedGame, seat: number) {
  const view = watched.referee.game.describe(watched.state.view(seat));
  const scene = watched.scene(seat);
  if (scene.kind === "scoundrel") {
    expect(scene.room.filter(Boolean)).toEqual(view.room);
    expect(scene.sheet.at(-1).health).toBe(Math.max(0, view.health));
    const offered = scene.options.flat().map(({ move }) => move);
    expect(offered.sort()).toEqual(
      watched.referee
        .legalNames()
        .filter((move) => move !== "flee")
        .sort(),
    );
    return;
  }
  const total = (of: number) => scene.sheet.reduce((sum, round) => sum + round[of], 0);
  expect([scene.stock, scene.discard, scene.round]).toEqual([view.stockSize, view.topDiscard, view.round]);
  expect([total(seat), total(1 - seat)]).toEqual([view.myTotal, view.theirTotal]);
  if (scene.kind === "scat") expect(scene.hands[seat].toSorted()).toEqual(view.hand.toSorted());
  else
    expect([scene.hands[seat], scene.hands[1 - seat], scene.drawn]).toEqual([
      view.mine,
      view.theirs,
      view.drawn,
    ]);
}

test.each(GAMES)(
  "$name: the scene agrees with the engine's view at every move, under any switches",
  (game) => {
    const property = fc.property(anyRules(game), fc.nat(), fc.boolean(), (rules, seed, dawdles) => {
      const watched = new WatchedGame(game, rules, { seed });
      const random = new Random(seed);
      for (let moves = 0; moves < 300; moves++) {
        for (const seat of watched.seats) expectToMatchView(watched, seat);
        if (watched.state.over) break;
        // Drawing and dropping for ever runs the stock out.
        const legal = watched.referee.legalNames();
        const idle = dawdles ? legal.find((move) => move === "stock" || move === "drop") : undefined;
        watched.play(watched.referee.parseMove(idle ?? random.pick(legal)));
      }
      expect(rulesInBrief(game.name, rules).join(" ")).not.toMatch(/undefined|NaN|false/);
    });
    fc.assert(property, { numRuns: 20 });
  },
);

test("four-card Golf stops to show each seat its near cards, which then lie face down", () => {
  const watched = watch(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH 9S");
  const down = ["??", "??", "??", "??"];
  expect(watched.stills(0)).toMatchObject([{ moment: "peek", hands: [["??", "??", "4C", "5C"], down] }]);
  expect(watched.stills(1)).toMatchObject([{ moment: "peek", hands: [down, ["??", "??", "4D", "5D"]] }]);
  expect(watched.scene(0).hands).toEqual([down, down]);
});

test("a turn is told without the card that was drawn", () => {
  const watched = watch(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH 9S", "stock put2");
  for (const seat of [0, 1]) {
    expect(deedSentence(watched.scene(seat), ["North", "South"])).toBe(
      "North drew from the stock and put it in slot 2, discarding the 3♣\uFE0E.",
    );
  }
});

test("a failed knock in Scat is shown with both hands and two losses", () => {
  const scene = watch(scat, "2C 3C 9D KH QH 4S 5D 6D", "knock stand").scene(0);
  expect(scene).toMatchObject({ moment: "showdown", knocker: 0, worth: [9, 20], sheet: [[2, 0]] });
  expect(showdownSentence(scene, ["North", "South"])).toBe(
    "Round 1: North took two losses, with 9 against 20.",
  );
});

test("Scoundrel's options say what each does to health", () => {
  const scene = watch(scoundrel, "7D 9S 8H 5C 2H", "7D 5C").scene(0);
  expect(scene).toMatchObject({ health: 15, weapon: "7D", room: [null, "9S", "8H", null] });
  expect(scene.options.flat()).toEqual([
    { move: "9Sw", label: "Weapon", change: -2 },
    { move: "9S", label: "Fists", change: -9 },
    { move: "8H", label: "Drink", change: 5 },
  ]);
});

test("the rules in brief follow the switches", () => {
  const brief = (changes) => rulesInBrief("golf6", rulesOf(golf6, changes)).join(" ");
  expect(brief({})).toMatch(/after 9 rounds.*ends at once.*jack and queen 20/);
  expect(brief({ rounds: 1, lastTurn: true, courtValue: 7 })).toMatch(
    /after 1 round wins.*one last turn.*queen 7/,
  );
});
