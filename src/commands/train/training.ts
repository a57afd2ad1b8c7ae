// Plays a training run's lessons on threads that share the parameters.
import { Piscina } from "piscina";
import { InputError } from "../../core/errors.js";
import type { Lesson, Results } from "../../core/kit/learner.js";
import { deriveSeed, Random, seedFromText } from "../../core/random.js";
import type { RunOptions } from "../../run/options.js";
import { packagePath } from "../../run/package.js";
import type { RunFolder } from "../../run/store/folder.js";
import { readTraining, serializeTraining, TRAINING_FILE, type TrainingState } from "./checkpoint.js";
import type { TrainingPlan } from "./plan.js";
import type { TrainingThreadData } from "./worker.js";

const CHECKPOINT_MILLISECONDS = 10_000;

type Hooks = Pick<RunOptions, "signal" | "onProgress">;

/** Training has streams of its own, so no seed's `bench` meets the deals that the weights learned from. */
function streamOf(plan: TrainingPlan, stream: 0 | 1): number {
  return deriveSeed(seedFromText(plan.seed, "train"), stream);
}

function startingState(plan: TrainingPlan, folder: RunFolder | undefined): TrainingState {
  const untrained = plan.learner.initialize(plan.game.spec.rules, new Random(streamOf(plan, 0)));
  const stored = folder?.resumed && folder.has(TRAINING_FILE) ? folder.pathOf(TRAINING_FILE) : undefined;
  const { progress, parameters } =
    stored === undefined
      ? { progress: { done: 0, seconds: 0, workers: 0, stretches: [] }, parameters: untrained }
      : readTraining(stored);
  if (parameters.length !== untrained.length || progress.done > plan.games) {
    throw new InputError(`${stored} belongs to another run. Start again with --force.`);
  }
  const shared = new Float32Array(new SharedArrayBuffer(parameters.byteLength));
  shared.set(parameters);
  return { progress, parameters: shared };
}

class Training {
  private readonly pool: Piscina<Lesson, Results>;
  /** The first game that no thread has been given. */
  private next: number;

  constructor(
    private readonly plan: TrainingPlan,
    private readonly state: TrainingState,
    private readonly hooks: Hooks,
  ) {
    const { game, learner, workers } = plan;
    const { name, rules } = game.spec;
    const workerData: TrainingThreadData = {
      game: name,
      bot: learner.bot,
      rules,
      parameters: state.parameters,
      threads: workers,
    };
    const filename = packagePath("dist/src/analysis/train/worker.js");
    this.pool = new Piscina({ filename, workerData, minThreads: workers, maxThreads: workers, execArgv: [] });
    this.next = state.progress.done;
    state.progress.workers = Math.max(state.progress.workers, workers);
  }

  get goesOn(): boolean {
    return this.next < this.plan.games && !this.hooks.signal?.aborted;
  }

  /** Ends with every thread at rest, so that the parameters hold exactly the games counted as done. */
  async playUntilCheckpoint(): Promise<void> {
    const start = performance.now();
    const serve = async (): Promise<void> => {
      while (this.goesOn && performance.now() - start < CHECKPOINT_MILLISECONDS) await this.playLesson();
    };
    const served = await Promise.allSettled(Array.from({ length: this.plan.workers }, serve));
    for (const thread of served) if (thread.status === "rejected") throw thread.reason;
    this.state.progress.seconds += (performance.now() - start) / 1000;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async playLesson(): Promise<void> {
    const { plan } = this;
    const { progress } = this.state;
    const from = this.next;
    const to = Math.min(plan.games, from + plan.learner.lessonGames);
    this.next = to;
    const index = Math.floor(from / plan.stretchGames);
    progress.stretches[index] ??= { games: 0, wins: 0, draws: 0 };
    const results = await this.pool.run({ seed: streamOf(plan, 1), from, to, total: plan.games });
    const stretch = progress.stretches[index];
    stretch.games += results.games;
    stretch.wins += results.wins;
    stretch.draws += results.draws;
    progress.done += to - from;

    const rate =
      stretch.games === 0
        ? ""
        : `, winning ${Math.round((100 * (stretch.wins + stretch.draws / 2)) / stretch.games)}%`;
    const status = `${plan.workers} ${plan.workers === 1 ? "worker" : "workers"}${rate}`;
    this.hooks.onProgress?.({ label: "training", done: progress.done, total: plan.games, status });
  }
}

/** Trains to the end or until the signal, going on from the folder's checkpoint if it is being resumed. */
export async function runTraining(
  plan: TrainingPlan,
  folder: RunFolder | undefined,
  hooks: Hooks,
): Promise<TrainingState> {
  const state = startingState(plan, folder);
  if (state.progress.done === plan.games) return state;
  const training = new Training(plan, state, hooks);
  try {
    while (training.goesOn) {
      await training.playUntilCheckpoint();
      folder?.write(TRAINING_FILE, serializeTraining(state));
    }
  } finally {
    await training.close();
  }
  return state;
}
