import type { Hosting } from "../../../core/kit/embed.js";
import { HostedDuel } from "../../duel/embed/hosted-duel.js";
import { loggedScat } from "../logs.js";
import { scat } from "../rules/game.js";

export const scatHosting: Hosting<typeof scat> = {
  open: (rules, bot) => new HostedDuel(loggedScat(rules), scat.hands, bot),
};
