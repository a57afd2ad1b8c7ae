import type { AnyGame } from "../core/game.js";
import { golf4, golf6 } from "./golf/index.js";
import { scat } from "./scat/index.js";
import { scoundrel } from "./scoundrel/index.js";

/** The bundled games. A new one is a folder and a place in this list. */
export const GAMES: readonly AnyGame[] = [scoundrel, golf4, golf6, scat];
