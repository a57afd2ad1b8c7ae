import { expect, test } from "vitest";
import dungeon from "../../examples/dungeon.js";
import { checkConformance } from "../../src/commands/check/conformance/suite.js";
import { rulesOf } from "../../src/core/game.js";
import { Random } from "../../src/core/random.js";
import { Referee } from "../../src/core/referee.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { play } from "../support/play.js";

test.each([20, 99])("with %i health it is the bundled Scoundrel, move for move", (health) => {
  const [bundled, copy] = [scoundrel, dungeon].map((game) => new Referee(game, rulesOf(game, { health })));
  const random = new Random(health);
  const ending = ({ state }) => [state.over, state.score(0), state.outcome(0)];
  let wins = 0;
  for (let seed = 0; seed < 300; seed++) {
    bundled.start([], seed);
    copy.start([], seed);
    while (!bundled.state.over) {
      const names = bundled.legalNames();
      expect([copy.legalNames(), copy.state.view(0)]).toEqual([names, bundled.state.view(0)]);
      const armed = names.filter((name) => name.endsWith("w"));
      const name = random.pick(armed.length > 0 && random.chance(0.8) ? armed : names);
      for (const referee of [bundled, copy]) referee.play(referee.parseMove(name));
    }
    expect(ending(copy)).toEqual(ending(bundled));
    if (bundled.state.score(0) > 0) wins++;
  }
  if (health === 99) expect(wins).toBeGreaterThan(0);
});

test("a room of five has four cards played, and one carried", () => {
  const game = play(dungeon, "2D 3D 4D 5D 6D 2C 3C 4C 5C", "2D 3D 4D 5D", { roomSize: 5 });
  expect(game.view()).toMatchObject({ room: ["6D", "2C", "3C", "4C", "5C"], toPlay: 4 });
});

test("a merchant buys the weapon for its strength in health", () => {
  const game = play(dungeon, "7D KS XX XX 2C", "", { merchants: 2 });
  expect(game.legal).toBe("flee 7D KS XX");
  expect(game.go("7D KS sell").view()).toMatchObject({ health: 14, weapon: 0, room: ["XX", "2C"] });
});

test("a discarded weapon leaves the old one in hand", () => {
  expect(play(dungeon, "9D 2D KS 2C", "9D 2Dd KSw", { discardWeapon: true }).view()).toMatchObject({
    health: 16,
    weapon: 9,
  });
  expect(play(dungeon, "9D 2D KS 2C", "9D").legal).not.toContain("2Dd");
});

test("it conforms under random switches", () => {
  expect(checkConformance(dungeon, 1, { games: 20 })).toEqual([]);
});
