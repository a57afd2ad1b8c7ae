// A strategy card as a bot. Its numbers are the bot's parameters.
import type { AnyGame, Move } from "../../core/game.js";
import type { Choice, GuideNumbers, GuidePart } from "../../core/kit/guide.js";
import { choice, integer, type Settings } from "../../core/settings.js";
import { type Bot, defineStrategy, type Setup, type Strategy } from "../../core/strategy.js";
import { blanksOf, sheetOf } from "./sheet.js";

export const GUIDE = "guide";
export const NO_LINE = "none";

/** Follows one card, of any game. `without` names a line that is dropped. */
export class GuidePlayer {
  /** The last choice that it met. */
  readonly turn: Choice;

  constructor(
    private readonly part: GuidePart,
    setup: Setup,
    numbers: GuideNumbers,
    without?: string,
  ) {
    const { rules, n, table } = sheetOf(part, numbers, setup.rules);
    // The line's own string is compared faster than a copy of it.
    const dropped = part.lines.find(({ name }) => name === without)?.name ?? NO_LINE;
    this.turn = {
      rules,
      n,
      table,
      without: dropped,
      view: {},
      legal: [],
      notes: part.notes(),
      ...part.tools(setup),
    };
  }

  /** For one game. */
  bot(): Bot {
    const notes = this.part.notes();
    return {
      heeds: notes.heeds,
      observe: (event) => notes.observe(event),
      choose: (view, legal) => this.choose(view, legal, notes),
    };
  }

  private choose(view: Choice["view"], legal: readonly Move[], notes: Choice["notes"]): Move {
    const { part, turn } = this;
    turn.view = view;
    turn.legal = legal;
    turn.notes = notes;
    part.look?.(turn);
    for (const line of part.asked) if (line.when(turn)) return line.move(turn);
    return legal[0];
  }
}

/** The bot `guide`, which by default follows the card with these numbers. */
export function followGuide<Played extends AnyGame>(
  game: Played,
  part: GuidePart<Played>,
  numbers: GuideNumbers,
): Strategy {
  const params: Settings = {
    ...Object.fromEntries(
      blanksOf(part).map(({ name, about, min, max }) => [
        name,
        integer({ min, max, default: numbers[name] ?? Math.max(0, min), about }),
      ]),
    ),
    without: choice({
      options: [NO_LINE, ...part.lines.map(({ name }) => name)],
      default: NO_LINE,
      about: "a line of the card to drop",
    }),
  };
  return defineStrategy(game, {
    name: GUIDE,
    about: "Follows a strategy card that a person can play at the table. `cardlab guide` makes one.",
    version: part.version,
    params,
    prepare: ({ without, ...given }, setup) =>
      new GuidePlayer(part as GuidePart, setup, given as GuideNumbers, String(without)),
    create: (_, { prepared }) => prepared.bot(),
  });
}
