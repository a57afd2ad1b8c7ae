// `calendar`: a deal for each date, at its weekday's win rate.
import { randomBytes } from "node:crypto";
import { z } from "zod";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { holdsRun, readRunFile } from "../../run/store/run-file.js";
import { type FindingsOf, solvableGame } from "../deals/deal-source.js";
import { findDays } from "./days.js";
import type { CalendarRequest } from "./options.js";
import { datesFrom, gapsIn, readWeek } from "./week.js";

export const CALENDAR_FILES = {
  csv: "calendar.csv",
  json: "calendar.json",
  weekdays: "weekdays.csv",
} as const;

/** Divided by the square of the tolerance, a day's fresh tries. Their interval then reaches about as far as it. */
const FRESH_TRIES = 0.9;
const SEED_BYTES = 16;
/** What results say in place of the seed, unless the calendar has no folder to keep it in. */
const PRIVATE_SEED = "(private, in run.json)";

export type CalendarFindings = FindingsOf<typeof planCalendar>;

/** Anyone who knows a calendar's seed can work out the deals to come, so it has no fixed default. */
export function privateSeed({ resume, out }: CalendarRequest): string {
  return resume && out !== undefined && holdsRun(out)
    ? readRunFile(out).seed
    : randomBytes(SEED_BYTES).toString("hex");
}

const storedDays = z.object({ days: z.array(z.object({ date: z.iso.date() })) });

/** A resumed calendar keeps the days that it had. */
function withEarlierDates(run: Run, dates: readonly string[]): string[] {
  const earlier = storedDays.safeParse(run.folder?.stored?.results).data?.days ?? [];
  return [...new Set([...earlier.map(({ date }) => date), ...dates])].sort();
}

export async function planCalendar(options: CalendarRequest) {
  const asked = datesFrom(options.from, options.days);
  const [week, { tolerance }] = [readWeek(options.week), options];
  const game = await solvableGame("calendar", options);
  const player = await resolveBot(options.player, game.spec, options.allowCode);
  const order = { week, tolerance, tries: Math.round(FRESH_TRIES / (tolerance * tolerance)) };

  return {
    command: "calendar",
    game,
    bots: [player],
    // The dates are not among them, so that a calendar can be extended either way.
    settings: { week, tolerance },
    files: Object.values(CALENDAR_FILES),
    async execute(run: Run) {
      const dates = withEarlierDates(run, asked);
      const found = await findDays(run, { game: game.spec, seed: run.seed, player }, dates, order);
      for (const { from, count } of gapsIn(dates))
        run.note(
          `The calendar has no deal for ${count === 1 ? from : `${count} days from ${from}`}. Add --from ${from} --days ${count} --resume.`,
        );
      return { seed: run.hasFolder ? PRIVATE_SEED : run.seed, player: player.label, ...order, ...found };
    },
  };
}
