// The games that a survey looks at.
import type { GameEvent } from "../../core/events.js";
import { type AnyGame, LOSS, MOVE_CODES, type Move } from "../../core/game.js";
import { deriveSeed, Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import { drawChanges, drawMix, type RuleRange } from "../../core/rule-range.js";
import { everySeat } from "../../core/seats.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import type { BotMaker } from "../../core/strategy.js";
import { MOST_INPUTS } from "../network/memory.js";
import { Lines, type Reading } from "./lines.js";

const GAMES = 120;
/** A long game is left after this many moves, and the survey after this many in all. */
const LONGEST_GAME = 400;
const MOST_MOVES = 4000;
/** How often a lone player's lost game is taken back, and finished in another way. */
const RETRIES = 150;
const INPUTS = /* @__PURE__ */ new Int32Array(MOST_INPUTS);

/** A move that is about to be played. `open` makes it step 0 of `lines`, with the unseen cards dealt afresh. */
type Visit = (lines: Lines, open: () => void, move: Move) => void;

/** The same games every time: under the usual rules and mixes, by the game's own player and at random. */
export class Tour {
  /** Of each game of the last tour: its length in moves, and the events that its first seat saw. */
  games: { moves: number; readonly events: GameEvent[] }[] = [];

  /** The rules of each game. */
  readonly mixes: readonly SettingValues[];
  /** By the seed of a deal. */
  private readonly lasting = new Map<number, Move[]>();

  constructor(
    private readonly game: AnyGame,
    range: RuleRange,
    private readonly player: (rules: SettingValues) => BotMaker | undefined,
  ) {
    const [usual, random] = [defaultsOf(game.switches), new Random(0)];
    this.mixes = Array.from({ length: GAMES }, (_, number) =>
      number % 3 === 0 ? usual : drawMix(game, usual, () => drawChanges(range, random)),
    );
  }

  take(reading: Reading, visit: Visit): void {
    this.games = [];
    for (let number = 0, moves = 0; number < GAMES && moves < MOST_MOVES; moves += this.games[number++].moves)
      this.play(this.mixes[number], reading, new Random(deriveSeed(0, number)), number % 4 !== 3, visit);
  }

  private play(
    rules: SettingValues,
    reading: Reading,
    random: Random,
    playsWell: boolean,
    visit: Visit,
  ): void {
    const referee = new Referee(this.game, rules);
    const { state } = referee;
    const lines = new Lines(this.game, rules, reading, { inputs: INPUTS, evaluate: () => 0 });
    const played = { moves: 0, events: [] as GameEvent[] };
    const sightings = everySeat(referee.seats).map(() => lines.newSightings());
    const bots = sightings.map(() => (playsWell ? this.player(rules)?.(random.nextSeed()) : undefined));
    const seed = random.nextSeed();
    if (referee.seats === 1 && bots[0] === undefined && !this.lasting.has(seed))
      this.lasting.set(seed, lastingMoves(this.game, rules, seed));
    const lineup = bots.map((bot, seat) => ({
      memory: bot?.memory,
      choose:
        bot?.choose.bind(bot) ??
        ((_view: unknown, legal: readonly Move[]) =>
          this.lasting.get(seed)?.[played.moves] ?? random.pick(legal)),
      observe(event: GameEvent) {
        if (seat === 0) played.events.push({ ...event });
        sightings[seat].observe(event);
        bot?.observe?.(event);
      },
    }));
    const redeals = new Random(random.nextSeed());
    const open = (): void => {
      const root = lines.step(0).state;
      root.copyFrom(state);
      root.redeal(state.seat, redeals);
      lines.open(sightings[state.seat]);
    };
    for (referee.start(lineup, seed); !state.over && played.moves < LONGEST_GAME; played.moves++) {
      const move = referee.ask();
      visit(lines, open, move);
      referee.play(move);
    }
    this.games.push(played);
  }
}

/** At random a lone player loses early, and the survey would never meet a game's end. So it keeps the longest of many tries. */
function lastingMoves(game: AnyGame, rules: SettingValues, seed: number): Move[] {
  const [state, random, legal] = [game.create(rules), new Random(seed), new Uint8Array(MOVE_CODES)];
  let longest: Move[] = [];
  for (let retries = RETRIES; retries > 0 && longest.length < LONGEST_GAME; retries--) {
    const moves = longest.slice(0, random.below(longest.length + 1));
    state.start(seed);
    for (const move of moves) state.play(move);
    while (!state.over && moves.length < LONGEST_GAME) {
      moves.push(legal[random.below(state.legalMoves(legal))]);
      state.play(moves[moves.length - 1]);
    }
    if (state.over && state.outcome(0) !== LOSS) return moves;
    if (moves.length >= longest.length) longest = moves;
  }
  return longest;
}
