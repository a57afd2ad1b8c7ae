// A kit is all that cardlab can do with a game. A command asks for the part that it uses.

import type { Card } from "../cards.js";
import { InputError } from "../errors.js";
import type { AnyGame } from "../game.js";
import type { Bot, Strategy } from "../strategy.js";
import type { EmbedPart } from "./embed.js";
import type { EvaluatorPart } from "./evaluator.js";
import type { GuidePart } from "./guide.js";
import type { Learner } from "./learner.js";
import type { LogsPart } from "./logs.js";
import type { MoveKindsPart } from "./move-kinds.js";
import type { ScenePart } from "./scene.js";
import type { SkillPart } from "./skill.js";
import type { SolverPart } from "./solver.js";

interface Parts {
  /** The chance of winning after each move of a position. */
  readonly evaluator: EvaluatorPart;
  /** What kind of choice a mistake is, in the players' words. */
  readonly moveKinds: MoveKindsPart;
  /** How the game is drawn at the table and in replays. */
  readonly scene: ScenePart;
  /** Reads the logs that an app writes. */
  readonly logs: LogsPart;
  /** The form of a strategy card, which `guide` fills in. Only a bundled game has one. */
  readonly guide: GuidePart;
  /** What `export` puts into a module for an app. Only a bundled game can have it. */
  readonly embed: EmbedPart;
  /** The stand-ins that `fit` picks from. */
  readonly skill: SkillPart;
  /** Exact play with every card known. */
  readonly solver: SolverPart;
  /** What `train` can teach: one for each network. A bot's first is its default. */
  readonly learner: readonly Learner[];
}

/** A part, or a function that loads it, so that a worker gets only what it runs. */
type Loadable<Part> = Part | (() => Promise<Part>);

export type Kit = {
  readonly game: AnyGame;
  /** In a game of your own, the bots that a name picks. */
  readonly strategies?: readonly Strategy[];
  /** For `tune` and `balance`: the bot that stands for a person, and quick players from the simplest to the strongest. */
  readonly players?: { readonly person?: string; readonly ladder?: readonly string[] };
  /** The cards that a bot with a memory takes to be in each seat's slots, for a replay to show. */
  beliefOf?(bot: Bot): Record<"mine" | "theirs", ArrayLike<Card>> | undefined;
} & { readonly [Name in keyof Parts]?: Loadable<Parts[Name]> };

/** Its scene is typed by its game. */
export function defineKit<Played extends AnyGame>(
  kit: Omit<Kit, "game" | "scene"> & { readonly game: Played; readonly scene?: Loadable<ScenePart<Played>> },
): Kit {
  return kit;
}

export async function findPart<Name extends keyof Parts>(
  kit: Kit,
  name: Name,
): Promise<Parts[Name] | undefined> {
  const part = kit[name] as Loadable<Parts[Name]> | undefined;
  return typeof part === "function" ? await part() : part;
}

/** `user` is what needs the part, such as "`solve`". */
export async function requirePart<Name extends keyof Parts>(
  kit: Kit,
  name: Name,
  user: string,
): Promise<Parts[Name]> {
  const part = await findPart(kit, name);
  if (part !== undefined) return part;
  throw new InputError(
    `${user} needs a game whose kit has the part \`${name}\`, and ${kit.game.title} has none.`,
  );
}
