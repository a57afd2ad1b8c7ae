// `tune`: levels at which a player wins at chosen rates, or a bot's strongest setting.

import { InputError } from "../../core/errors.js";
import type { Adapter } from "../../run/adapter.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { PRESETS_FILE, type Presets } from "../../run/presets.js";
import { type BotSpec, storable } from "../../run/spec.js";
import type { Analysis } from "../simulation/analysis.js";
import { planAlongKnob } from "./along-knob.js";
import { planMaximize } from "./maximize.js";
import type { TuneRequest } from "./options.js";
import { planPacks } from "./packs.js";
import type { TuneFindings } from "./types.js";

export const TUNE_TABLES = { levels: "levels.csv", curve: "curve.csv", players: "players.csv" } as const;

const FORMS = {
  knob: {
    plan: planAlongKnob,
    refuses: {
      pack: "goes with --vary deals",
      deals: "goes with --vary deals",
      vs: "goes with --maximize. Here the levels face --player",
      games: "goes with --maximize. Here --tolerance sets how many are played",
    },
  },
  packs: {
    plan: planPacks,
    refuses: {
      bot: "does not go with --vary deals. Packs are made for --player",
      vs: "goes with --maximize",
      games: "goes with --maximize. Here --tolerance sets how many are played",
    },
  },
  maximum: {
    plan: planMaximize,
    refuses: {
      target: "does not go with --maximize, which aims as high as it can",
      tolerance: "does not go with --maximize. --games sets how long it searches",
      also: "does not go with --maximize",
      pack: "goes with --vary deals",
      deals: "goes with --vary deals",
    },
  },
};

/** Levels name the adapted weights that they were measured with. */
async function asPlayed(presets: Presets, adapter: Adapter): Promise<Presets> {
  const levels: Presets["levels"] = [];
  for (const level of presets.levels) {
    const played = async (bot: BotSpec): Promise<BotSpec> =>
      storable(await adapter.bot(bot, { ...presets.game, rules: level.rules }));
    levels.push({
      ...level,
      bot: level.bot && (await played(level.bot)),
      player: await played(level.player),
    });
  }
  return { ...presets, levels };
}

export async function planTune(options: TuneRequest): Promise<Analysis<TuneFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { plan, refuses } =
    FORMS[options.maximize ? "maximum" : options.vary?.trim() === "deals" ? "packs" : "knob"];
  for (const [option, reason] of Object.entries(refuses))
    if (options[option as keyof TuneRequest] !== undefined) throw new InputError(`--${option} ${reason}.`);
  const tuning = await plan(game, options);
  return {
    ...tuning,
    command: "tune",
    game,
    files: [PRESETS_FILE, ...Object.values(TUNE_TABLES), ...tuning.files],
    async execute(run) {
      const found = await tuning.execute(run);
      return run.adapter === undefined
        ? found
        : { ...found, presets: await asPlayed(found.presets, run.adapter) };
    },
  };
}
