// Keeps a bot and its shadow in step with a host's match.
import type { Card } from "../../core/cards.js";
import { DeckCheck } from "../../core/deals.js";
import { InputError } from "../../core/errors.js";
import { type AnyGame, type Move, otherSeat, type Seat } from "../../core/game.js";
import { findCard, parseCard } from "../../core/notation.js";
import { Referee } from "../../core/referee.js";
import type { Bot } from "../../core/strategy.js";
import { STOCK, TAKE } from "../../games/duel/rules/moves.js";
import type { DealEvent, EndEvent, MoveEvent, TableEvent } from "./duel-api.js";
import type { Shadow, ShadowMaker } from "./shadow.js";

interface Deal {
  readonly cards: readonly Card[];
  readonly discard: Card;
}

function cardIn(field: string, text: unknown): Card {
  if (typeof text === "string") return parseCard(text);
  throw new InputError(`\`${field}\` must be a card, such as "7C".`);
}

function cardsIn(field: string, list: unknown, count: number): Card[] {
  if (Array.isArray(list) && list.length === count) return list.map((text) => cardIn(field, text));
  throw new InputError(`\`${field}\` must be an array of ${count} cards.`);
}

/** One match, from its first deal. After it has thrown it is in no state to go on. */
export class Sitter {
  private readonly referee: Referee<Shadow>;
  private readonly shadow: Shadow;
  /** A deal or a move may end the round, which cannot be scored until the cards are shown. So it waits. */
  private waiting: Deal | Move | undefined;

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
    makeShadow: ShadowMaker,
    private readonly bot: Bot,
    private readonly seat: Seat,
  ) {
    this.shadow = makeShadow(rules as never, seat);
    this.referee = new Referee(
      { ...game, create: () => this.shadow, drawTable: undefined, summarize: undefined },
      rules,
    );
  }

  get over(): boolean {
    return this.shadow.decided;
  }

  get totals(): { bot: number; player: number } {
    return { bot: this.shadow.score(this.seat), player: this.shadow.score(otherSeat(this.seat)) };
  }

  tell(event: TableEvent): void {
    if (this.over) throw new InputError("the match is over. Make a new bot for the next.");
    if (event.event === "deal") this.deal(event);
    else if (event.event === "move") this.move(event);
    else if (event.event === "end") this.end(event);
    else throw new InputError('`event` must be "deal", "move" or "end".');
  }

  choose(): string {
    this.goOn(this.seat);
    return this.game.formatMove(this.referee.ask());
  }

  private deal({ botStarts, cards = [], discard }: DealEvent): void {
    const { shadow } = this;
    if (this.waiting !== undefined || !shadow.over)
      throw new InputError('the last round has had no "end" event.');
    if (botStarts !== ((shadow.rounds & 1) === this.seat)) {
      throw new InputError("`botStarts` must be true or false, and change from each round to the next.");
    }
    const deal = { cards: cardsIn("cards", cards, shadow.seenAtDeal), discard: cardIn("discard", discard) };
    new DeckCheck(this.game, this.rules).cards([...deal.cards, deal.discard]);
    this.waiting = deal;
  }

  private move({ by, move: text, card, replaced }: MoveEvent): void {
    if (by !== "bot" && by !== "player") throw new InputError('`by` must be "bot" or "player".');
    if (typeof text !== "string") throw new InputError('`move` must be text, such as "stock".');
    this.goOn(by === "bot" ? this.seat : otherSeat(this.seat));
    const { shadow, referee } = this;
    // Whether a discard is legal depends on a hidden hand, which must first be given that card.
    const discarded = findCard(text);
    if (discarded !== undefined) shadow.prepare(discarded, {});
    const move = this.parse(text, by);
    const optional = (field: string, given: unknown): Card | undefined =>
      given == null ? undefined : cardIn(field, given);
    shadow.prepare(move, { card: optional("card", card), replaced: optional("replaced", replaced) });
    if (move === STOCK || move === TAKE) referee.play(move);
    else this.waiting = move;
  }

  private parse(text: string, by: MoveEvent["by"]): Move {
    try {
      return this.referee.parseMove(text);
    } catch (error) {
      const listsStandIns = by === "player" && findCard(this.referee.legalNames()[0]) !== undefined;
      throw listsStandIns
        ? new InputError("the player must now discard a card, and not one just taken.")
        : error;
    }
  }

  private end(event: EndEvent): void {
    const { shadow, waiting, seat } = this;
    const [bot, player] = (["bot", "player"] as const).map((side) =>
      cardsIn(side, event[side], shadow.handSize),
    );
    if (typeof waiting === "number") {
      shadow.prepareEnd(waiting, seat, bot);
      shadow.prepareEnd(waiting, otherSeat(seat), player);
    } else if (waiting !== undefined && !waiting.cards.every((card) => bot.includes(card))) {
      throw new InputError("those are not the cards that the bot was dealt.");
    }
    this.playWaiting(player);
    if (waiting === undefined || !shadow.over) throw new InputError("by the rules, the round is not over.");
  }

  /** Brings the shadow up to date, for a move by `mover`. */
  private goOn(mover: Seat): void {
    const { shadow } = this;
    const wasInRound = this.waiting !== undefined;
    this.playWaiting();
    if (shadow.over) {
      const next = wasInRound
        ? 'the round is over. Tell the bot its "end".'
        : 'no round is being played. Tell the bot the "deal".';
      throw new InputError(!wasInRound && this.over ? "the match is over." : next);
    }
    if (shadow.seat !== mover)
      throw new InputError(`it is the ${shadow.seat === this.seat ? "bot" : "player"}'s move.`);
  }

  private playWaiting(playerCards?: readonly Card[]): void {
    const { waiting, bot, seat } = this;
    this.waiting = undefined;
    if (typeof waiting === "number") this.referee.play(waiting);
    else if (waiting !== undefined) {
      this.referee.start(
        seat === 0 ? bot : undefined,
        seat === 0 ? undefined : bot,
        0,
        this.deckFor(waiting, playerCards),
      );
    }
  }

  /** A whole deck with the known cards in their places. The stand-ins are its lowest cards, which end no round. */
  private deckFor({ cards, discard }: Deal, playerCards: readonly Card[] = []): Card[] {
    const { handSize } = this.shadow;
    const left = new DeckCheck(this.game, this.rules).cards([...cards, ...playerCards, discard]);
    const rest = this.game.deck(this.rules).filter((card) => left[card] > 0 && left[card]-- > 0);
    const [bot, player] = [cards, playerCards].map((known) => [
      ...rest.splice(0, handSize - known.length),
      ...known,
    ]);
    return [...(this.seat === 0 ? [...bot, ...player] : [...player, ...bot]), discard, ...rest];
  }
}
