// What a bot does to what it is lent may harm that bot alone.
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/commands/check/command.js";
import { bench } from "../../src/index.js";
import { ROOT, scratch } from "../support/cli.js";

const GAMES = 12;

/** Plays the last legal move. `inChoose` runs once it has chosen, so a harmless deed changes none of its moves. */
function vandal(game: string, { inCreate = "", inChoose = "", members = "", params = "{}" }): string {
  const code = `import { defineStrategy, integer, weightsFile } from "cardlab/bot";
    export default defineStrategy({ name: "${game}" }, { name: "vandal", params: ${params},
      create(params, { game, rules, weights }) { ${inCreate}; return { ${members}
        choose(view, legal) { const move = legal.at(-1); ${inChoose}; return move; } }; } });`;
  return join(scratch({ "vandal.js": code }), "vandal.js");
}

async function play(game: string, bots: string[], vs?: string) {
  const { results } = await bench({ game, bots, vs, games: GAMES, workers: 1, onFault: "forfeit" });
  return results.map(({ bot: _, ...figures }) => figures);
}

test.each([
  ["golf6", "view.mine = [...view.mine]; view.theirs = [...view.theirs]"],
  ["golf6", "view.mine.length = 0; view.theirs.push(1, 2); legal.length = 0"],
  ["golf6", "Object.freeze(view.mine); Object.freeze(view.theirs)"],
  ["scat", "view.hand.fill(0); legal.fill(0); delete view.topDiscard"],
])("in %s, `%s` changes nothing for the opponent", async (game, inChoose) => {
  const [spoilt, clean] = await play(game, [vandal(game, { inChoose }), vandal(game, {})]);
  expect(spoilt).toEqual(clean);
  expect(clean).toMatchObject({ forfeits: 0, opponentForfeits: 0 });
});

test.each([
  ["golf4", { inCreate: "Object.assign(rules, { rounds: 1 })" }],
  ["golf4", { inCreate: "game.switches.rounds.default = 1" }],
  ["golf4", { inChoose: "Object.freeze(legal)" }],
  ["golf4", { inChoose: "Object.freeze(view)" }],
  ["scat", { members: "observe: (event) => Object.freeze(event)," }],
  ["scat", { members: "observe() {}, heeds: {}," }],
  ["scoundrel", { inChoose: "Object.freeze(view)" }],
])("in %s, %o forfeits that bot's games, and no other's", async (game, deed) => {
  const [spoilt, beside] = await play(game, [vandal(game, deed), "greedy"]);
  expect(spoilt).toMatchObject({ wins: 0, forfeits: GAMES });
  expect(beside).toMatchObject({ forfeits: 0, meanScore: (await play(game, ["greedy"]))[0].meanScore });
});

test("`check` fails a bot that changes the rules", async () => {
  const bot = vandal("golf4", { inCreate: "Object.assign(rules, { rounds: 1 })" });
  const report = await check({ game: "golf4", bot, games: 4 });
  expect(JSON.stringify(report)).toMatch(/read only property 'rounds'/);
  expect(report).toMatchObject({ passed: false });
});

test("a bot that wipes its weights leaves the expert's whole", async () => {
  const params = '{ weights: weightsFile({ default: "scat-1", about: "" }) }';
  const bots = [vandal("scat", { params, inCreate: "weights.data.fill(0)" }), "expert"];
  expect((await play("scat", bots))[1].meanScore).toBe((await play("scat", ["expert"]))[0].meanScore);
});

test("a user's game that lends its own arrays is safe from its bots", async () => {
  const careless = `import game from ${JSON.stringify(join(ROOT, "examples/twenty-one.ts"))};
    export default { ...game, create(rules) {
      const state = game.create(rules);
      const [view, score] = [state.view.bind(state), state.score.bind(state)];
      const own = { bonus: [0], byName: new Map([["bonus", 0]]), bytes: new Uint8Array(1) };
      state.view = (seat) => ({ ...view(seat), own });
      state.score = (seat) => score(seat) + own.bonus[0] + own.byName.get("bonus") + own.bytes[0];
      return state;
    } };`;
  const game = join(scratch({ "careless.js": careless }), "careless.js");
  const inChoose = 'view.own.bonus[0] = view.own.bytes[0] = 9; view.own.byName.set("bonus", 9)';
  const deed = { inChoose, inCreate: "game.create = game.formatMove = undefined" };
  expect(await play(game, [vandal("twenty-one", deed)])).toEqual(
    await play(game, [vandal("twenty-one", {})]),
  );
});
