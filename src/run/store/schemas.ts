// The shapes of specs and tallies in stored files. Zod drops the fields that are not named here, among them
// all that would let a spec run code.
import { z } from "zod";
import type { Tally } from "../../stats/tally.js";
import type { Fault } from "../fault.js";
import type { BotSpec, GameSpec, Source, WeightsSpec } from "../spec.js";

export const settingValuesSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

export const sourceSchema: z.ZodType<Source> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("bundled") }),
  z.object({ kind: z.literal("file"), path: z.string(), hash: z.string() }),
  z.object({ kind: z.literal("program"), command: z.string(), hash: z.string() }),
  z.object({ kind: z.literal("object"), hash: z.string() }),
]);

export const gameSpecSchema: z.ZodType<GameSpec> = z.object({
  name: z.string(),
  rules: settingValuesSchema,
  source: sourceSchema,
});

export const weightsSpecSchema: z.ZodType<WeightsSpec> = z.object({
  name: z.string(),
  hash: z.string(),
  bytes: z.string().optional(),
});

const plainBotSchema = z.object({
  label: z.string(),
  name: z.string(),
  version: z.number(),
  params: settingValuesSchema,
  source: sourceSchema,
  weights: weightsSpecSchema.optional(),
});

export const botSpecSchema: z.ZodType<BotSpec> = plainBotSchema.extend({ policy: plainBotSchema.optional() });

/** The fields that say who plays. */
export const PLAYERS = {
  bots: z.array(botSpecSchema).readonly(),
  opponent: botSpecSchema.optional(),
  laterOpponents: z.array(botSpecSchema).readonly().optional(),
  shuffled: z.boolean().optional(),
};

const counts = z.record(z.string(), z.number());

export const tallySchema: z.ZodType<Tally> = z.object({
  sums: counts,
  histograms: z.record(z.string(), counts),
  least: z.record(z.string(), counts),
});

export const faultSchema: z.ZodType<Fault> = z.object({
  culprit: z.enum(["bot", "opponent", "game"]),
  name: z.string(),
  bot: z.string(),
  game: z.int(),
  move: z.int(),
  reason: z.string(),
  position: z.string(),
});
