import type { Hosting } from "../../../core/kit/embed.js";
import { HostedDuel } from "../../duel/embed/hosted-duel.js";
import { loggedGolf } from "../logs.js";
import type { GolfGame } from "../rules/game.js";

export function golfHosting(game: GolfGame): Hosting<GolfGame> {
  return { open: (rules, bot) => new HostedDuel(loggedGolf(game, rules), game.hands, bot) };
}
