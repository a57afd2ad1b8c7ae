// Finds out, of a game that cardlab has never met, what its network must be told, and where its luck is.
import type { Card } from "../../core/cards.js";
import { type AnyGame, type Move, WIN } from "../../core/game.js";
import type { RuleRange } from "../../core/rule-range.js";
import type { SettingValues } from "../../core/settings.js";
import type { BotMaker } from "../../core/strategy.js";
import { Glance } from "./glance.js";
import { EVENTS, type Lines, type Luck, type Reading } from "./lines.js";
import { EventKinds, isFace } from "./sightings.js";
import { DISTINCT_SUITS, findSuits, type Suits } from "./suits.js";
import { Tour } from "./tour.js";
import { type Spans, Vocabulary } from "./vocabulary.js";

/** All that it takes to read a game as a network was taught to. A weights file keeps it. */
export type Survey = {
  readonly choices: Spans;
  readonly amounts: Spans;
  readonly kinds: readonly string[];
  /** The kinds of event whose cards come back in the order in which they went, as they do from under a deck. */
  readonly queues: readonly string[];
  /** The fields with a card that others are compared with: one that stands alone, or leads a short list. */
  readonly anchors: readonly string[];
  readonly suits: Suits;
  readonly luck: Luck;
  /** In a long game, about how many lines are played, and for those how many moves are tried and positions rated. */
  readonly lines: number;
  readonly tried: number;
  readonly rated: number;
  /** The most inputs that were on at once. */
  readonly width: number;
};

type Facts = Omit<Survey, "lines" | "tried" | "rated" | "width">;

/** A field is lucky if it differs between two redeals in more than this share of tries. Copies of a card cause a few. */
const LUCKY_SHARE = 0.03;
/** A list whose mean length is at most this is led by its first card. */
const SHORT_LIST = 2.5;
/** A search is tried at one move in this many. */
const SEARCHED_ONE_IN = 8;
/** A kind of event is a queue if this many of its cards came back, and this share of them in order. */
const FEWEST_RETURNS = 10;
const ORDERLY_SHARE = 0.9;
/** A lone player's win is played again on this many redeals. */
const WIN_REDEALS = 60;
/** A move is plain if luck never showed in this many tries, or more. */
const FEWEST_TRIES = 8;
const NO_LUCK: Luck = { fields: [], endings: false, unannounced: false };

export function readingOf({ choices, amounts, kinds, queues, anchors, suits, luck }: Facts): Reading {
  return {
    vocabulary: new Vocabulary({ choices, amounts }),
    kinds: new EventKinds([...kinds], queues),
    anchors,
    suits,
    luck,
  };
}

function findAnchors(tour: Tour, reading: Reading): string[] {
  const sizes = new Map<string, number>();
  const glance = new Glance();
  let views = 0;
  tour.take(reading, (lines, open) => {
    open();
    views++;
    for (const [key, value] of Object.entries(lines.step(0).glance.fields)) {
      const isFlat = !Array.isArray(value) || value.every((item) => typeof item === "string");
      sizes.set(key, (sizes.get(key) ?? 0) + (isFlat ? glance.take(value).count : Infinity));
    }
  });
  return [...sizes].filter(([, cards]) => cards > 0 && cards <= SHORT_LIST * views).map(([key]) => key);
}

function findQueues({ games }: Tour, kinds: readonly string[]): string[] {
  return kinds.filter((queued) => {
    let [returns, inOrder] = [0, 0];
    for (const { events } of games) {
      let queue: Card[] = [];
      for (const { kind, card } of events) {
        const place = queue.indexOf(card);
        if (place >= 0 && queue.length > 1) [returns, inOrder] = [returns + 1, inOrder + +(place === 0)];
        queue = kind === "score" ? [] : queue.filter((other) => other !== card);
        if (kind === queued && isFace(card)) queue.push(card);
      }
    }
    return returns >= FEWEST_RETURNS && inOrder >= ORDERLY_SHARE * returns;
  });
}

/** By field, its inputs after `move`, and how the game then stands. */
function outlook(lines: Lines, move: Move): { inputs: Map<string, string>; goesOn: boolean; ending: string } {
  const goesOn = !lines.advance(0, move);
  const { glance, state } = lines.step(1);
  const inputsOf = (key: string): string => lines.list.inputs.slice(0, lines.encode(1, key)).sort().join();
  const inputs = new Map([...Object.keys(glance.fields), EVENTS].map((key) => [key, inputsOf(key)]));
  return { inputs, goesOn, ending: state.over ? String(lines.rate(1).chance) : "" };
}

/** Plays `move` on two redeals, and sees what differs. */
function contrast(lines: Lines, open: () => void, move: Move) {
  const [first, second] = [0, 1].map(() => {
    open();
    return outlook(lines, move);
  });
  return {
    differing: [...first.inputs.keys()].filter((key) => first.inputs.get(key) !== second.inputs.get(key)),
    goesOn: first.goesOn || second.goesOn,
    endings: first.ending !== second.ending,
  };
}

/** A survey wins few games, and seldom narrowly. So luck in the score of a win counts as luck that could lose it. */
function isWinLucky(lines: Lines, open: () => void, move: Move): boolean {
  const { state } = lines.step(1);
  if (!state.over || state.outcome(0) !== WIN) return false;
  const score = state.score(0);
  for (let redeals = 0; redeals < WIN_REDEALS; redeals++) {
    open();
    lines.advance(0, move);
    if (!state.over || state.score(0) !== score) return true;
  }
  return false;
}

function findPlainMoves(tour: Tour, reading: Reading, fields: readonly string[]): Move[] {
  const tries = new Map<Move, number>();
  let turn = 0;
  tour.take(reading, (lines, open, played) => {
    open();
    const { state, moves } = lines.step(0);
    for (const move of [moves[turn++ % state.legalMoves(moves)], played]) {
      const isStruck = contrast(lines, open, move).differing.some((key) => fields.includes(key));
      tries.set(move, isStruck ? -Infinity : (tries.get(move) ?? 0) + 1);
    }
  });
  return [...tries].filter(([, count]) => count >= FEWEST_TRIES).map(([move]) => move);
}

function findLuck(tour: Tour, reading: Reading, isAlone: boolean): Luck {
  const differences = new Map<string, number>();
  let [tries, endings, unannounced] = [0, false, 0];
  tour.take(reading, (lines, open, move) => {
    const { differing, goesOn, ...found } = contrast(lines, open, move);
    tries++;
    endings ||= found.endings || (isAlone && isWinLucky(lines, open, move));
    for (const key of differing) differences.set(key, (differences.get(key) ?? 0) + 1);
    if (differing.length > 0 && goesOn) unannounced++;
  });
  const fields = [...differences].filter(([, count]) => count > LUCKY_SHARE * tries).map(([key]) => key);
  const luck = { fields, endings, unannounced: unannounced > LUCKY_SHARE * tries };
  return fields.length === 0 ? luck : { ...luck, plainMoves: findPlainMoves(tour, reading, fields) };
}

/** Meets the facts of every position that a legal move leads to, as they are told given what is `known`. */
function collect(tour: Tour, known: Omit<Facts, "choices" | "amounts">): Facts {
  const [vocabulary, kinds] = [new Vocabulary(), new EventKinds([...known.kinds], known.queues, true)];
  let turn = 0;
  tour.take({ ...known, vocabulary, kinds }, (lines, open, move) => {
    open();
    const { state, moves } = lines.step(0);
    for (const tried of [moves[turn++ % state.legalMoves(moves)], move]) {
      lines.advance(0, tried);
      lines.rate(1);
    }
  });
  return { ...known, ...vocabulary.surveyed(), kinds: kinds.names };
}

/** Good play outlasts a survey's, so this is for the longest of its games. */
function findWork(tour: Tour, reading: Reading): Omit<Survey, keyof Facts> {
  let [moves, starts, searches, tried, rated, width] = [0, 0, 0, 0, 0, 1];
  let isStart = true;
  tour.take(reading, (lines, open, move) => {
    open();
    if (isStart && starts++ % SEARCHED_ONE_IN === 0) {
      lines.tried = lines.rated = 0;
      lines.search();
      [searches, tried, rated] = [searches + 1, tried + lines.tried, rated + lines.rated];
    }
    isStart = lines.advance(0, move);
    width = Math.max(width, lines.encode(1));
    moves++;
  });
  const lengths = tour.games.map((game) => game.moves).sort((a, b) => a - b);
  const lines = Math.ceil((lengths[Math.floor(0.9 * lengths.length)] * starts) / moves) || 1;
  const inAll = (count: number): number => Math.ceil((lines * count) / searches) || 1;
  return { lines, tried: inAll(tried), rated: inAll(rated), width };
}

/** `player` gives a bot that plays sensibly under some rules, if the game has one. */
export function surveyOf(
  game: AnyGame,
  range: RuleRange,
  player: (rules: SettingValues) => BotMaker | undefined,
): Survey {
  const tour = new Tour(game, range, player);
  const first = collect(tour, { kinds: [], queues: [], anchors: [], suits: DISTINCT_SUITS, luck: NO_LUCK });
  const suits = findSuits(game, tour.mixes);
  const [plain, { kinds }] = [readingOf(first), first];
  const queues = findQueues(tour, kinds);
  const found = collect(tour, {
    kinds,
    queues,
    suits,
    anchors: suits.match ? findAnchors(tour, plain) : [],
    luck: findLuck(tour, plain, game.seats === 1),
  });
  return { ...found, ...findWork(tour, readingOf(found)) };
}
