// Teaches a copy of the parameters a range of training games, and returns the copy.
import { type Learner, type Lesson, type Opponent, type Results, SELF } from "../../core/kit/learner.js";
import { deriveSeed } from "../../core/random.js";
import type { RuleRange } from "../../core/rule-range.js";
import { seatsOf } from "../../core/seats.js";
import type { Bot } from "../../core/strategy.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob } from "../../run/jobs/job.js";
import { loadGame } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import type { GameSpec } from "../../run/spec.js";
import { packFloats, unpackFloats } from "./floats.js";
import { findLearner } from "./learners.js";
import { Mixes, USUAL_SHARE } from "./mixes.js";

type LessonSettings = {
  readonly lesson: Required<Omit<Lesson, "from" | "to" | "whole">>;
  readonly parameters: string;
  /** Places in the plan's bots, after the first, which only names the learner. */
  readonly schedule: readonly (number | typeof SELF)[];
  /** The rules to draw mixes from, if any. */
  readonly range: RuleRange | null;
};

const MIXES_A_LESSON = 10;
/** No training game has this number, so the mixes have a stream of their own. */
const MIX_STREAM = 0x7fff_ffff;

/** Games in a row under one set of rules. */
interface Stint {
  readonly game: GameSpec;
  readonly from: number;
  readonly to: number;
}

async function stintsOf({ plan, from, to }: Chunk<LessonSettings>, learner: Learner): Promise<Stint[]> {
  const { range, lesson } = plan.options;
  if (range === null) return [{ game: plan.game, from, to }];
  const mixes = new Mixes(
    await loadGame(plan.game),
    plan.game,
    learner,
    range,
    deriveSeed(lesson.seed, MIX_STREAM),
  );
  const length = learner.mixGames ?? Math.ceil(learner.lessonGames / MIXES_A_LESSON);
  const stints: Stint[] = [];
  for (let mix = Math.floor(from / length); mix * length < to; mix++) {
    const games = { from: Math.max(from, mix * length), to: Math.min(to, (mix + 1) * length) };
    stints.push({ game: mixes.at(mix, learner.usualShare ?? USUAL_SHARE), ...games });
  }
  return stints;
}

async function opponentsUnder(
  game: GameSpec,
  chunk: Chunk<LessonSettings>,
): Promise<(Opponent | typeof SELF)[]> {
  const { plan } = chunk;
  const { schedule } = plan.options;
  const seats = seatsOf(await loadGame(game), game.rules);
  let seated: Bot;
  const runners: GameRunner[] = [];
  for (const opponent of plan.bots.slice(1)) {
    const against: Chunk = { ...chunk, onFault: "stop", plan: { ...plan, game, opponent } };
    runners.push(await GameRunner.open(against, () => seated));
  }
  return schedule.map((place) =>
    place === SELF
      ? SELF
      : (bot, number) => {
          seated = bot;
          // A game's number decides its seats, so an opponent's next game must move them on by one.
          const turn = Math.floor(number / schedule.length);
          return runners[place].play(0, number * seats + (turn % seats));
        },
  );
}

async function run(
  chunk: Chunk<LessonSettings>,
): Promise<{ data: { results: Results; parameters: string } }> {
  const { game: usual, options } = chunk.plan;
  const learner = await findLearner(usual);
  const stints = [];
  for (const stint of await stintsOf(chunk, learner))
    stints.push({ ...stint, opponents: await opponentsUnder(stint.game, chunk) });
  // Trainers may share their parameters' memory, so nothing from here on may wait.
  let parameters = unpackFloats(options.parameters);
  const results = { games: 0, wins: 0, draws: 0 };
  for (const { game, opponents, from, to } of stints) {
    const trainer = learner.create(game.rules, opponents);
    if (trainer.parameters !== parameters) trainer.parameters.set(parameters);
    parameters = trainer.parameters;
    const taught = trainer.teach({ ...options.lesson, from, to, whole: chunk });
    // A win rate over mixes would mostly show which were drawn.
    if (game === usual) for (const key of ["games", "wins", "draws"] as const) results[key] += taught[key];
  }
  return { data: { results, parameters: packFloats(parameters) } };
}

export const job = defineJob({ name: "train/lesson", run });
