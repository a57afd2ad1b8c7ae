// `tune`: levels at which a player wins at chosen rates, or a bot's strongest setting.

import { InputError } from "../../core/errors.js";
import { PRESETS_FILE, type Presets } from "../../run/bot-files/presets.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, storable } from "../../run/spec.js";
import type { Analysis } from "../simulation/analysis.js";
import { planAlongKnob } from "./along-knob.js";
import { planCheck } from "./check.js";
import { planMaximize } from "./maximize.js";
import type { TuneRequest } from "./options.js";
import { planPacks } from "./packs.js";
import type { TuneFindings } from "./types.js";

export const TUNE_TABLES = { levels: "levels.csv", curve: "curve.csv", players: "players.csv" } as const;

/** The options that each form of tuning takes, of those that only some do. */
const FORMS = {
  "tuning along a parameter or a switch": {
    plan: planAlongKnob,
    takes: ["player", "bot", "vary", "target", "tolerance", "also"],
  },
  "--vary deals": {
    plan: planPacks,
    takes: ["player", "vary", "target", "tolerance", "also", "pack", "deals"],
  },
  "--maximize": { plan: planMaximize, takes: ["maximize", "player", "bot", "vary", "vs", "games"] },
};

function refuseOthers(options: TuneRequest, form: string, takes: readonly string[]): void {
  for (const [other, { takes: theirs }] of Object.entries(FORMS)) {
    const given = theirs.find(
      (option) => !takes.includes(option) && (Reflect.get(options, option) ?? false) !== false,
    );
    if (given !== undefined)
      throw new InputError(`--${given} does not go with ${form}. It goes with ${other}.`);
  }
}

/** Levels name the adapted weights that they were measured with. */
export async function asPlayed(presets: Presets, { adapter }: Run): Promise<Presets> {
  if (adapter === undefined) return presets;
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
  if (options.check !== undefined) {
    refuseOthers(options, "--check", ["tolerance"]);
    return planCheck(options.check, options);
  }
  if (options.game === undefined) throw new InputError("name a game to tune, or give --check PRESETS.");
  const game = await resolveGame(options.game, options.rules);
  const isPacks = options.vary?.trim() === "deals";
  const form = options.maximize
    ? "--maximize"
    : isPacks
      ? "--vary deals"
      : "tuning along a parameter or a switch";
  refuseOthers(options, form, FORMS[form].takes);
  const tuning = await FORMS[form].plan(game, options);
  return {
    ...tuning,
    command: "tune",
    game,
    files: [PRESETS_FILE, ...Object.values(TUNE_TABLES), ...tuning.files],
    async execute(run) {
      const found = await tuning.execute(run);
      return { ...found, presets: await asPlayed(found.presets, run) };
    },
  };
}
