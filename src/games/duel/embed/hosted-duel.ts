import type { Hosting } from "../../../core/kit/embed.js";
import type { HostedMatch, LogsPart } from "../../../core/kit/logs.js";

export function hostingOf(part: LogsPart): Hosting {
  return {
    open(rules, bot) {
      const match = part.host?.(rules, bot) as HostedMatch;
      return {
        tell: (event) => match.tell([event]),
        choose: () => match.choose(),
        get totals() {
          return { bot: match.totals[1], player: match.totals[0] };
        },
        get over() {
          return match.over;
        },
      };
    },
  };
}
