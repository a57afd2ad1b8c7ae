// A position that is set up on the page: its form, its errors, and the command that advises on it.
import { InputError } from "../core/errors.js";
import { formatCard } from "../core/notation.js";
import type { PositionFields } from "../core/position.js";
import { positionsOf } from "../core/positions/history.js";
import { positionText } from "../core/positions/text.js";
import { defaultsOf } from "../core/settings.js";
import { UNTRAINED } from "../core/weights.js";
import { commandText } from "../report/shell.js";
import { formatChanges } from "../run/input/settings.js";
import { loadWeights, serves } from "../run/load/weights.js";
import type { OfferedGame } from "./offered-games.js";
import type { PositionForm } from "./protocol.js";

/** A key that is also a plain word, such as `round`, is taken for a key only where it opens a message or is quoted. */
const KEY = /`(\w+)`|^\w+|\b[a-z]+[A-Z\d]\w*/g;
/** How to type an empty list, as in `key=`, is of no use on the page. */
const TYPING_TIP = / `\w+=`[^.]*\./;

export function positionForm({ game, spec, part }: OfferedGame): PositionForm {
  if (part.positionFields === undefined)
    throw new InputError(`a position of ${game.title} cannot be set up here.`);
  return { fields: part.positionFields(spec.rules), deck: game.deck(spec.rules).map(formatCard) };
}

/** Throws unless `fields` are a position of the game, and names each as the page does. */
export function checkPosition(offered: OfferedGame, fields: PositionFields): void {
  const form = positionForm(offered);
  const labelled = (word: string, quoted?: string): string => {
    const label = form.fields.find(({ key }) => key === (quoted ?? word))?.label;
    return label === undefined ? word : `“${label}”`;
  };
  try {
    positionsOf(offered.game, offered.spec.rules).read(fields);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(TYPING_TIP, "").replace(KEY, labelled));
  }
}

/** There is none under rules that the weights do not cover: the page plays the moves out, and `advise` would adapt. */
export function adviseCommand(
  { game, spec, typed, weights, adapt }: OfferedGame,
  fields: PositionFields,
): string | null {
  const isUntrained = weights?.name === UNTRAINED;
  if (weights !== undefined && !isUntrained && !serves(loadWeights(weights), game, spec, "chances"))
    return null;
  const rules = formatChanges(spec.rules, defaultsOf(game.switches));
  const flags = [rules && ["--rules", rules], adapt && "--adapt", isUntrained && "--skip-training"];
  return commandText([
    "advise",
    typed,
    ...flags.flatMap((flag) => flag || []),
    "--position",
    positionText(fields),
  ]);
}
