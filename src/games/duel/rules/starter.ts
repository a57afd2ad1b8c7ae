// Who starts the next round.
import { NOBODY } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import { choice } from "../../../core/settings.js";

export const starter = choice({
  options: ["alternate", "first", "loser", "winner"],
  default: "alternate",
  about: "who starts a later round: the next seat, the first, or the loser or winner of the round before",
});

export type StartRule = (typeof starter)["default"];

/** The one player whose points, times `sign`, are the highest, or `NOBODY` if several tie. */
function aloneAtTheTop(points: ArrayLike<number>, sign: number): Seat {
  let top = 0;
  let isAlone = true;
  for (let player = 1; player < points.length; player++) {
    const lead = sign * (points[player] - points[top]);
    if (lead > 0) top = player;
    if (lead >= 0) isAlone = lead > 0;
  }
  return isAlone ? top : NOBODY;
}

/** `points` are what each player of a round took, in seat order. `started` and the result are places in that list. */
export function starterAfter(rule: StartRule, started: number, points: ArrayLike<number>): number {
  if (rule === "first") return 0;
  const named = rule === "alternate" ? NOBODY : aloneAtTheTop(points, rule === "loser" ? 1 : -1);
  if (named !== NOBODY) return named;
  return started + 1 === points.length ? 0 : started + 1;
}
