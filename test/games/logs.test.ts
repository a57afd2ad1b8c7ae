import { describe, expect, test } from "vitest";
import { Reviewer } from "../../src/ai/review/reviewer.js";
import { golf4, golf6, scat, scoundrel } from "../../src/bot.js";
import { HIDDEN } from "../../src/core/cards.js";
import { Cursor } from "../../src/core/cursor.js";
import { type AnyGame, type Move, rulesOf } from "../../src/core/game.js";
import type { Evaluator } from "../../src/core/kit/evaluator.js";
import type { LogsPart } from "../../src/core/kit/logs.js";
import { readLog } from "../../src/core/logs/reader.js";
import { Random } from "../../src/core/random.js";
import { Referee } from "../../src/core/referee.js";
import type { SettingValues } from "../../src/core/settings.js";
import type { Play, Transcript } from "../../src/core/transcript.js";
import { hostBot } from "../../src/export/runtime/hosted-bot.js";
import { KNOCK, STOCK } from "../../src/games/duel/rules/moves.js";
import { golfLogs } from "../../src/games/golf/logs.js";
import { scatLogs } from "../../src/games/scat/logs.js";
import { scoundrelLogs } from "../../src/games/scoundrel/logs.js";
import { type Entry, logOf, type Played, type Sides } from "../support/logs.js";

type Pick = (legal: readonly Move[], random: Random) => Move;
const anyMove: Pick = (legal, random) => random.pick(legal);
const seldomKnocks: Pick = (legal, random) =>
  legal.includes(KNOCK) && random.chance(0.8) ? STOCK : random.pick(legal);

function play(
  game: AnyGame,
  rules: object,
  seed: number,
  pick = seldomKnocks,
): Played & { scores: number[] } {
  const referee = new Referee(game, rules);
  const random = new Random(seed + 1e6);
  const moves: Move[] = [];
  referee.start([], seed);
  while (!referee.state.over) {
    moves.push(pick(referee.legal(), random));
    referee.play(moves[moves.length - 1]);
  }
  const scores = Array.from({ length: referee.seats }, (_, seat) => referee.state.score(seat));
  return { seed, moves, seat: seed % referee.seats, scores };
}

const PARTS = { golf4: golfLogs(golf4), golf6: golfLogs(golf6), scat: scatLogs, scoundrel: scoundrelLogs };

function read(game: AnyGame, log: Entry, changes: object = {}, seed = 1): Required<Transcript> {
  const [part, rules] = [PARTS[game.name] as LogsPart, rulesOf(game, changes) as SettingValues];
  // A transcript is plain data, so nothing is lost by storing it.
  const { game: _, ...transcript } = readLog({ log, game, part, rules }, seed);
  return { game, ...JSON.parse(JSON.stringify(transcript)) };
}

function endOf(transcript: Transcript): Cursor {
  return new Cursor(transcript.game, transcript.rules).seek(transcript);
}

function positionsIn(game: AnyGame, rules: object, play: Play, seat: number): string[] {
  const cursor = new Cursor(game, rules);
  const written: string[] = [];
  for (const step of cursor.steps(play))
    if (step.seat === seat) written.push(JSON.stringify(cursor.positions.write(cursor.position())));
  return written;
}

function handsOf(state): number[][] {
  const hands = state.hands?.map((hand) => hand.list()) ?? state.layouts?.map(({ cards }) => [...cards]);
  return hands ?? [state.allCards()];
}

const CASES: [string, AnyGame, object, Sides][] = [
  ["Scoundrel", scoundrel, { health: 99 }, "both"],
  [
    "Scoundrel with shuffled rooms",
    scoundrel,
    { health: 99, fleeOrder: "shuffled", remove: "AS+AC+KS+KC+QS+QC" },
    "both",
  ],
  ["Golf", golf4, { rounds: 3, starter: "loser" }, "both"],
  ["Golf as the player saw it", golf4, { rounds: 3, jokers: 4 }, "player"],
  ["six-card Golf", golf6, { rounds: 2, flipOnDrop: true }, "player"],
  ["Golf for three", golf4, { rounds: 3, players: 3, starter: "winner" }, "player"],
  ["Golf for six, with two decks", golf6, { rounds: 2, players: 6, lastTurn: true }, "both"],
  ["Scat for four", scat, { players: 4, lives: 2 }, "both"],
  ["Scat for six, as the player saw it", scat, { players: 6, lives: 2 }, "player"],
  ["Scat", scat, {}, "both"],
  ["Scat as the player saw it", scat, {}, "player"],
];

describe.each(CASES)("%s", (_, game, changes, sides) => {
  const rules = rulesOf(game, changes);

  test("a log gives the moves, the scores and the player's positions of the game that it was written from", () => {
    for (let seed = 0; seed < 12; seed++) {
      const played = play(game, rules, seed);
      const transcript = read(game, logOf(game, rules, played, sides), changes);
      const { seat, moves, scores } = played;
      expect(transcript).toMatchObject({ moves, logged: { seat, finished: true } });
      const end = endOf(transcript);
      expect(scores.map((_, each) => end.result(each)?.score)).toEqual(scores);
      expect(transcript.logged.remark).toBeUndefined();
      expect(positionsIn(game, rules, transcript, seat)).toEqual(positionsIn(game, rules, played, seat));
    }
  });

  test("a log that stops anywhere is read, and every card that it shows is the true one", () => {
    for (let seed = 0; seed < 12; seed++) {
      const whole = play(game, rules, seed);
      const moves = whole.moves.slice(0, new Random(seed).below(whole.moves.length));
      const transcript = read(game, logOf(game, rules, { ...whole, moves }, sides), changes);
      expect([transcript.moves, transcript.logged.finished]).toEqual([moves, false]);
      const [truth, cursor] = [whole, transcript].map((each) => new Cursor(game, rules).start(each));
      const wrong: number[] = [];
      for (const move of moves) {
        // A hand has no order, and the stock is never shown.
        const [real, shown] = [truth.state, cursor.shown()].map(handsOf);
        if (game === scat) expect(shown[whole.seat]).toEqual(real[whole.seat]);
        const differing = shown.flatMap((hand, seat) =>
          hand.filter((card, place) =>
            game === scat ? !real[seat].includes(card) : card !== real[seat][place],
          ),
        );
        wrong.push(...differing.filter((card) => card !== HIDDEN));
        for (const each of [truth, cursor]) each.play(move);
      }
      expect(wrong).toEqual([]);
    }
  });
});

test("Golf is read from the bot's side alone, through refills of the stock", () => {
  const changes = { rounds: 1, turnLimit: 150 };
  const rules = rulesOf(golf4, changes);
  const played = play(golf4, rules, 3, (legal, random) =>
    legal.includes(STOCK) ? STOCK : random.pick(legal),
  );
  const logged = read(golf4, logOf(golf4, rules, played, "bot"), changes);
  expect(played.moves).toHaveLength(300);
  expect(positionsIn(golf4, rules, logged, played.seat)).toEqual(
    positionsIn(golf4, rules, played, played.seat),
  );
});

const deal = (cards: string, player: string, discard: string, botStarts = false): Entry => ({
  event: "deal",
  botStarts,
  cards: cards.split(" "),
  player: player.split(" "),
  discard,
});
const by = (side: string, move: string, card?: string, replaced?: string): Entry => ({
  event: "move",
  by: side,
  move,
  card,
  replaced,
});
const end = (bot: string, player: string): Entry => ({
  event: "end",
  bot: bot.split(" "),
  player: player.split(" "),
});
const SCAT_ROUND = [
  deal("2C 3D 4H", "KS QS 9S", "5C"),
  by("player", "knock"),
  by("bot", "stand"),
  end("2C 3D 4H", "KS QS 9S"),
];
const GOLF_DEAL = deal("2C 3D", "KS QS", "5C");

test("the app may start any round with either side, and the switch is named", () => {
  const logged = read(scat, { events: [...SCAT_ROUND, ...SCAT_ROUND] }, { lives: 2 });
  expect([0, 1].map((seat) => endOf(logged).result(seat))).toMatchObject([
    { share: 1, score: 0 },
    { score: 2 },
  ]);
  expect(logged.logged.remark).toContain("starter=alternate");
});

test("the opening flips may come in any order", () => {
  const events = [
    { event: "deal", botStarts: true, discard: "5C" },
    by("player", "flip1", "2C"),
    by("bot", "flip6", "3C"),
    by("bot", "flip2", "4C"),
    by("player", "flip3", "6C"),
    by("bot", "take"),
  ];
  expect(read(golf6, { events })).toMatchObject({ logged: { seat: 1 }, moves: { length: 5 } });
  expect(() => read(golf6, { events: events.with(4, by("bot", "flip3", "6C")) })).toThrow(
    "event 5: it is the player's move.",
  );
});

test("a round that was dealt 31 is a round, and a match may stop between two rounds", () => {
  const events = [deal("AH KH QH", "2S 3S 4D", "5C"), end("AH KH QH", "2S 3S 4D")];
  const transcript = read(scat, { events });
  const cursor = endOf(transcript);
  const { state } = cursor;
  const { seat } = transcript.logged;
  expect([cursor.result(seat), state.over, state.rounds, state.score(seat)]).toEqual([undefined, true, 1, 1]);
});

test("a Scat log may stop once its player is out, and that is a loss", () => {
  const hands = ["2C 3D 4H", "KS QS 9S", "KH QH 8H"].map((hand) => hand.split(" "));
  const moves = [1, 2, 0].map((by) => ({ event: "move", by, move: by === 1 ? "knock" : "stand" }));
  const events = [{ event: "deal", starter: 1, hands, discard: "5C" }, ...moves, { event: "end", hands }];
  const resultOf = (seat: number) => {
    const transcript = read(scat, { seat, events }, { players: 3, lives: 1 });
    return endOf(transcript).result(transcript.logged.seat);
  };
  expect([resultOf(0), resultOf(2)]).toEqual([{ outcome: 0, share: 0, score: 1 }, undefined]);
  expect(() => read(scat, { events })).toThrow(/with players=3/);
  const again = { ...events[0], starter: 0 };
  expect(() => read(scat, { events: [...events, again] }, { players: 3, lives: 1 })).toThrow(
    "event 6: seat 0 is out.",
  );
});

test.each<[AnyGame, object]>([
  [golf4, { players: 3, rounds: 2 }],
  [golf6, { players: 4, rounds: 2 }],
  [scat, { players: 4, lives: 2 }],
])("a bot in an app's match is shown just what it is shown at cardlab's own table (%#)", (game, changes) => {
  const rules = rulesOf(game, changes);
  for (let seed = 0; seed < 4; seed++) {
    const played = play(game, rules, seed);
    const spy = (sights: string[]) => ({
      observe: (event) => sights.push(JSON.stringify(event)),
      choose(view, legal) {
        sights.push(JSON.stringify(game.describe(view)));
        return legal[0];
      },
    });
    const [here, there] = [[] as string[], [] as string[]];
    const cursor = new Cursor(game, rules);
    const lineup = cursor.seats.map((seat) => (seat === played.seat ? spy(here) : undefined));
    for (const { seat } of cursor.steps(played, lineup)) if (seat === played.seat) cursor.ask();
    const { events, seat } = logOf(game, rules, played) as { events: Entry[]; seat: number };
    const [match, ask] = [PARTS[game.name].host(rules, seat), hostBot(game, rules, spy(there))];
    for (const [index, event] of events.entries()) {
      if (event.by === seat) ask(match.untilItsMove());
      const soFar = events.slice(0, index + 1);
      expect(() => match.read([...soFar, null])).toThrow(expect.objectContaining({ reached: index + 1 }));
      match.read(soFar);
    }
    expect(there.length).toBeGreaterThan(20);
    expect(there).toEqual(here.slice(0, there.length));
    expect([match.over, match.totals[seat]]).toEqual([true, played.scores[played.seat]]);
  }
});

test.each<[AnyGame, Entry, string | RegExp]>([
  [scoundrel, { seen: "7D 9S 9C 8S", moves: "7D 9Sw 9Cw" }, /^move 3: "9Cw" is not legal here.*8Sw\.$/],
  [scoundrel, { seen: "7D 9S 9C 8S 2H 3H 4H", moves: "7D 9Sw 9Cw" }, /move 3: .*with wear=loose\.$/],
  [scoundrel, { seen: "7D 9S 9C JD", moves: "7D" }, /JD is not in the Scoundrel deck.*with add=JD\.$/],
  [scoundrel, { seen: "7D 9S 9C JD 2H 3H 4H", moves: "7D 9Sw 9Cw" }, /with add=JD,wear=loose\.$/],
  [scoundrel, { seen: "AS KS 2H 3H 4H 5H 6H", moves: "AS KS 2H" }, /move 3: .*has died.*with health=28\.$/],
  [scoundrel, { seen: "AS KS 2H 3H 4H 5H AS 6H", moves: "flee" }, "move 1: AS cannot be card 7 of `seen`"],
  [scoundrel, { seen: "AS KS 2H 3H 4H", moves: "2H" }, "not turned up"],
  [scoundrel, { seen: "AS KS 2H", moves: [] }, "too few cards"],
  [scoundrel, { moves: [] }, "`seen`: it must list"],
  [golf4, { events: [GOLF_DEAL, by("bot", "stock", "7C")] }, "event 2: it is the player's move."],
  [golf4, { events: [GOLF_DEAL, by("player", "stock", "2C")] }, "event 2: 2C cannot be there"],
  [
    golf4,
    { events: [GOLF_DEAL, by("player", "take"), by("player", "put3", "5C", "9H")] },
    "event 3: that card was KS, not 9H.",
  ],
  [golf4, { events: [GOLF_DEAL, by("player", "take"), by("player", "put1")] }, "`replaced` must name it"],
  [
    golf4,
    { events: [GOLF_DEAL, by("player", "take"), by("player", "drop")] },
    "event 3: drop is not legal here.",
  ],
  [golf4, { events: [deal("XX XX", "XX QS", "5C")] }, /with jokers=3\.$/],
  [
    golf4,
    { events: [GOLF_DEAL, end("7C 8C 2C 3D", "7D 8D KS QS")] },
    "event 2: by the rules, the round is not over.",
  ],
  [golf4, { events: [GOLF_DEAL, null] }, "event 2: `event` must be"],
  [
    scat,
    { events: [...SCAT_ROUND.slice(0, 3), end("2C 3D 4H", "KS QS AS")] },
    "event 4: that hand holds KS QS 9S, and not AS.",
  ],
  [
    scat,
    { events: [SCAT_ROUND[0], by("player", "stock"), by("player", "KS"), by("bot", "knock")] },
    "does not give all that the player saw",
  ],
  [scat, { events: Array(5).fill(SCAT_ROUND).flat() }, /event 17: the match is over.*with lives=5\.$/],
])("an impossible log is refused with its place and cause (%#)", (game, log, message) => {
  expect(() => read(game, log)).toThrow(message);
});

/** As wrong as an evaluator can be: it likes a position for its high cards, and for having the move. */
const snob: Evaluator = {
  estimate(position) {
    const {
      room = [],
      mine = [],
      drawn = -1,
    } = position as { room?: number[]; mine?: number[]; drawn?: number };
    const chance = [...room, ...mine, drawn].filter((card) => card > 26 && card < 52).length / 7;
    return [{ move: 0, chance, exact: true }];
  },
  evaluate: (position) => snob.estimate(position),
};

test.each<[AnyGame, object, object]>([
  [scoundrel, { health: 60 }, {}],
  [golf4, { rounds: 2 }, { starter: "loser" }],
  [scat, { lives: 2 }, {}],
])("luck averages 0 in logs of the player's side, in game %#", (game, changes, unstated) => {
  const rules = rulesOf(game, changes);
  const real = { ...rules, ...unstated };
  const reviewer = new Reviewer({ game, rules }, snob, undefined, "quick");
  const lucks = Array.from({ length: 200 }, (_, seed) => {
    const transcript = read(
      game,
      logOf(game, real, play(game, real, seed, anyMove), "player"),
      changes,
      seed,
    );
    return reviewer.luckOf(transcript, transcript.logged.seat)[0];
  });
  const spread = Math.sqrt(lucks.reduce((sum, luck) => sum + luck * luck, 0) / lucks.length);
  expect(spread).toBeGreaterThan(0.1);
  expect(Math.abs(lucks.reduce((sum, luck) => sum + luck))).toBeLessThan(
    3 * spread * Math.sqrt(lucks.length),
  );
});
