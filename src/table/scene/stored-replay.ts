// Between what a run or a record stores and a replay.
import { gzipSync } from "node:zlib";
import type { LoggedGame } from "../../core/kit/logs.js";
import { parseCards } from "../../core/notation.js";
import type { StoredReplay } from "../../run/store/run-file.js";
import type { Script } from "./make-replay.js";
import type { Replay } from "./replay.js";

export function scriptOf(
  { bot, seat, seed, deal, moves, beliefs, moment }: StoredReplay,
  seats: number,
  opponent = "opponent",
): Script {
  const names = seats === 1 ? [bot] : [bot, opponent === bot ? `other ${opponent}` : opponent];
  return {
    seed,
    deal: deal === undefined ? undefined : parseCards(deal),
    moves,
    seat,
    beliefs,
    names: seat === 0 ? names : names.toReversed(),
    searches: (place) => place === moment?.move,
  };
}

export function loggedScript(logged: LoggedGame, player: string, searched?: number): Script {
  const { game, seat } = logged;
  const names = [player, player === "bot" ? "other bot" : "bot"].slice(0, game.seats);
  return {
    seed: 0,
    logged,
    moves: logged.moves.map((move) => game.formatMove(move)),
    seat,
    names: seat === 0 ? names : names.toReversed(),
    searches: (place) => place === searched,
  };
}

/** One frame is much like the last, so gzip leaves a few percent. The page unpacks a replay when it is opened. */
export function packReplay(replay: Replay): string {
  return gzipSync(JSON.stringify(replay)).toString("base64");
}
