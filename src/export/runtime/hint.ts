// The hint of an exported Scoundrel module: the move of an honest bot that has seen what the player has.
import type { Card } from "../../core/cards.js";
import { at, InputError } from "../../core/errors.js";
import { formatCard, parseCard } from "../../core/notation.js";
import { Pile } from "../../core/pile.js";
import { Referee } from "../../core/referee.js";
import { type BotMaker, prepareBots } from "../../core/strategy.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import { ROOM_SIZE } from "../../games/scoundrel/rules/moves.js";
import { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import type { ScoundrelRules } from "../../games/scoundrel/rules/switches.js";
import type { Level } from "./level-api.js";
import type { GameSoFar } from "./scoundrel-api.js";
import { type Shipment, settingsOf, unpackWeights } from "./shipment.js";

/** A deck that gives the cards that the host says were seen, if the rules allow each to come next. */
class ToldPile extends Pile {
  constructor(
    capacity: number,
    private readonly seen: readonly Card[],
    private readonly fledRoomsShuffled: boolean,
  ) {
    super(capacity);
  }

  override draw(): Card {
    const { cards, top, dealt } = this;
    if (top === this.seen.length)
      throw new InputError("`seen` has too few cards: it must end with the present room.");
    const endOfFledRoom = top + ROOM_SIZE - ((top - dealt) % ROOM_SIZE);
    const end = top < dealt ? dealt : this.fledRoomsShuffled ? endOfFledRoom : top + 1;
    const card = this.seen[top];
    const place = cards.subarray(0, end).indexOf(card, top);
    if (place < 0) throw new InputError(`${formatCard(card)} cannot be card ${top + 1} of \`seen\`.`);
    cards[place] = cards[top];
    cards[top] = card;
    return super.draw();
  }
}

class ToldGame extends ScoundrelState {
  declare deck: Pile;

  constructor(rules: ScoundrelRules, seen: readonly Card[]) {
    super(rules);
    this.deck = new ToldPile(this.deck.cards.length, seen, rules.fleeOrder === "shuffled");
  }
}

function textsIn(field: string, list: unknown): string[] {
  if (Array.isArray(list) && list.every((text) => typeof text === "string")) return list;
  throw new InputError(`\`${field}\` must be an array of texts.`);
}

export class Hints {
  private last: { key: string; make: BotMaker } | undefined;

  constructor(private readonly shipment: Shipment) {}

  hint(level: string | Level, game: GameSoFar): string {
    const settings = settingsOf(this.shipment, level);
    const rules = settings.rules as ScoundrelRules;
    const key = JSON.stringify(rules);
    if (this.last?.key !== key) {
      const { bot } = this.shipment;
      this.last = {
        key,
        make: prepareBots(bot.strategy, settings.params, {
          game: scoundrel,
          rules,
          weights: unpackWeights(bot),
        }),
      };
    }
    const seen = textsIn("seen", game?.seen).map(parseCard);
    const referee = new Referee({ ...scoundrel, create: () => new ToldGame(rules, seen) }, rules);
    referee.start(this.last.make(0), undefined, 0, scoundrel.deck(rules));
    for (const [index, text] of textsIn("moves", game.moves).entries()) {
      at(`move ${index + 1}`, () => referee.play(referee.parseMove(text)));
    }
    if (referee.state.over) throw new InputError("the game is over.");
    if (referee.state.deck.top < seen.length)
      throw new InputError("`seen` has cards that these moves have not yet turned up.");
    return scoundrel.formatMove(referee.ask());
  }
}
