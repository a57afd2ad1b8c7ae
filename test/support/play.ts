// Plays listed moves on a listed deal, in the players' notation.
import { NO_CARD } from "../../src/core/cards.js";
import type { GameEvent } from "../../src/core/events.js";
import { rulesOf } from "../../src/core/game.js";
import { formatCard, formatCards, parseCards, splitWords } from "../../src/core/notation.js";
import { Random } from "../../src/core/random.js";
import { Referee } from "../../src/core/referee.js";
import { defaultsOf } from "../../src/core/settings.js";
import { prepareBots } from "../../src/core/strategy.js";

/** Such as "their put ?? 2 9H": whose, what, the card, the slot from 1, the card replaced, and any points. */
function spellEvent({ kind, mine, card, slot, replaced, points }: GameEvent): string {
  const words = [mine ? "my" : "their", kind];
  if (card !== NO_CARD) words.push(formatCard(card));
  if (slot >= 0) words.push(String(slot + 1));
  if (replaced !== NO_CARD) words.push(formatCard(replaced));
  if (kind === "score") words.push(String(points));
  return words.join(" ");
}

/** `deal` is the cards of one round, or the seed of a whole game. */
export function play(game, deal: string | number, moves = "", switches = {}) {
  const referee = new Referee(game, rulesOf(game, switches));
  const state: ReturnType<typeof game.create> = referee.state;
  const seen: string[][] = Array.from({ length: referee.seats }, () => []);
  const lineup = seen.map((events) => ({ observe: (event) => void events.push(spellEvent(event)) }));
  if (typeof deal === "number") referee.start(lineup, deal);
  else referee.start(lineup, 1, parseCards(deal));
  const table = {
    referee,
    state,
    seen,
    get legal() {
      return referee.legalNames().join(" ");
    },
    get scores() {
      return state.over ? Array.from({ length: referee.seats }, (_, seat) => state.score(seat)) : undefined;
    },
    view: (seat = state.seat) => game.describe(state.view(seat)),
    go(more: string) {
      for (const move of splitWords(more)) referee.play(referee.parseMove(move));
      return table;
    },
  };
  return table.go(moves);
}

export function botsOf(strategy, game, params = {}, switches = {}) {
  return prepareBots(
    strategy,
    { ...defaultsOf(strategy.params), ...params },
    { game, rules: rulesOf(game, switches) },
  );
}

export function sorted(cards: Iterable<number>): string {
  return formatCards([...cards].sort((a, b) => a - b));
}

/** Every different thing that `look` finds in many redeals for `seat`. */
export function redeals(game, state, seat: number, look: (state) => string | string[]): string[] {
  const copy = game.create(state.rules);
  const random = new Random(7);
  const found = Array.from({ length: 400 }, () => {
    copy.copyFrom(state);
    copy.redeal(seat, random);
    return look(copy);
  });
  return [...new Set(found.flat())].sort();
}
