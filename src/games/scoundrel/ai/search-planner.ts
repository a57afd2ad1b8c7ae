// How `expectimax` plans a room. All that it knows comes from the position.
import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { type Heat, leaderOf, meanOf, race } from "../../../ai/race.js";
import type { Move } from "../../../core/game.js";
import { Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import type { Choices } from "./choices.js";
import { completionsOf } from "./completions.js";
import { DepthFirstSearch } from "./depth-first-search.js";
import { type Ending, ExactSearch, TIE } from "./exact-search.js";
import { Expectimax } from "./expectimax.js";
import { Guesses } from "./guesses.js";
import { loadNetwork, type Network } from "./network/network.js";
import { type DungeonPlayer, type DungeonSetup, playerOf } from "./planned-bot.js";
import { MOST_WAYS, type RoomEnd } from "./ways.js";

/** How many choices are looked at, and how far below the best their log-odds may be. */
type Shortlist = readonly [size: number, margin: number];
const NEAR_BEST: Shortlist = [5, 0.6 * LOG_ODDS_UNIT];
/** The network does not see the order of fled cards. That matters most just before they return, so more are looked at then. */
const CLOSING: Shortlist = [8, 2.5 * LOG_ODDS_UNIT];
const EVERY: Shortlist = [MOST_WAYS, Number.POSITIVE_INFINITY];

/** Two rooms show this many cards. With samples enough for their 20 draws, the exact search begins there. */
const CLOSING_CARDS = 6;
const CLOSING_SAMPLES = 20;
/** Beside sampled draws, the network's own rating counts as this many. */
const RATING_DRAWS = 20;

const FEWEST_GUESSES = 16;
const SAMPLES_A_GUESS = 4;

/** Rooms that it may search in one decision to better the score, once the chance is settled. */
const SCORE_BUDGET = 5000;
/** With fewer samples it is meant to be quick, and plays for the score only once the deck is known. */
const SAMPLES_FOR_SCORES = 32;

export interface Effort {
  /** How many rooms ahead it looks. 0 is the value network alone. */
  readonly depth: number;
  /** The most draws of the next room that it tries for a choice. */
  readonly samples: number;
  /** Whether it takes the better score among choices of equal chance. By default it does if it looks ahead. */
  readonly forScore?: boolean;
}

export interface Chosen {
  readonly choice: number;
  readonly chance: number;
}

/** Whether some of the cards that it has never seen were not dealt. */
export function isShort(position: ScoundrelPosition): boolean {
  return unseenInDeck(position) < position.unseen.length;
}

/** Whether the next room shows every unseen card. If the exact search cannot be used then, the deck is guessed. */
export function isGuessed(position: ScoundrelPosition): boolean {
  return unseenInDeck(position) < ROOM_SIZE;
}

export class SearchPlanner {
  readonly expectimax: Expectimax;
  readonly exact: ExactSearch;
  readonly search: DepthFirstSearch;
  private readonly guesses: Guesses;
  private readonly choices: Choices;
  private readonly random = new Random();
  private readonly shuffles: boolean;
  private readonly samples: number;
  private readonly forScore: boolean;

  /** No other planner may use `network`. */
  constructor(
    private readonly rules: ScoundrelRules,
    network: Network,
    { depth, samples, forScore = depth > 0 }: Effort,
  ) {
    this.samples = depth === 0 ? 1 : samples;
    this.forScore = forScore;
    this.shuffles = new Flight(rules).shuffles;
    this.expectimax = new Expectimax(rules, network, depth, this.samples);
    this.choices = this.expectimax.choices;
    this.search = new DepthFirstSearch(rules);
    this.exact = new ExactSearch(rules, this.search);
    this.guesses = new Guesses(
      rules,
      this.search,
      Math.max(FEWEST_GUESSES, Math.ceil(this.samples / SAMPLES_A_GUESS)),
    );
  }

  /** The moves through this room or, once they are sure to win, to the end. None if the room is fatal. */
  plan(position: ScoundrelPosition, random: Random): Move[] {
    const { choices, exact } = this;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    if (this.knowsDeck(position)) return this.planToEnd(position);
    const favourite = this.rate(position, random);
    const ending = this.endingOf(position, random);
    if (ending === undefined) return choices.ways.movesOf(this.lookAhead(position, favourite, random));
    const best = this.bestIn(ending, position, favourite);
    if (ending !== exact) return choices.ways.movesOf(best.choice);
    if (this.forScore) return choices.ways.movesOf(this.bestScoring(position, best));
    const moves = choices.ways.movesOf(best.choice);
    // If one search was enough, its line wins whatever order the unseen cards come in.
    return best.chance === 1 && exact.searches === 1 ? this.search.moves(moves) : moves;
  }

  /** Whether every card in the deck and its place are known. A single unseen card is known by elimination. */
  knowsDeck(position: ScoundrelPosition): boolean {
    const knowsCards = unseenInDeck(position) === 0 || position.unseen.length === 1;
    return position.deckSize === 0 || (knowsCards && !this.shuffles);
  }

  winsKnownDeck(position: ScoundrelPosition): boolean {
    const { cards } = this.search;
    const { room, unseen, fled, deckSize } = position;
    for (let place = 0; place < room.length; place++) cards[place] = room[place];
    if (fled.length < deckSize) cards[room.length] = unseen[0];
    cards.set(fled, room.length + deckSize - fled.length);
    // What failed in the last room's search fails still, so its table is kept.
    this.search.allow();
    return this.search.fromView(position);
  }

  /** What judges the listed choices, if so few cards are unseen that they are searched to the end. */
  endingOf(position: ScoundrelPosition, random: Random): Ending | undefined {
    const hidden = unseenInDeck(position);
    const isExact = !this.shuffles && (hidden === 0 || !isShort(position));
    if (isExact && hidden <= (this.samples < CLOSING_SAMPLES ? ROOM_SIZE : CLOSING_CARDS))
      return this.exact.begin(position);
    return isGuessed(position) ? this.guesses.begin(position, random) : undefined;
  }

  /** The best of the rated choices. They are tried in the network's order, and only for as long as one could do better. */
  bestIn(ending: Ending, position: ScoundrelPosition, favourite: number): Chosen {
    const { choices } = this;
    let best = { choice: favourite, chance: ending.chance(choices.endOf(favourite)) };
    if (best.chance === 1) return best;
    for (const choice of choices.shortlist(
      favourite,
      ...(unseenInDeck(position) > ROOM_SIZE ? CLOSING : EVERY),
    )) {
      if (choice === favourite || best.chance === 1) continue;
      const chance = ending.chance(choices.endOf(choice), best.chance + TIE);
      if (chance > best.chance + TIE) best = { choice, chance };
    }
    return best;
  }

  /** The chance of winning from each of `ends`, as it would judge them in play. A flight must be the last. */
  chancesOf(position: ScoundrelPosition, ends: readonly RoomEnd[]): number[] {
    this.random.reseed(0);
    const ending = this.endingOf(position, this.random);
    return ending === undefined ? this.estimates(position, ends) : ends.map((end) => ending.chance(end));
  }

  /** As `chancesOf`, without the exact search. No answer depends on the other ends. */
  estimates(position: ScoundrelPosition, ends: readonly RoomEnd[], looksAhead = true): number[] {
    const { choices, expectimax, random } = this;
    random.reseed(0);
    if (isGuessed(position)) {
      const guesses = this.guesses.begin(position, random);
      return ends.map((end) => guesses.chance(end));
    }
    const each = completionsOf(position, this.rules, looksAhead ? undefined : FEWEST_GUESSES).map((whole) =>
      this.estimates(whole, ends, false),
    );
    if (each.length > 0)
      return ends.map((_, end) => each.reduce((total, chances) => total + chances[end], 0) / each.length);
    choices.listEnds(position, ends);
    expectimax.belief.recall(position, random);
    if (expectimax.isLeaf || !looksAhead) {
      choices.rate(expectimax.belief);
      return ends.map((_, choice) => chanceOf(choices.logOdds[choice]));
    }
    expectimax.draw(random);
    const heat: Heat = (draw) => (choice) => expectimax.chanceWithDraw(choice, draw, random);
    const sums = race(ends.length, heat, { samples: expectimax.draws.count });
    return ends.map((_, choice) => meanOf(sums, choice));
  }

  private rate(position: ScoundrelPosition, random: Random): number {
    const { belief } = this.expectimax;
    // The network needs unseen cards, and shuffled rooms are the next thing to them.
    if (unseenInDeck(position) === 0) belief.forget(belief.wholeDeck(position, random), position.deckSize);
    else belief.recall(position, random);
    return this.choices.rate(belief);
  }

  /** Races the choices that the network rates near the best. In a short deal, it has to guess which cards were dealt. */
  private lookAhead(position: ScoundrelPosition, favourite: number, random: Random): number {
    const { choices, expectimax } = this;
    if (isShort(position)) {
      const chances = this.estimates(position, choices.ends(), this.samples > 1);
      return chances.indexOf(Math.max(...chances));
    }
    if (expectimax.isLeaf) return favourite;
    const entrants = choices.shortlist(favourite, ...NEAR_BEST);
    if (entrants.length === 1) return favourite;
    expectimax.draw(random);
    const { count: samples, complete } = expectimax.draws;
    const trust = complete ? 0 : RATING_DRAWS / samples;
    const heat: Heat = (draw) => (place) =>
      expectimax.chanceWithDraw(entrants[place], draw, random) +
      trust * chanceOf(choices.logOdds[entrants[place]]);
    return entrants[leaderOf(race(entrants.length, heat, { samples, drops: true }))];
  }

  private planToEnd(position: ScoundrelPosition): Move[] {
    const { choices, search } = this;
    if (!this.winsKnownDeck(position)) return choices.ways.movesOf(choices.ways.healthiest());
    return this.forScore ? search.bestMoves(position) : search.moves();
  }

  /** Of the choices that have the best chance in the exact search, the one whose wins score most. */
  private bestScoring(position: ScoundrelPosition, { choice, chance }: Chosen): number {
    const { choices, exact } = this;
    if (this.samples < SAMPLES_FOR_SCORES || chance === 0 || unseenInDeck(position) > ROOM_SIZE)
      return choice;
    const tied = choices
      .shortlist(choice, ...EVERY)
      .filter((other) => other === choice || exact.chance(choices.endOf(other), chance - TIE) > chance - TIE);
    if (tied.length === 1) return choice;
    const ends = tied.map((one) => choices.endOf(one));
    const scores = exact.scores(position, ends, chance, SCORE_BUDGET);
    return scores === undefined ? choice : tied[scores.indexOf(Math.max(...scores))];
  }
}

/** Remembers every card, searches `depth` rooms ahead, and plays exactly once the rest of the deck is known. */
export function searchingPlayer({ rules, weights }: DungeonSetup, effort: Effort): DungeonPlayer {
  return playerOf(rules, new SearchPlanner(rules, loadNetwork(weights), effort));
}
