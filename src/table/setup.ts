// What a table is ordered with, and what is saved of one so that it outlives its server.
import { z } from "zod";
import { LIMITS } from "./limits.js";

/** How long a bot takes over each move, as a multiple of `--pace`. */
export const PACES = { slow: 1.8, normal: 1, quick: 0.4 } as const;
export type Pace = keyof typeof PACES;

export function playerName(unnamed: string): z.ZodType<string> {
  return z
    .string()
    .max(LIMITS.nameLength)
    .transform((name) => name.replace(/\p{Cc}/gu, " ").trim() || unnamed);
}

export const gameRequest = z.object({ game: z.string(), rules: z.record(z.string(), z.string()) });

export const tableRequest = gameRequest.extend({
  name: playerName("Player"),
  /** In the order of play. A single one fills every other seat. */
  company: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("bot"), bot: z.string() }),
      z.object({ kind: z.literal("device"), name: playerName("Friend") }),
      z.object({ kind: z.literal("invite") }),
    ]),
  ),
  /** For a game of one player. With none of these, the deck is shuffled. */
  deal: z
    .object({
      seed: z.string().max(LIMITS.seedLength).optional(),
      cards: z.string().optional(),
      /** Refuses `cards` that are not the whole deck. */
      whole: z.boolean().optional(),
      packDeal: z.int().min(1).optional(),
    })
    .optional(),
});

export const paceSchema = z.enum(Object.keys(PACES) as Pace[]);
/** All the chance in one game, the bots' included. */
const seeded = z.object({ seed: z.int(), deal: z.array(z.int()).readonly().optional(), botSeed: z.int() });

const orderSchema = tableRequest.extend({
  /** Every game of the table then starts from one position: this deal, after these moves. */
  practice: z.object({ seeded, moves: z.array(z.string()), seat: z.int() }).optional(),
});

export const snapshotSchema = z.object({
  order: orderSchema,
  version: z.int(),
  /** By player. */
  names: z.array(z.string()),
  steps: z.array(z.int()),
  /** The players who have yet to follow the link, who have asked for another game, and who have gone. */
  awaited: z.array(z.int()),
  ready: z.array(z.int()),
  gone: z.array(z.int()),
  pace: paceSchema,
  packResults: z.array(z.object({ place: z.int(), won: z.boolean(), score: z.number() })),
  gameNumber: z.int(),
  /** Why the table stopped, or where its game was saved. */
  note: z.string().nullable(),
  game: z.object({
    seeded,
    moves: z.array(z.string()),
    hinted: z.array(z.int()),
    /** By seat: how many stills it has yet to look at. */
    stills: z.array(z.int()),
  }),
});

/** What was asked for: by a browser, or by the server for a position to be played again. */
export type Order = z.infer<typeof orderSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Companion = Order["company"][number];
export type Seeded = z.infer<typeof seeded>;
