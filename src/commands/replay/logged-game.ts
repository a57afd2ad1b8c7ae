// Finds one game in a file of an app's logs.
import { at, InputError } from "../../core/errors.js";
import { counted } from "../../report/format.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { LogOpener, type LogText, logTexts, placeOf, playLog } from "../../run/logs.js";
import type { Script } from "./analysis.js";

function find(file: string, wanted: number | undefined): LogText {
  let found: LogText | undefined;
  for (const item of logTexts(file)) {
    if (item.number === wanted) return item;
    if (wanted === undefined && found !== undefined)
      throw new InputError(`${file} holds several games. Pick one with --game N, counted from 1.`);
    found = item;
  }
  if (wanted === undefined && found !== undefined) return found;
  throw new InputError(`${file} holds ${found ? `only ${counted(found.number, "game")}` : "no games"}.`);
}

export async function loggedScript(
  file: string,
  options: { readonly game?: number; readonly rules?: string },
): Promise<Script> {
  const opener = new LogOpener(options.rules);
  const item = find(file, options.game);
  const opened = at(placeOf(item), () => opener.open(item));
  const logged = at(placeOf(item), () => playLog(opened));
  const { game, seat } = logged;
  const players = [opened.player, "bot"].slice(0, game.seats);
  return {
    game: await resolveGame(game.name, opened.rules),
    seed: 0,
    moves: logged.moves.map((move) => game.formatMove(move)),
    players: seat === 0 ? players : players.toReversed(),
    logged,
  };
}
