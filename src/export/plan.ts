// What goes into a module, and the parts that it has.
import type { EmbedPart } from "../core/kit/embed.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { BotSpec, WeightsSpec } from "../run/spec.js";
import type { TunedLevel } from "./runtime/api.js";
import type { Manifest, Supplies } from "./runtime/manifest.js";

export interface ExportPlan {
  readonly game: ResolvedGame;
  readonly embed: EmbedPart;
  readonly manifest: Manifest;
  /** Each with the bot whose win rate it gives. */
  readonly levels: readonly (TunedLevel & { readonly player: string })[];
  /** The opponent, if the game has one. Levels differ in its parameters alone. */
  readonly bot?: BotSpec;
  readonly evaluatorWeights: readonly WeightsSpec[];
  /** What whoever ships the module should know. */
  readonly notes: readonly string[];
}

export type Supply = Exclude<keyof Supplies, "manifest">;

/** Calls that an app's bundler keeps or drops together. */
export interface Part {
  /** In `runtime/`. */
  readonly file: string;
  readonly needs: readonly Supply[];
  readonly calls: Readonly<Record<string, readonly [signature: string, about: string]>>;
}

const JUDGING = ["game", "evaluator", "evaluatorWeights"] as const;

const PARTS: readonly Part[] = [
  {
    file: "opponent",
    needs: ["game", "logs", "strategy", "botWeights"],
    calls: {
      createBot: [
        "(level: LevelName | Level, options?: BotOptions): Bot",
        "The opponent in one seat for one match, at a named level or one from `Adaptive.level`.",
      ],
      restoreBot: ["(saved: SavedBot | string): Bot", "The bot that `save` was called on."],
    },
  },
  {
    file: "choose",
    needs: ["game", "strategy", "botWeights"],
    calls: {
      choose: [
        "(level: LevelName | Level, position: Position, options?: Seeding): string",
        "The level's move in a position.",
      ],
    },
  },
  {
    file: "hint",
    needs: [...JUDGING, "logs"],
    calls: {
      hint: [
        "(level: LevelName | Exclude<Under, string>, game: GameLog, thinking?: Thinking): string",
        "The move that a strong player would make now. It knows only what the player has seen.",
      ],
    },
  },
  {
    file: "advise",
    needs: JUDGING,
    calls: {
      advise: [
        "(position: Position, level?: Under, thinking?: Thinking): Advice",
        "The chance of winning after each legal move, best first, with a reason. It needs no history.",
      ],
    },
  },
  {
    file: "review",
    needs: [...JUDGING, "logs", "moveKinds"],
    calls: {
      review: [
        "(log: GameLog, thinking?: Thinking): Review",
        "What each of the player's choices cost, on what the player could see.",
      ],
    },
  },
  {
    file: "solver",
    needs: ["game", "solver"],
    calls: {
      isWinnable: [
        "(deal: string | readonly string[], level?: Under): boolean",
        "Whether somebody who sees every card can win. That says little about how hard the deal is to play.",
      ],
      winnableDeal: [
        "(seed: string | number, level?: Under): string",
        "A deal that is winnable in that sense, top card first. A seed always gives the same one.",
      ],
    },
  },
  {
    file: "recorder",
    needs: ["recording"],
    calls: {
      createRecorder: [
        "(options?: RecorderOptions): Recorder",
        "Writes one game's log, for `review` here and for `cardlab review`, `fit`, `replay` and `report`.",
      ],
    },
  },
  {
    file: "adaptive",
    needs: [],
    calls: {
      createAdaptive: ["(options: AdaptiveOptions): Adaptive", "Difficulty that follows one player."],
    },
  },
];

export function partsOf({ embed: { sources }, bot }: ExportPlan): Part[] {
  const given = { ...sources, evaluatorWeights: true, strategy: bot, botWeights: bot };
  // Where there is an opponent, a hint is `advise` of the player's position. Where there are logs, it is told events.
  const unwanted = [bot && "hint", sources.logs && "choose"];
  return PARTS.filter(
    (part) => !unwanted.includes(part.file) && part.needs.every((supply) => given[supply] !== undefined),
  );
}
