// A strategy card as a bot. Its numbers are the bot's parameters.
import type { AnyGame } from "../../core/game.js";
import type { Blank, GuideNotes, GuideNumbers, GuidePart, GuideReader } from "../../core/kit/guide.js";
import type { Random } from "../../core/random.js";
import { choice, integer, type Settings } from "../../core/settings.js";
import { type Bot, defineStrategy, type Strategy } from "../../core/strategy.js";

export const GUIDE = "guide";
export const NO_LINE = "none";
const LARGEST = 99;

/** Every blank of a card, in reading order. */
export function blanksOf({ lines }: Pick<GuidePart, "lines">): (Required<Blank> & { name: string })[] {
  return lines.flatMap(({ blanks = {} }) =>
    Object.entries(blanks).map(([name, blank]) => ({
      name,
      min: -LARGEST,
      max: LARGEST,
      trend: 0,
      ...blank,
    })),
  );
}

export function guideBot(reader: GuideReader, notes: GuideNotes, random: Random): Bot {
  return {
    heeds: notes.heeds,
    observe: (event) => notes.observe(event),
    choose: (view, legal) => reader.choose(view, legal, notes) ?? random.pick(legal),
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
      blanksOf(part).map(({ name, about, min, max, start }) => [
        name,
        integer({ min, max, default: numbers[name] ?? start, about }),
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
    prepare({ without, ...given }, setup) {
      const line = part.lines.find(({ name }) => name === without);
      return part.readers(setup)({ ...(given as GuideNumbers), ...line?.dropped }, line?.name);
    },
    create: (_, { prepared: reader, random }) => guideBot(reader, part.notes(), random),
  });
}
