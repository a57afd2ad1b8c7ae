// Teaches a copy of the parameters a range of training games, and returns the copy.
import { type Lesson, type Opponent, type Results, SELF, type Trainer } from "../../core/kit/learner.js";
import type { Bot } from "../../core/strategy.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import { gameKey } from "../../run/spec.js";
import { packFloats, unpackFloats } from "./floats.js";
import { findLearner } from "./learners.js";

type LessonSettings = Pick<Lesson, "seed" | "total" | "lessons" | "pace"> & {
  readonly network: string;
  readonly parameters: string;
  /** Places in the plan's bots, after the first, which only names the learner. */
  readonly schedule: readonly (number | typeof SELF)[];
};

/** A trainer, with what its opponents need: the present chunk's runners, and the bot to seat. */
class Classroom {
  runners: GameRunner[] = [];
  seated: Bot | undefined;
  readonly trainer: Trainer;

  constructor(
    readonly key: string,
    schedule: LessonSettings["schedule"],
    create: (opponents: (Opponent | typeof SELF)[]) => Trainer,
  ) {
    // A game's number decides the seats, and an even schedule would always give an opponent the same one.
    const shift = (game: number): number =>
      schedule.length % 2 === 0 ? Math.floor(game / schedule.length) : 0;
    const opponent =
      (place: number): Opponent =>
      (bot, game) => {
        this.seated = bot;
        return this.runners[place].play(0, game + shift(game));
      };
    this.trainer = create(schedule.map((place) => (place === SELF ? SELF : opponent(place))));
  }
}

/** It is taken for a lesson and put back after it, so that a trainer that threw is not used again. */
let kept: Classroom | undefined;

async function run(
  chunk: Chunk<LessonSettings>,
): Promise<{ data: { results: Results; parameters: string } }> {
  const { plan, from, to } = chunk;
  const { network, parameters, schedule, ...lesson } = plan.options;
  const key = JSON.stringify([gameKey(plan.game), network, schedule]);
  const learner = await findLearner(plan.game, network);
  const room =
    kept?.key === key
      ? kept
      : new Classroom(key, schedule, (opponents) => learner.create(plan.game.rules, opponents));
  kept = undefined;
  room.runners = [];
  for (const opponent of plan.bots.slice(1)) {
    const against: Chunk = { ...chunk, onFault: "stop", plan: { ...plan, opponent } };
    room.runners.push(await GameRunner.open(against, () => room.seated as Bot));
  }
  const { trainer } = room;
  trainer.parameters.set(unpackFloats(parameters));
  const results = trainer.teach({ ...lesson, from, to });
  kept = room;
  return { data: { results, parameters: packFloats(trainer.parameters) } };
}

export const job = defineJob({ name: "train/lesson", run });
