// The worst examples of each leak: in words, and as the games that a run keeps for the report's page.
import { formatFigure } from "../../report/figure.js";
import { logTexts } from "../../run/logs/files.js";
import type { Run } from "../../run/run.js";
import type { ReviewedPlayer } from "./findings.js";
import type { Example, Origin, PlayerTally } from "./tally.js";

const MOST_REPLAYS = 30;

export type Member = { readonly review: ReviewedPlayer; readonly tally: PlayerTally };

export function originOf({ source, fromLog, game }: Origin): string {
  return fromLog ? `game ${game} in ${source}` : (source ?? `game ${game}`);
}

/** `"KS" in place of "flee" cut the chance from 99% to 0%`. */
export function describeExample({ played, better, playedChance, betterChance }: Example): string {
  const [from, to] = [betterChance, playedChance].map((chance) => formatFigure("rate", chance));
  return `"${played}" in place of "${better}" cut the chance from ${from} to ${to}`;
}

/** A tally holds only where its examples' logs are, since they are large. */
function fetchLogs({ replays }: Run): void {
  for (const file of new Set(replays.flatMap(({ log }) => log?.file ?? []))) {
    const wanted = replays.filter(({ log }) => log?.file === file);
    const last = Math.max(...wanted.map(({ game }) => game));
    for (const { number, text } of logTexts(file)) {
      for (const replay of wanted) if (replay.game === number) replay.log = { file, text };
      if (number === last) break;
    }
  }
}

/** Keeps the games with the worst examples of each leak, to be opened at that move. A run's are all of its `main` group. */
export function keepExamples(run: Run, members: readonly Member[], main: number): void {
  for (const { review, tally } of run.hasFolder ? members : []) {
    const inOrder = review.leaks.flatMap(({ kind }) => tally.examples.filter((kept) => kept.kind === kind));
    for (const { kind, group, example, replay } of inOrder) {
      if (replay === undefined || group !== main || run.replays.length === MOST_REPLAYS) continue;
      const moment = { move: example.move - 1, about: `${describeExample(example)}.` };
      const log = example.fromLog && { file: example.source ?? "", text: "" };
      run.replays.push({ ...replay, log, bot: review.name, kind, moment });
    }
  }
  fetchLogs(run);
}
