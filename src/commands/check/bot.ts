// A bot's checks. A sample of games is played three times, each in a fresh worker: twice in order, which must
// give the same moves, and once backwards, which gives other moves only if one game bears on the next.
import { type Fault, FaultError } from "../../run/fault.js";
import { placeInBundle } from "../../run/load/module.js";
import type { BotSpec } from "../../run/spec.js";
import { adviceFor, kindOf } from "./advice.js";
import { type Audit, job as auditing } from "./audit.job.js";
import type { Finding } from "./finding.js";
import type { Inspector } from "./inspector.js";
import type { Stage } from "./stages.js";

const SAMPLED_ONE_IN = 5;
/** A stage of one game would be the same backwards. */
const FEWEST_SAMPLED = 2;

const LEGAL = "legal moves";
const REPEATS = "same moves for the same seed";
const STATELESS = "nothing carried between games";
const TIMELY = "time for a move";
const NO_MATH_RANDOM = "no Math.random";

/** The command that plays a stage's first `games` again. */
export type Reproducer = (stage: Stage, games: number) => string;

interface Stretch {
  readonly stage: Stage;
  readonly from: number;
  readonly to: number;
}

interface Pass {
  /** One for each stretch, up to the fault. */
  readonly audits: Audit[];
  readonly failure?: { readonly stage: Stage; readonly fault: Fault };
}

function gamesIn(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { from, to }) => sum + to - from, 0);
}

function play(
  inspector: Inspector,
  bot: BotSpec,
  stretches: readonly Stretch[],
  label: string,
  backwards = false,
): Promise<Pass> {
  return inspector.withFreshWorker(label, gamesIn(stretches), async (send) => {
    const audits: Audit[] = [];
    for (const { stage, from, to } of backwards ? stretches.toReversed() : stretches) {
      const { game, opponent, seats } = stage;
      const options = { backwards, keepMoves: from === 0 };
      const { seed } = inspector.settings;
      const plan = auditing.plan({ game, seed, bots: [bot], opponent, tries: seats, options });
      const { data, fatal } = await send(plan, from, to);
      if (fatal?.culprit === "bot") return { audits, failure: { stage, fault: fatal } };
      if (fatal !== undefined) throw new FaultError(fatal);
      audits.push(data);
    }
    return { audits: backwards ? audits.reverse() : audits };
  });
}

function placeOfMove({ rules, opponent }: Stage, game: number, move: number): string {
  return `under ${rules}${opponent ? ` against ${opponent.label}` : ""}, game ${game}, move ${move}`;
}

function describeFailure({ stage, fault }: NonNullable<Pass["failure"]>): string {
  return `${placeOfMove(stage, fault.game, fault.move)}: it ${fault.reason}. Position: ${fault.position}`;
}

/** The first thing that `again` did otherwise than `first`. */
function differenceBetween(first: Pass, again: Pass, stages: readonly Stage[]): string | undefined {
  if (again.failure !== undefined)
    return `it had a fault that it did not have before, ${describeFailure(again.failure)}`;
  for (const [index, stage] of stages.entries()) {
    for (const [game, moves] of first.audits[index].games.entries()) {
      const others = again.audits[index].games[game];
      const move = moves.findIndex((name, place) => name !== others[place]);
      if (move >= 0)
        return `it played ${others[move]} for ${moves[move]}, ${placeOfMove(stage, game + 1, move + 1)}.`;
    }
  }
  return undefined;
}

function milliseconds(time: number): string {
  return `${Number(time.toPrecision(2))} ms`;
}

function timing({ audits }: Pass, limit: number): string {
  const moves = audits.reduce((sum, audit) => sum + audit.timedMoves, 0);
  if (moves === 0) return `within the limit of ${limit} s.`;
  const mean = audits.reduce((sum, audit) => sum + audit.milliseconds, 0) / moves;
  const slowest = Math.max(...audits.map((audit) => audit.slowest));
  return `${milliseconds(mean)} on average and ${milliseconds(slowest)} at most, with a limit of ${limit} s.`;
}

/** A call that was never reached is looked for too: a longer run would reach it. */
function findMathRandom(bot: BotSpec, { audits }: Pass): Finding[] {
  if (bot.source.kind === "program") return [];
  const written = bot.source.kind === "file" ? placeInBundle(bot.source, /\bMath\.random\(/g) : undefined;
  const place = written ?? audits.at(-1)?.mathRandom;
  if (place === undefined) return [{ name: NO_MATH_RANDOM, status: "passed" }];
  const detail = `${place} calls it, so no game can be played again.`;
  return [{ name: NO_MATH_RANDOM, status: "failed", detail, fix: adviceFor(bot).chance }];
}

function skipped(name: string, cause: string): Finding {
  return { name, status: "skipped", detail: `first mend "${cause}".` };
}

async function checkRepeats(
  inspector: Inspector,
  bot: BotSpec,
  sample: readonly Stretch[],
  first: Pass,
): Promise<Finding[]> {
  const advice = adviceFor(bot);
  const stages = sample.map(({ stage }) => stage);
  const judge = async (name: string, how: string, fix: string, backwards: boolean): Promise<Finding> => {
    const difference = differenceBetween(first, await play(inspector, bot, sample, name, backwards), stages);
    if (difference === undefined)
      return { name, status: "passed", detail: `${gamesIn(sample)} games, ${how}.` };
    return { name, status: "failed", detail: `with the games ${how}, ${difference}`, fix };
  };
  const repeats = await judge(REPEATS, "played again", advice.chance, false);
  if (repeats.status === "failed") return [repeats, skipped(STATELESS, REPEATS)];
  return [repeats, await judge(STATELESS, "played in the opposite order", advice.state, true)];
}

export async function checkBot(
  inspector: Inspector,
  bot: BotSpec,
  stages: readonly Stage[],
  reproduce: Reproducer,
): Promise<Finding[]> {
  const sample = stages.map((stage) => ({
    stage,
    from: 0,
    to: Math.max(FEWEST_SAMPLED, Math.ceil(stage.games / SAMPLED_ONE_IN)),
  }));
  const rest = sample
    .map(({ stage, to }) => ({ stage, from: to, to: stage.games }))
    .filter(({ from, to }) => from < to);
  const all = [...sample, ...rest];
  const first = await play(inspector, bot, all, LEGAL);
  const mathRandom = findMathRandom(bot, first);

  if (first.failure !== undefined) {
    const { stage, fault } = first.failure;
    const kind = kindOf(fault);
    const failed: Finding = {
      name: kind === "slow" ? TIMELY : LEGAL,
      status: "failed",
      detail: describeFailure(first.failure),
      fix: adviceFor(bot)[kind],
      command: reproduce(stage, Math.ceil(fault.game / stage.seats) * stage.seats),
    };
    const names = [LEGAL, REPEATS, STATELESS, TIMELY];
    return [
      ...names.map((name) => (name === failed.name ? failed : skipped(name, failed.name))),
      ...mathRandom,
    ];
  }
  const ruleSets = new Set(stages.map(({ rules }) => rules)).size;
  const under = ruleSets === 1 ? stages[0].rules : `${ruleSets} sets of rules`;
  return [
    { name: LEGAL, status: "passed", detail: `${gamesIn(all)} games under ${under}.` },
    ...(await checkRepeats(inspector, bot, sample, first)),
    { name: TIMELY, status: "passed", detail: timing(first, inspector.settings.moveTimeout) },
    ...mathRandom,
  ];
}
