import type { Hosting } from "../../../core/kit/embed.js";
import { hostingOf } from "../../duel/embed/hosted-duel.js";
import { golfLogs } from "../logs.js";
import type { GolfGame } from "../rules/game.js";

export function golfHosting(game: GolfGame): Hosting<GolfGame> {
  return hostingOf(golfLogs(game));
}
