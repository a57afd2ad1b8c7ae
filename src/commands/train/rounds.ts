// Trains in rounds. A round's lessons all start from the same parameters and are joined in their order, so the
// result does not depend on which worker taught which.
import { InputError } from "../../core/errors.js";
import { deriveSeed, Random, seedFromText } from "../../core/random.js";
import { Interrupted } from "../../run/batch.js";
import { FaultError } from "../../run/fault.js";
import { loadWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import type { BotSpec } from "../../run/spec.js";
import { type Course, longestLesson, opponentsOf } from "./course.js";
import { packFloats, unpackFloats } from "./floats.js";
import { job } from "./lesson.job.js";
import { startOptimizer, stepOptimizer } from "./optimizer.js";
import { addLesson, flatFrom, packState, readProgress, type TrainingState, unpackState } from "./progress.js";

type Plan = ReturnType<typeof job.plan>;

/** A short run has shorter lessons, since momentum needs many rounds to act. */
const WANTED_ROUNDS = 400;
/** Of the learner's longest lesson. Below this, passing the parameters costs more than the games. */
const SHORTEST_LESSON = 1 / 8;
/** The weights are the mean over this last share of the run. */
const AVERAGED = 0.1;
/** Weights that are already good need smaller steps. */
const PACE_FROM_WEIGHTS = 0.5;

/** Once its curve is flat, a run goes on for this share of its games so far. Its steps then shrink, and their noise with them. */
const SETTLING = 1;

/** Where the run ends, as far as is known, and what share of the first learning rate is left. */
function outlook({ games, stopsWhenFlat }: Course, state: TrainingState): { end: number; pace: number } {
  const flat = (stopsWhenFlat ? flatFrom(state) : undefined) ?? 0;
  const end = flat === 0 ? games : Math.min(games, Math.ceil((1 + SETTLING) * flat));
  return { end, pace: (1 - flat / games) * Math.max(0, (end - state.done) / (end - flat)) };
}

/** Training has streams of its own, so no seed's `bench` meets the deals that the weights learned from. */
function streamOf({ seed, from }: Course, stream: 0 | 1): number {
  return deriveSeed(seedFromText(seed + (from?.hash ?? ""), "train"), stream);
}

export function startingState(course: Course): TrainingState {
  const { learner, from } = course;
  const { rules } = course.game.spec;
  const parameters =
    from === undefined
      ? learner.initialize(rules, new Random(streamOf(course, 0)))
      : learner.import(rules, loadWeights(from));
  return { ...startOptimizer(parameters), done: 0, stretches: [] };
}

function lessonGames({ game, learner, games, lessons }: Course): number {
  const longest = longestLesson(learner, game.spec);
  const wanted = Math.max(games / lessons / WANTED_ROUNDS, longest * SHORTEST_LESSON);
  return Math.ceil(Math.min(longest, wanted));
}

/** The plan of a round that starts from `state`. */
async function planner(course: Course): Promise<(state: TrainingState) => Plan> {
  const { game, learner, games: total, lessons, vs, range = null } = course;
  const continues = course.from !== undefined;
  const { bots, schedule } = await opponentsOf(course);
  const name = learner.bot;
  const own: BotSpec = { label: name, name, version: 0, params: {}, source: { kind: "bundled" } };
  const seed = streamOf(course, 1);
  const cast = { game: game.spec, seed: `train ${seed}`, bots: [own, ...bots], opponent: vs, tries: 1 };
  return (state) => {
    const pace = (continues ? PACE_FROM_WEIGHTS : 1) * outlook(course, state).pace;
    const lesson = { seed, total, lessons, pace, continues };
    return job.plan({
      ...cast,
      options: { lesson, schedule, range, parameters: packFloats(state.parameters) },
    });
  };
}

async function playRound(run: Run, course: Course, plan: Plan, state: TrainingState): Promise<number> {
  const { lessons } = course;
  const games = outlook(course, state).end;
  const size = lessonGames(course);
  const { done } = state;
  const starts = Array.from({ length: lessons }, (_, lesson) => done + lesson * size).filter(
    (from) => from < games,
  );
  const endOf = (from: number): number => Math.min(games, from + size);
  const taught = await Promise.all(
    starts.map((from) => run.once({ plan, unlisted: true }, from, endOf(from))),
  );
  const fatal = taught.find((result) => result.fatal)?.fatal;
  if (fatal !== undefined) throw Object.assign(new FaultError(fatal), { part: 0 });
  for (const [lesson, from] of starts.entries())
    addLesson(state, endOf(from), course.games, taught[lesson].data.results);
  const round = state.done - done;
  const averaged = state.done - Math.floor((1 - AVERAGED) * games);
  const copies = taught.map(({ data }) => unpackFloats(data.parameters));
  stepOptimizer(state, copies, 1 - 1 / lessons, round / Math.max(round, averaged));
  return Math.max(...taught.map(({ milliseconds }) => milliseconds));
}

/** A checkpoint of an earlier release may be for a narrower network. */
function widened(state: TrainingState, { learner, games }: Course): TrainingState {
  const parameters = state.done > games ? undefined : learner.widen(state.parameters);
  if (parameters === undefined)
    throw new InputError("the checkpoint belongs to another run. Start again with --force.");
  return state.velocity.length === parameters.length ? state : { ...state, ...startOptimizer(parameters) };
}

/** Trains on from where the checkpoint has `key`, to the end or until the run is interrupted. */
export async function trainInRounds(
  run: Run,
  course: Course,
  key: string,
  label: string,
): Promise<TrainingState> {
  const stored = unpackState(run.carried(key)) ?? readProgress(run.folder);
  const state = stored === undefined ? startingState(course) : widened(stored, course);
  const planOf = await planner(course);
  try {
    while (state.done < outlook(course, state).end) {
      const milliseconds = await playRound(run, course, planOf(state), state);
      const progress = { label, done: state.done, total: outlook(course, state).end };
      run.carry(key, packState(state), progress, milliseconds);
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    run.partial = true;
  }
  return state;
}
