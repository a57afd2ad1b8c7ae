// What a bot does to what it is lent may harm that bot alone.
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/commands/check/command.js";
import { type BotInput, bench, defineStrategy, weightsFile } from "../../src/index.js";
import { ROOT, scratch } from "../support/cli.js";

const GAMES = 12;

// biome-ignore lint/suspicious/noExplicitAny: these bots do what the types forbid.
type Deed = (first: any, second: any) => unknown;

interface Deeds {
  /** Is given its setup. */
  readonly inCreate?: Deed;
  /** Is given the view and the legal moves once it has chosen, so a harmless deed changes none of its moves. */
  readonly inChoose?: Deed;
  readonly members?: object;
  readonly params?: object;
}

/** Plays the last legal move. */
function vandal(game: string, { inCreate, inChoose, members, params = {} }: Deeds = {}, name = "vandal") {
  return defineStrategy({ name: game } as never, {
    name,
    params,
    create(_, setup) {
      inCreate?.(setup, undefined);
      return {
        ...members,
        choose(view, legal) {
          const move = legal.at(-1);
          inChoose?.(view, legal);
          return move;
        },
      };
    },
  });
}

function vandalFile(game: string, inCreate = "", inChoose = ""): string {
  const code = `import { defineStrategy } from "cardlab/bot";
    export default defineStrategy({ name: "${game}" }, { name: "vandal", create(_, { game, rules }) { ${inCreate};
      return { choose(view, legal) { const move = legal.at(-1); ${inChoose}; return move; } }; } });`;
  return join(scratch({ "vandal.js": code }), "vandal.js");
}

async function play(game: string, bots: BotInput[]) {
  const { results } = await bench({ game, bots, games: GAMES, workers: 1, onFault: "forfeit" });
  return results.map(({ bot: _, ...figures }) => figures);
}

test.each<[string, Deed]>([
  ["golf6", (view) => Object.assign(view, { mine: [...view.mine], theirs: [...view.theirs] })],
  ["golf6", (view, legal) => [view.mine.splice(0), view.theirs.push(1, 2), legal.splice(0)]],
  ["golf6", (view) => [view.mine, view.theirs].map(Object.freeze)],
  ["scat", (view, legal) => [view.hand.fill(0), legal.fill(0), delete view.topDiscard]],
])("in %s, %s changes nothing for the opponent", async (game, inChoose) => {
  const [spoilt, clean] = await play(game, [vandal(game, { inChoose }), vandal(game, {}, "clean")]);
  expect(spoilt).toEqual(clean);
  expect(clean).toMatchObject({ forfeits: 0, opponentForfeits: 0 });
});

test.each<[string, string, Deeds]>([
  ["golf4", "changes the rules", { inCreate: ({ rules }) => Object.assign(rules, { rounds: 1 }) }],
  [
    "golf4",
    "changes the game",
    { inCreate: ({ game }) => Object.assign(game.switches.rounds, { default: 1 }) },
  ],
  ["golf4", "freezes its moves", { inChoose: (_, legal) => Object.freeze(legal) }],
  ["golf4", "freezes its view", { inChoose: Object.freeze }],
  ["scat", "freezes an event", { members: { observe: Object.freeze } }],
  ["scat", "heeds no list", { members: { observe() {}, heeds: {} } }],
  ["scoundrel", "freezes its view", { inChoose: Object.freeze }],
])("in %s, a bot that %s forfeits its own games, and no other's", async (game, _, deeds) => {
  const [spoilt, beside] = await play(game, [vandal(game, deeds), "greedy"]);
  expect(spoilt).toMatchObject({ wins: 0, forfeits: GAMES });
  expect(beside).toMatchObject({ forfeits: 0, meanScore: (await play(game, ["greedy"]))[0].meanScore });
});

test("`check` fails a bot that changes the rules", async () => {
  const bot = vandalFile("golf4", "Object.assign(rules, { rounds: 1 })");
  const report = await check({ game: "golf4", bot, games: 4 });
  expect(JSON.stringify(report)).toMatch(/read only property 'rounds'/);
  expect(report).toMatchObject({ passed: false });
});

test("a bot that wipes its weights leaves the expert's whole", async () => {
  const params = { weights: weightsFile({ default: "scat-1", about: "" }) };
  const bots = [
    vandal("scat", { params, inCreate: ({ weights }) => weights.data.fill(0) }),
    "expert:weights=scat-1",
  ];
  expect((await play("scat", bots))[1].meanScore).toBe((await play("scat", [bots[1]]))[0].meanScore);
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
  const spoilt = vandalFile("twenty-one", "game.create = game.formatMove = undefined", inChoose);
  expect(await play(game, [spoilt])).toEqual(await play(game, [vandalFile("twenty-one")]));
});
