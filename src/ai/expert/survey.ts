// Plays some games of a game that cardlab has never met, to find out what its network must be told, and where its luck is.
import type { AnyGame, Move } from "../../core/game.js";
import { deriveSeed, Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import { drawChanges, drawMix, type RuleRange } from "../../core/rule-range.js";
import { everySeat } from "../../core/seats.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import type { BotMaker } from "../../core/strategy.js";
import { MOST_INPUTS } from "../network/memory.js";
import { countCards, type Fields } from "./encoder.js";
import { EVENTS, Lines, type Luck, type Reading } from "./lines.js";
import { EventKinds, FACES, type Sightings } from "./sightings.js";
import { type Spans, Vocabulary } from "./vocabulary.js";

/** All that it takes to read a game as a network was taught to. A weights file keeps it. */
export type Survey = {
  readonly choices: Spans;
  readonly amounts: Spans;
  readonly kinds: readonly string[];
  /** The fields with a card that others are compared with: one that stands alone, or leads a short list. */
  readonly anchors: readonly string[];
  readonly luck: Luck;
  /** About how many moves the search tries in a game. */
  readonly work: number;
  /** About how many lines a seat plays in one. */
  readonly turns: number;
  /** What did not fit among the inputs of some position. */
  readonly cut: readonly string[];
};

type Facts = Omit<Survey, "work" | "turns" | "cut">;

const GAMES = 120;
/** A long game is left after this many moves, and the survey after this many in all. */
const LONGEST_GAME = 400;
const MOST_MOVES = 4000;
/** A field is lucky if it differs between two redeals in more than this share of tries. Copies of a card cause a few. */
const LUCKY_SHARE = 0.03;
/** A list whose mean length is at most this is led by its first card. */
const SHORT_LIST = 2.5;
/** A search is tried at one move in this many. */
const SEARCHED_ONE_IN = 8;
const NO_LUCK: Luck = { fields: [], endings: false, unannounced: false };

export function readingOf({ choices, amounts, kinds, anchors, luck }: Facts): Reading {
  return {
    vocabulary: new Vocabulary({ choices, amounts }),
    kinds: new EventKinds([...kinds], true),
    anchors,
    luck,
  };
}

/** A move that is about to be played. `open` makes it step 0 of `lines`, with the unseen cards dealt afresh. */
type Visit = (lines: Lines, open: () => void, move: Move) => void;

/** The same games every time: under the usual rules and mixes, by the game's own player and at random. */
class Tour {
  constructor(
    private readonly game: AnyGame,
    private readonly range: RuleRange,
    private readonly player: (rules: SettingValues) => BotMaker | undefined,
  ) {}

  /** Returns the length of each game, in moves. */
  take(reading: Reading, visit: Visit): number[] {
    const { game, range } = this;
    const usual = defaultsOf(game.switches);
    const lengths: number[] = [];
    for (let moves = 0; lengths.length < GAMES && moves < MOST_MOVES; moves += lengths[lengths.length - 1]) {
      const random = new Random(deriveSeed(0, lengths.length));
      const rules = lengths.length % 3 === 0 ? usual : drawMix(game, usual, () => drawChanges(range, random));
      lengths.push(this.play(rules, reading, random, lengths.length % 4 !== 3, visit));
    }
    return lengths;
  }

  private play(
    rules: SettingValues,
    reading: Reading,
    random: Random,
    playsWell: boolean,
    visit: Visit,
  ): number {
    const referee = new Referee(this.game, rules);
    const { state } = referee;
    const lines = new Lines(this.game, rules, reading, {
      inputs: new Int32Array(MOST_INPUTS),
      evaluate: () => 0,
    });
    const sightings: Sightings[] = everySeat(referee.seats).map(() => lines.newSightings());
    const bots = sightings.map(() => (playsWell ? this.player(rules)?.(random.nextSeed()) : undefined));
    const lineup = bots.map((bot, seat) => ({
      memory: bot?.memory,
      choose: bot?.choose.bind(bot) ?? ((_view: unknown, legal: readonly Move[]) => random.pick(legal)),
      observe(event: Parameters<Sightings["observe"]>[0]) {
        sightings[seat].observe(event);
        bot?.observe?.(event);
      },
    }));
    const open = (): void => {
      const root = lines.step(0);
      root.state.copyFrom(state);
      root.state.redeal(state.seat, new Random(redeals++));
      root.sightings.copyFrom(sightings[state.seat]);
      lines.open();
    };
    let [moves, redeals] = [0, random.below(1 << 30)];
    for (referee.start(lineup, random.nextSeed()); !state.over && moves < LONGEST_GAME; moves++) {
      const move = referee.ask();
      visit(lines, open, move);
      referee.play(move);
    }
    return moves;
  }
}

function findAnchors(views: readonly Fields[]): string[] {
  const sizes = new Map<string, number>();
  for (const fields of views) {
    for (const [key, value] of Object.entries(fields)) {
      const counts = new Uint8Array(FACES);
      countCards(value, counts);
      const isFlat = !Array.isArray(value) || value.every((item) => typeof item === "string");
      sizes.set(
        key,
        (sizes.get(key) ?? 0) + (isFlat ? counts.reduce((sum, count) => sum + count) : Infinity),
      );
    }
  }
  return [...sizes]
    .filter(([, cards]) => cards > 0 && cards <= SHORT_LIST * views.length)
    .map(([key]) => key);
}

/** By field, a digest of its inputs after `move`, and how the game then stands. */
function outlook(
  lines: Lines,
  move: Move,
): { digests: Map<string, number>; goesOn: boolean; ending: string } {
  const ends = lines.advance(0, move);
  const [from, to] = [lines.step(0), lines.step(1)];
  const digests = new Map<string, number>();
  for (const key of [...Object.keys(to.fields), EVENTS]) {
    lines.encoder.begin(from.known);
    if (key === EVENTS) lines.encodeEvents(to);
    else lines.encoder.field(key, to.fields[key]);
    digests.set(key, lines.list.digest());
  }
  return { digests, goesOn: !ends, ending: to.state.over ? String(lines.rate(1).chance) : "" };
}

/** Plays each move on two redeals, and sees what differs. */
function findLuck(tour: Tour, reading: Reading): Luck {
  const differences = new Map<string, number>();
  let [tries, endings, unannounced] = [0, false, 0];
  tour.take(reading, (lines, open, move) => {
    const [first, second] = [0, 1].map(() => {
      open();
      return outlook(lines, move);
    });
    tries++;
    endings ||= first.ending !== second.ending;
    const differing = [...first.digests.keys()].filter(
      (key) => first.digests.get(key) !== second.digests.get(key),
    );
    for (const key of differing) differences.set(key, (differences.get(key) ?? 0) + 1);
    if (differing.length > 0 && (first.goesOn || second.goesOn)) unannounced++;
  });
  const fields = [...differences].filter(([, count]) => count > LUCKY_SHARE * tries).map(([key]) => key);
  return { fields, endings, unannounced: unannounced > LUCKY_SHARE * tries };
}

/** Meets the facts of every position that a legal move leads to, as they are told with these anchors and this luck. */
function collect(tour: Tour, anchors: readonly string[], luck: Luck): Facts {
  const [vocabulary, kinds] = [new Vocabulary(), new EventKinds([], false)];
  let turn = 0;
  tour.take({ vocabulary, kinds, anchors, luck }, (lines, open, move) => {
    open();
    const { state, moves } = lines.step(0);
    for (const tried of [moves[turn++ % state.legalMoves(moves)], move]) {
      lines.advance(0, tried);
      lines.rate(1);
    }
  });
  return { ...vocabulary.surveyed(), kinds: kinds.names, anchors, luck };
}

/** Good play outlasts a survey's, so this is for the longest of its games. */
function findWork(tour: Tour, reading: Reading, seats: number): Pick<Survey, "work" | "turns" | "cut"> {
  let [moves, searches, tried, starts] = [0, 0, 0, 0];
  let isStart = true;
  const cut = new Set<string>();
  const lengths = tour.take(reading, (lines, open, move) => {
    open();
    if (isStart && starts++ % SEARCHED_ONE_IN === 0) {
      const before = lines.tried;
      lines.search();
      tried += lines.tried - before;
      searches++;
    }
    isStart = lines.advance(0, move);
    lines.rate(1);
    for (const key of lines.cut) cut.add(key);
    moves++;
  });
  const long = lengths.sort((a, b) => a - b)[Math.floor(0.9 * lengths.length)];
  const lines = (long * starts) / moves;
  return {
    work: Math.ceil(long + (lines * tried) / searches) || 1,
    turns: Math.ceil(lines / seats) || 1,
    cut: [...cut],
  };
}

/** `player` gives a bot that plays sensibly under some rules, if the game has one. */
export function surveyOf(
  game: AnyGame,
  range: RuleRange,
  player: (rules: SettingValues) => BotMaker | undefined,
): Survey {
  const tour = new Tour(game, range, player);
  const plain = readingOf(collect(tour, [], NO_LUCK));
  const views: Fields[] = [];
  tour.take(plain, (lines, open) => {
    open();
    views.push(JSON.parse(JSON.stringify(lines.step(0).fields)));
  });
  const found = collect(tour, findAnchors(views), findLuck(tour, plain));
  return { ...found, ...findWork(tour, readingOf(found), game.seats) };
}
