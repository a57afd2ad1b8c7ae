import { ratioRow, TRIAL, type Work } from "../ratio.js";
import { type Row, times } from "../row.js";
import { benchWork } from "../works.js";

const LEAST_SECONDS = 10;
const MARGIN = 1.1;

/** A run of ten seconds or more, always by the clock: two workers use no less CPU than one. */
function longRun(workers: number): Work {
  const work = benchWork("golf4", "greedy", {
    workers,
    seconds: LEAST_SECONDS * MARGIN,
    firstSize: workers * 150_000,
  });
  return {
    ...work,
    async run(size, seed) {
      const run = await work.run(size, seed, { cpu: false });
      if (seed === TRIAL || run.seconds >= LEAST_SECONDS) return run;
      return this.run(Math.ceil((size * work.seconds) / run.seconds), seed, { cpu: false });
    },
  };
}

export const rows: Row[] = [
  ratioRow({
    name: "two-workers",
    what: "two workers against one (golf4 greedy)",
    work: longRun(2),
    against: longRun(1),
    atLeast: 1.7,
    format: times,
  }),
];
