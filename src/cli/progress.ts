import bars from "cli-progress";
import { formatCount, printable } from "../report/format.js";
import { MOST_GAMES } from "../run/input/numbers.js";
import type { Progress } from "../run/options.js";
import { warn } from "./output.js";

const BAR_WIDTH = 24;

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar on standard error, which must be a terminal. */
export function progressDisplay() {
  let line = "";
  let start = { label: "", total: 0, done: 0, time: 0 };
  // A bar that turns wrapping off leaves it off if the run is killed.
  const bar = new bars.SingleBar({
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    format: () => line,
  });
  return {
    onProgress({ label, done, total, status }: Progress) {
      const now = performance.now();
      if (label !== start.label || total !== start.total || done < start.done)
        start = { label, total, done, time: now };
      const speed = (1000 * (done - start.done)) / (now - start.time);
      const filled = Math.round((BAR_WIDTH * done) / total);
      const left = speed > 0 ? `, ${duration((total - done) / speed)} left` : "";
      const count =
        total === MOST_GAMES
          ? formatCount(done)
          : `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${formatCount(done)} of ${formatCount(total)}${left}`;
      line = `${printable(label)} ${count} (${status})`;
      if (!bar.isActive) bar.start(1, 0);
    },
    onWarning(message: string) {
      bar.stop();
      warn(message);
    },
    stop: () => bar.stop(),
  };
}
