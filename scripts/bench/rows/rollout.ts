import { median } from "simple-statistics";
import { bench } from "../../../src/index.js";
import { type Row, rounded } from "../row.js";
import { timed } from "../works.js";

const MATCHES = 12;
const REPEATS = 3;
const FLOOR = 2;

/** Its floor is what a person will wait for, so it is a rate, and no ratio to the deal-only loop. */
function rolloutRow(game: string): Row {
  return {
    name: `${game}-rollout`,
    async measure(settings) {
      const rates: number[] = [];
      for (let repeat = 0; repeat < (settings.repeats ?? REPEATS); repeat++) {
        const { count, seconds } = await timed(settings, async () => {
          const result = await bench({
            game,
            bots: ["rollout"],
            games: MATCHES,
            seed: `speed ${repeat}`,
            workers: 1,
          });
          return { count: MATCHES, seconds: result.seconds };
        });
        rates.push(count / seconds);
      }
      const range = [Math.min(...rates), Math.max(...rates)] as const;
      const what = `${game} rollout, matches a second on one core`;
      return [
        { what, value: median(rates), range, format: rounded, atLeast: FLOOR, detail: "against greedy" },
      ];
    },
  };
}

export const rows: Row[] = ["golf4", "golf6", "scat"].map(rolloutRow);
