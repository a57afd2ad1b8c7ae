import { describe, expect, test } from "vitest";
import { type GameEvent, NOBODY } from "../../src/core/events.js";
import { rulesOf } from "../../src/core/game.js";
import type { Redealer } from "../../src/core/redealer.js";
import { ACTIVE_SEAT, IllegalMove, MOVES_PLAYED, Referee } from "../../src/core/referee.js";
import { DROP, STOCK } from "../../src/games/duel/rules/moves.js";
import { golf4 } from "../../src/games/golf/rules/game.js";
import { GAMES } from "../../src/games/index.js";
import { scat } from "../../src/games/scat/rules/game.js";
import random from "../../strategies/random.js";
import { botsOf } from "../support/play.js";

/** The game without its shortcuts, as a user would write one. */
function plain(game) {
  return {
    ...game,
    name: `plain ${game.name}`,
    create(rules) {
      const state = game.create(rules);
      const list = state.legalList.bind(state);
      state.legalList = state.isLegal = undefined;
      state.legalMoves = (moves) => {
        moves.set(list());
        return list().length;
      };
      return state;
    },
  };
}

const refereeOf = (game) => new Referee(game, rulesOf(game));

/** Everything that random bots are shown in one game. `meddle` is given what they are lent, once they have chosen. */
function transcript(referee, seed, { meddle = (_view, _legal) => {}, listens = false } = {}) {
  const { game, state } = referee;
  const lines: string[] = [];
  const [first, second] = [1, 2].map((stream) => {
    const bot = botsOf(random, game)(stream);
    return {
      observe: listens ? () => {} : undefined,
      choose(view, legal) {
        lines.push(JSON.stringify([game.describe(view), legal]));
        const move = bot.choose(view, legal);
        meddle(view, legal);
        return move;
      },
    };
  });
  referee.start([first, second], seed);
  referee.playOut();
  return [...lines, game.describe(state.view(0)), state.score(0)];
}

describe.each([golf4, plain(golf4)])("in $name", (game) => {
  test.each([DROP, STOCK + 0.5, STOCK + 256, -1, Number.NaN, String(STOCK), 64n, undefined, null, [STOCK]])(
    "the answer %s is refused, and blamed on its seat",
    (answer) => {
      const referee = refereeOf(game);
      referee.start([{ choose: (_, legal) => legal[0] }, { choose: () => answer as never }], 1);
      expect(() => referee.playOut()).toThrow(IllegalMove);
      expect([referee.progress[ACTIVE_SEAT], referee.progress[MOVES_PLAYED]]).toEqual([1, 2]);
    },
  );

  test("a bot cannot make a move legal by adding it to its list", () => {
    const referee = refereeOf(game);
    referee.start([{ choose: (_, legal) => (legal as number[]).fill(DROP)[0] }], 1);
    expect(() => referee.ask()).toThrow(IllegalMove);
  });
});

describe.each(GAMES)("$name", (game) => {
  const expected = () => transcript(refereeOf(game), 4);

  test("plays the same without its shortcuts", () => {
    expect(transcript(refereeOf(plain(game)), 4)).toEqual(expected());
  });

  test("plays the same whether or not the bots listen", () => {
    expect(transcript(refereeOf(game), 4, { listens: true })).toEqual(expected());
  });

  test("plays the same after other games, and twice running", () => {
    const referee = refereeOf(game);
    transcript(referee, 5);
    expect([transcript(referee, 4), transcript(referee, 4)]).toEqual([expected(), expected()]);
  });

  test("plays the same when bots sort and shorten their lists, and write on their views", () => {
    const meddle = (view, legal) => {
      for (const list of [legal, view.room, view.hand]) list?.reverse().pop();
      for (const key of Object.keys(view)) if (typeof view[key] === "number") view[key] = 99;
    };
    expect(transcript(refereeOf(game), 4, { meddle })).toEqual(expected());
  });
});

test("writing on a Golf layout changes neither the game nor the other seat's view", () => {
  const referee = refereeOf(golf4);
  referee.start([], 1);
  const { state } = referee;
  const before = [golf4.describe(state.view(1)), state.allCards()];
  for (const layout of [state.view(0).mine, state.view(0).theirs]) layout.fill(0);
  expect([golf4.describe(state.view(1)), state.allCards()]).toEqual(before);
});

test.each([scat, plain(scat)])("in $name the two seats are never lent the same object", (game) => {
  const lent = [new Set(), new Set()];
  const [first, second] = lent.map((objects) => ({
    observe: (event) => void objects.add(event),
    choose(view, legal) {
      objects.add(view).add(view.hand).add(legal);
      return legal[view.turn < 4 ? 0 : legal.length - 1];
    },
  }));
  const referee = refereeOf(game);
  referee.start([first, second], 1);
  referee.playOut();
  expect(lent[0].size).toBeGreaterThan(4);
  expect([...lent[0]].filter((object) => lent[1].has(object))).toEqual([]);
});

describe("events", () => {
  function eventsTold(bot) {
    const told: string[] = [];
    const referee = refereeOf(golf4);
    const choose = botsOf(random, golf4)(1).choose;
    referee.start(
      [{ ...bot, choose, observe: (event) => void told.push(JSON.stringify(event)) }, { choose }],
      1,
    );
    referee.playOut();
    return told;
  }

  test.each(["round", "peek", "upcard", "stock", "take", "put", "discard", "knock", "reveal", "score"])(
    "a bot that heeds only %s misses none of them",
    (kind) => {
      const expected = eventsTold({}).filter((event) => event.includes(`"${kind}"`));
      expect(expected).not.toEqual([]);
      expect(eventsTold({ heeds: [kind] })).toEqual(expected);
    },
  );

  test("a memory is told everything, before its bot", () => {
    const order: string[] = [];
    const listener = (name) => ({ observe: (event) => void order.push(`${name} ${event.kind}`) });
    refereeOf(golf4).start([{ ...listener("bot"), heeds: ["put"], memory: listener("memory") }], 1);
    expect(order.slice(0, 3)).toEqual(["memory round", "bot round", "memory upcard"]);
  });
});

test("progress names a seat only while its bot runs", () => {
  const referee = refereeOf(golf4);
  const active: Record<string, Set<number>> = { bot: new Set(), game: new Set() };
  const note = (who) => active[who].add(referee.progress[ACTIVE_SEAT]);
  for (const method of ["start", "view", "legalList", "isLegal", "play"]) {
    const real = referee.state[method].bind(referee.state);
    referee.state[method] = (given) => note("game") && real(given);
  }
  const bot = { observe: () => void note("bot"), choose: (_, legal) => note("bot") && legal.at(-1) };
  referee.start([{ choose: (_, legal) => legal[0] }, bot], 1);
  referee.playOut();
  expect(active).toEqual({ bot: new Set([1]), game: new Set([NOBODY]) });
});

test("a bot that heeds only its own events is told just those, and the others all of theirs", () => {
  const heardWith = (heedsOnlyMine: boolean[]) => {
    const heard = heedsOnlyMine.map((): GameEvent[] => []);
    const referee = new Referee(golf4, rulesOf(golf4, { players: 3, rounds: 2 }));
    const lineup = heard.map((events, seat) => ({
      ...botsOf(random, golf4)(seat),
      heedsOnlyMine: heedsOnlyMine[seat],
      observe: (event: GameEvent) => events.push({ ...event }),
    }));
    referee.start(lineup, 1);
    referee.playOut();
    return heard;
  };
  const all = heardWith([false, false, false]);
  const [first, , third] = all.map((events) => events.filter(({ mine }) => mine));
  expect(first.length).toBeLessThan(all[0].length);
  expect(heardWith([true, false, true])).toEqual([first, all[1], third]);
});

test.each(["copy", "sample"] as const)(
  "a redealer's %s keeps a seat's own hand, and not another's",
  (how) => {
    const referee = refereeOf(scat);
    const into = scat.create(rulesOf(scat));
    const lent: Redealer[] = [];
    referee.start([{ memory: { observe() {}, borrow: (redealer) => lent.push(redealer) } }], 1);
    referee.play(STOCK);
    const [mine, theirs] = referee.state.hands.map((hand) => hand.list().join());
    const redealt = [1, 2, 3, 1].map((seed) => {
      lent[0][how](into, seed);
      expect(into.hands[0].list().join()).toBe(mine);
      return into.hands[1].list().join();
    });
    expect([new Set([theirs, ...redealt]).size, redealt[3]]).toEqual([4, redealt[0]]);
  },
);
