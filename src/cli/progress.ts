// Progress on standard error: a bar on a terminal, and elsewhere a line now and then.
import { formatCount, printable } from "../report/format.js";
import { MOST_GAMES } from "../run/input/numbers.js";
import type { Progress } from "../run/options.js";
import { inform, warn } from "./output.js";

const BAR_WIDTH = 24;
const LINE_MILLISECONDS = 30_000;

interface Display {
  onProgress(progress: Progress): void;
  onWarning(message: string): void;
  stop?(): void;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Gives each step as "1,200 of 4,000, 2 min left". `say` gets the reason for any work, once. */
function follower(say: (reason: string) => void, clock: () => number): (progress: Progress) => string {
  const said = new Set<string>();
  let start = { label: "", total: 0, done: 0, time: 0 };
  return ({ label, done, total, reason }) => {
    if (reason !== undefined && !said.has(reason)) {
      said.add(reason);
      say(reason);
    }
    const time = clock();
    if (label !== start.label || total !== start.total || done < start.done)
      start = { label, total, done, time };
    if (total === MOST_GAMES) return formatCount(done);
    const speed = (1000 * (done - start.done)) / (time - start.time);
    const left = speed > 0 ? `, ${duration((total - done) / speed)} left` : "";
    return `${formatCount(done)} of ${formatCount(total)}${left}`;
  };
}

export async function progressBar(): Promise<Display> {
  const { default: bars } = await import("cli-progress");
  let line = "";
  // A bar that turns wrapping off leaves it off if the run is killed.
  const bar = new bars.SingleBar({
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    format: () => line,
  });
  const aboveBar = (say: typeof inform) => (message: string) => {
    bar.stop();
    say(message);
  };
  const follow = follower(aboveBar(inform), () => performance.now());
  return {
    onProgress(progress) {
      const { label, done, total, status } = progress;
      const filled = Math.round((BAR_WIDTH * done) / total);
      const drawn = total === MOST_GAMES ? "" : `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} `;
      line = `${printable(label)} ${drawn}${follow(progress)} (${status})`;
      if (!bar.isActive) bar.start(1, 0);
    },
    onWarning: aboveBar(warn),
    stop: () => bar.stop(),
  };
}

/** For a pipe or a log. Only work that was not asked for is told of: nobody expects to wait for that. */
export function progressLines(say = inform, clock = () => performance.now()): Display {
  let lastLine = 0;
  const write = (line: string): void => {
    lastLine = clock();
    say(line);
  };
  const follow = follower(write, clock);
  return {
    onProgress(progress) {
      if (progress.reason === undefined) return;
      const step = follow(progress);
      if (clock() - lastLine >= LINE_MILLISECONDS) write(`${printable(progress.label)}: ${step}`);
    },
    onWarning: warn,
  };
}
