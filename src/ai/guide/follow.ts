// A strategy card as a bot. Its numbers are the bot's parameters.
import type { AnyGame, Move } from "../../core/game.js";
import type { Blank, GuideCount, GuideNotes, GuideNumbers, GuidePart } from "../../core/kit/guide.js";
import { choice, integer, type Settings } from "../../core/settings.js";
import { type Bot, defineStrategy, type Setup, type Strategy } from "../../core/strategy.js";

export const GUIDE = "guide";
export const NO_LINE = "none";
const LARGEST = 99;

export type NamedBlank = Required<Blank> & { readonly name: string };

/** Every blank of a card, in reading order. */
export function blanksOf({ lines }: Pick<GuidePart, "lines">): NamedBlank[] {
  return lines.flatMap(({ blanks = {} }) =>
    Object.entries(blanks).map(([name, { min = -LARGEST, max = LARGEST, trend = 0, ...blank }]) => {
      return { name, min, max, trend, ...blank };
    }),
  );
}

/** Follows one card, of any game. */
export interface GuidePlayer {
  readonly count: GuideCount;
  choose(view: unknown, legal: readonly Move[], notes: GuideNotes): Move;
}

/** `without` names a line that is dropped. */
export function guidePlayers(
  part: GuidePart,
  setup: Setup,
): (numbers: GuideNumbers, without?: string) => GuidePlayer {
  const countOf = part.counts(setup);
  return (numbers, without) => {
    const dropped = part.lines.find(({ name }) => name === without);
    const count = countOf({ ...numbers, ...dropped?.dropped }, dropped?.name);
    const deciders = part.asked
      .flatMap((name) => part.lines.filter((line) => line.name === name))
      .flatMap((line) => (line === dropped ? line.plainly : line.decide) ?? []);
    return {
      count,
      choose(view, legal, notes) {
        count.look(view, legal, notes);
        for (let index = 0; index < deciders.length; index++) {
          const move = deciders[index](count);
          if (move !== undefined) return move;
        }
        return legal[0];
      },
    };
  };
}

export function guideBot(player: GuidePlayer, notes: GuideNotes): Bot {
  return {
    heeds: notes.heeds,
    observe: (event) => notes.observe(event),
    choose: (view, legal) => player.choose(view, legal, notes),
  };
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
      guidePlayers(part as GuidePart, setup)(given as GuideNumbers, String(without)),
    create: (_, { prepared }) => guideBot(prepared, part.notes()),
  });
}
