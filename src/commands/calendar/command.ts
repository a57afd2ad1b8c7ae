import type { Flat } from "../../stats/estimate.js";
import { defineCommand } from "../define.js";
import type { ResultOf } from "../simulation/analysis.js";
import type { CalendarFindings } from "./analysis.js";
import type { Day } from "./days.js";
import { OPTIONS } from "./options.js";

export type CalendarDay = Flat<Day>;
export type CalendarResult = ResultOf<CalendarFindings>;
export type { CalendarOptions } from "./options.js";

/** Finds a winnable Scoundrel deal for each date, which the player wins at that weekday's rate. */
export const calendar = defineCommand({
  name: "calendar",
  about: "find a winnable Scoundrel deal for each day, at that weekday's win rate",
  options: OPTIONS,
  examples: [
    "calendar --from 2027-01-04 --days 28 --week 0.75,0.7,0.6,0.5,0.4,0.3,0.25 --out daily",
    "calendar --from 2027-01-04 --days 365 --out daily --resume",
    "calendar --from 2027-01-04 --week 50% --player casual:skill=0.7 --rules wear=loose",
  ],
  async run(options, host) {
    const { planCalendar, privateSeed } = await import("./analysis.js");
    const analysis = await planCalendar(options);
    const { presentCalendar } = await import("./present.js");
    const { carryOut } = await import("../simulation/carry-out.js");
    const seed = options.seed ?? privateSeed(options);
    const outcome = await carryOut(analysis, presentCalendar, { ...options, seed }, host);
    return { ...outcome, failure: outcome.result.days.some(({ reached }) => !reached) };
  },
});
