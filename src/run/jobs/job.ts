// A job is a typed piece of work: a plan and a range of game numbers go in, and a tally, rows and data come out.

import { emptyTally, type Tally } from "../../stats/tally.js";
import { type Fault, FaultError, RunError } from "../fault.js";
import type { Chunk, ChunkResult, JobOptions, Plan } from "../plan.js";
import { type Cell, csvLines } from "../store/csv.js";
import { addIncidents } from "./incidents.js";

type CsvRow = Readonly<Record<string, Cell>>;

export interface JobResult<Counts extends Tally = Tally, Data = undefined, Row extends CsvRow = never> {
  readonly tally?: Counts;
  /** In game order. A job that cannot spare an object for each row gives the lines of CSV. */
  readonly rows?: readonly Row[] | string;
  readonly faults?: readonly Fault[];
  /** What whole numbers cannot hold. It travels and is stored as JSON. */
  readonly data?: Data;
}

interface JobDefinition<Options extends JobOptions, Counts extends Tally, Data, Row extends CsvRow> {
  /** `solve/solve` is commands/solve/solve.job.ts, and `play` is play.job.ts in this folder. Each exports `job`. */
  readonly name: string;
  run(chunk: Chunk<Options>): Promise<JobResult<Counts, Data, Row>>;
  columns?(plan: Plan<Options>): readonly (keyof NoInfer<Row> & string)[];
  /**
   * Joins the data of some games to that of the next, and may change `earlier`. A batch needs it. The result must
   * not depend on where chunks were cut, so keep to whole numbers and choices, or add floats up a unit at a time.
   */
  merge?(earlier: NoInfer<Data>, later: NoInfer<Data>): NoInfer<Data>;
}

export interface Job<Options extends JobOptions = JobOptions, Counts extends Tally = Tally, Data = unknown> {
  /** A plan for this job, by default with no bots and one game to a deal. Its results have the job's types. */
  plan(
    fields: Pick<Plan<Options>, "game" | "seed" | "options"> & Partial<Plan<Options>>,
  ): Plan<Options, { tally: Counts; data: Data }>;
  columns(plan: Plan<Options>): readonly string[];
  run(chunk: Chunk<Options>): Promise<Pick<ChunkResult, "tally" | "rows" | "faults" | "data">>;
  merge(earlier: Data, later: Data): Data;
}

export function defineJob<
  Options extends JobOptions,
  Counts extends Tally = Tally,
  Data = undefined,
  Row extends CsvRow = CsvRow,
>({
  name,
  run,
  columns = () => [],
  merge,
}: JobDefinition<Options, Counts, Data, Row>): Job<Options, Counts, Data> {
  return {
    plan: (fields) => ({ bots: [], tries: 1, ...fields, job: name }),
    columns,
    async run(chunk) {
      const { tally = emptyTally(), rows = "", faults = [], data } = await run(chunk);
      const names = columns(chunk.plan);
      return {
        tally,
        rows:
          typeof rows === "string" ? rows : csvLines(rows.map((row) => names.map((column) => row[column]))),
        faults,
        // So that it is the same from a thread as from a queue or a checkpoint.
        data: data === undefined ? undefined : JSON.parse(JSON.stringify(data)),
      };
    },
    merge(earlier, later) {
      if (merge === undefined)
        throw new Error(`the job ${name} needs \`merge\` to return data from a batch.`);
      return merge(earlier, later);
    },
  };
}

/** A job is found by its name alone, so a worker loads only what it runs, and no list of jobs is kept. */
export async function loadJob(name: string): Promise<Job> {
  const [, folder, file] = /^(?:([a-z-]+)\/)?([a-z-]+)$/.exec(name) ?? [];
  if (file === undefined) throw new RunError(`there is no job ${JSON.stringify(name)}.`);
  const pathOfJob = `../../${folder === undefined ? "run/jobs" : `commands/${folder}`}/${file}.job.js`;
  const module: { job: Job } = await import(/* @vite-ignore */ pathOfJob);
  return module.job;
}

/** Does one chunk in this thread. Every executor ends here. */
export async function runChunk(chunk: Chunk): Promise<ChunkResult> {
  const job = await loadJob(chunk.plan.job);
  const started = performance.now();
  try {
    const counts = { played: 0, cut: 0 };
    const result = await job.run({ ...chunk, counts });
    addIncidents(result.tally, counts, result.faults);
    return { ...result, milliseconds: performance.now() - started };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { tally: emptyTally(), rows: "", faults: [], fatal: error.fault, milliseconds: 0 };
  }
}
