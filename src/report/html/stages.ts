// What the replays of the bundled games are drawn and priced with.
import { InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import { KITS } from "../../games/index.js";
import { type LoadedEvaluator, loadEvaluator } from "../../run/load/evaluator.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Stage } from "../../table/scene/make-replay.js";
import { plainScene } from "../../table/scene/plain.js";

export class Stages {
  private readonly judges = new Map<string, LoadedEvaluator>();

  /** Loads the evaluator for a bundled game under these rules, so that its replays get chances. */
  async judge(name: string, rules: SettingValues): Promise<void> {
    const kit = KITS.find(({ game }) => game.name === name);
    // Playing every move of every replay out would take minutes.
    if (kit?.evaluator === undefined) return;
    try {
      const { spec } = await resolveGame(kit.game, rules);
      this.judges.set(JSON.stringify([name, spec.rules]), await loadEvaluator(spec));
    } catch (error) {
      // Rules that this version does not know are reported when the replay is drawn.
      if (!(error instanceof InputError)) throw error;
    }
  }

  of({ game, rules }: { readonly game: AnyGame; readonly rules: SettingValues }): Stage {
    const scene = KITS.find((kit) => kit.game === game)?.scene;
    const part = typeof scene === "object" ? scene : plainScene(game);
    return { game, rules, part, judge: this.judges.get(JSON.stringify([game.name, rules])) };
  }
}
