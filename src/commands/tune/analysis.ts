// `tune`: levels at which a player wins at chosen rates, or a bot's strongest setting.

import { InputError } from "../../core/errors.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { PRESETS_FILE } from "../../run/presets.js";
import type { Analysis } from "../shared/analysis.js";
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
  };
}
