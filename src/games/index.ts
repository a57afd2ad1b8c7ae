import type { Kit } from "../core/kit/kit.js";
import { golf4Kit, golf6Kit } from "./golf/kit.js";
import { scatKit } from "./scat/kit.js";
import { scoundrelKit } from "./scoundrel/kit.js";

/** The bundled games. A new one is a folder and a place in this list. */
export const KITS: readonly Kit[] = [scoundrelKit, golf4Kit, golf6Kit, scatKit];

export const GAMES = KITS.map(({ game }) => game);
