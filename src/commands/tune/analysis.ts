// `tune`: levels at which a player wins at chosen rates, or a bot's strongest setting.
import { InputError } from "../../core/errors.js";
import { PRESETS_FILE } from "../../run/bot-files/presets.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Analysis } from "../simulation/analysis.js";
import { planAlongKnob } from "./along-knob.js";
import { planCheck } from "./check.js";
import type { TuneFindings } from "./levels.js";
import { Matchups } from "./matchups.js";
import { planMaximize } from "./maximize.js";
import type { TuneRequest } from "./options.js";
import { planPacks } from "./packs.js";

export const TUNE_TABLES = { levels: "levels.csv", curve: "curve.csv", players: "players.csv" } as const;

const ALONG = "tuning along a parameter or a switch";
/** The options that each form of tuning takes, of those that only some do. */
const FORMS = {
  [ALONG]: { plan: planAlongKnob, takes: ["player", "bot", "vary", "target", "tolerance", "also"] },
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

export async function planTune(options: TuneRequest): Promise<Analysis<TuneFindings>> {
  if (options.check !== undefined) {
    refuseOthers(options, "--check", ["tolerance"]);
    return { ...(await planCheck(options.check, options)), command: "tune", files: [TUNE_TABLES.levels] };
  }
  if (options.game === undefined) throw new InputError("name a game to tune, or give --check PRESETS.");
  const game = await resolveGame(options.game, options.rules);
  const form = options.maximize ? "--maximize" : options.vary?.trim() === "deals" ? "--vary deals" : ALONG;
  refuseOthers(options, form, FORMS[form].takes);
  const { find, files, ...tuning } = await FORMS[form].plan(game, options);
  return {
    ...tuning,
    command: "tune",
    game,
    files: [PRESETS_FILE, ...Object.values(TUNE_TABLES), ...files],
    execute: (run) => find(new Matchups(run, game)),
  };
}
