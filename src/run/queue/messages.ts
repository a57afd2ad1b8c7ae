// What coordinators and workers say to each other. All of it is checked on arrival, and a spec that has been
// through its schema cannot run code.
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { sha256 } from "../hash.js";
import { packagePath, VERSION } from "../package.js";
import type { Chunk } from "../plan.js";
import { faultSchema, gameSpecSchema, PLAYERS, tallySchema, weightsSpecSchema } from "../store/schemas.js";

/** The code that decides what a chunk returns. */
const DECIDING =
  /^(strategies\/|src\/(commands\/|core\/|games\/|ai\/|stats\/|run\/(jobs\/|load\/|program\/|deals\/schedule|store\/csv))).*\.js$/;

/** The version, and a digest of the engine's code: two builds of one version can still differ. */
export function engineName(): string {
  const files = readdirSync(packagePath("dist"), { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll("\\", "/"),
  );
  const code = files
    .filter((file) => DECIDING.test(file))
    .sort()
    .map((file) => readFileSync(packagePath("dist", file), "utf8"));
  return `${VERSION}+${sha256(code.join("").replaceAll("\r", "")).slice(0, 8)}`;
}

/** What a worker must have, and allow, to serve a run. */
export const needsSchema = z.object({
  engine: z.string(),
  /** The users' files and programs that it runs. */
  code: z.array(z.string()),
  weights: z.array(weightsSpecSchema),
});
export type Needs = z.infer<typeof needsSchema>;

export const presenceSchema = z.object({
  name: z.string(),
  threads: z.int().min(1),
  /** Rises for as long as the worker lives. Clocks on different machines are never compared. */
  beat: z.int(),
  refusal: z.string().optional(),
});
export type Presence = z.infer<typeof presenceSchema>;

/** What is left of a plan's game and players without their code. */
export const castSchema = z.object({ game: gameSpecSchema, ...PLAYERS });

export const chunkSchema: z.ZodType<Chunk> = z.object({
  plan: castSchema.extend({
    job: z.string(),
    seed: z.string(),
    tries: z.int().min(1),
    options: z.record(z.string(), z.json()),
  }),
  from: z.int(),
  to: z.int(),
  deals: z.array(z.array(z.int())).optional(),
  items: z.array(z.json()).optional(),
  onFault: z.enum(["stop", "forfeit"]),
  moveTimeout: z.number(),
});

export const bundleSchema = z.object({ code: z.string(), sourceMap: z.string() });

const resultSchema = z.object({
  tally: tallySchema,
  rows: z.string(),
  data: z.unknown().optional(),
  faults: z.array(faultSchema),
  fatal: faultSchema.optional(),
  milliseconds: z.number(),
});

export const answerSchema = z.union([
  z.object({ id: z.string(), result: resultSchema }),
  z.object({ id: z.string(), error: z.string().default("a worker's answer could not be read.") }),
]);

/** The message, or undefined if it is not one. */
export function readMessage<Shape>(schema: z.ZodType<Shape>, text: string | null): Shape | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}
