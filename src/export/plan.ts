// What goes into a module, and the parts that it has.
import type { EmbedPart } from "../core/kit/embed.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { BotSpec, WeightsSpec } from "../run/spec.js";
import type { TunedLevel } from "./runtime/api.js";
import type { Shipment, Supplies } from "./runtime/shipment.js";

export interface ExportPlan {
  readonly game: ResolvedGame;
  readonly embed: EmbedPart;
  readonly shipment: Shipment;
  readonly levels: readonly TunedLevel[];
  /** Whose win rates the levels give. */
  readonly player: string;
  /** The opponent, or the giver of hints. Levels differ in its parameters alone. */
  readonly bot: BotSpec;
  readonly evaluatorWeights?: WeightsSpec;
  /** What whoever ships the module should know. */
  readonly notes: readonly string[];
}

/** Calls that an app's bundler keeps or drops together. */
export interface Part {
  /** In `runtime/`. */
  readonly file: string;
  readonly needs: readonly Exclude<keyof Supplies, "shipment">[];
  readonly calls: Readonly<Record<string, readonly [signature: string, about: string]>>;
}

const PARTS: readonly Part[] = [
  {
    file: "opponent",
    needs: ["game", "hosting", "strategy", "botWeights"],
    calls: {
      createBot: [
        "(level: LevelName | Level, options?: BotOptions): Bot",
        "The opponent for one match, at a named level or one from `Adaptive.level`.",
      ],
      restoreBot: ["(saved: SavedBot | string): Bot", "The bot that `save` was called on."],
    },
  },
  {
    file: "hint",
    needs: ["game", "logs", "strategy", "botWeights"],
    calls: {
      hint: [
        "(level: LevelName | Exclude<Under, string>, game: GameLog): string",
        "The move that a strong player would make now. It knows only what the player has seen.",
      ],
    },
  },
  {
    file: "advise",
    needs: ["game", "evaluator", "evaluatorWeights"],
    calls: {
      advise: [
        "(position: Position, level?: Under): Advice",
        "The chance of winning after each legal move, best first, with a reason. It needs no history.",
      ],
    },
  },
  {
    file: "review",
    needs: ["game", "logs", "evaluator", "evaluatorWeights", "moveKinds"],
    calls: {
      review: [
        "(log: GameLog): Review",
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

export function partsOf({ sources, hinter }: EmbedPart): Part[] {
  const has: Partial<Record<string, unknown>> = {
    opponent: sources.hosting,
    hint: hinter,
    solver: sources.solver,
  };
  return PARTS.filter(({ file }) => !(file in has) || has[file] !== undefined);
}
