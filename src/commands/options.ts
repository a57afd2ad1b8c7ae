// Options that several commands share.
import { count, input, type Optional, text, toggle } from "../run/input/option.js";
import type { SettingsInput } from "../run/input/settings.js";
import type { BotInput } from "../run/load/resolve-bot.js";
import type { GameInput } from "../run/load/resolve-game.js";

const MOST_TRIES = 1_000_000;

export const GAME_HELP = "scoundrel, golf4, golf6, scat, or a game's file";
export const BOT_HELP =
  'greedy, memory:capacity=3, ./my-bot.ts, hard, levels/presets.json#hard, "exec:python3 bot.py"';

export const GAME = input<GameInput>("<game>", GAME_HELP, ["string", "object"]).argument().required();

/** For a command that takes no game as an object. */
export const GAME_NAME = text("<game>", GAME_HELP).argument();

export const RULES = input<SettingsInput>(
  "<k=v,...>",
  "house rules; `cardlab list GAME` shows the switches",
  ["string", "object"],
).with({ repeats: "joined" });

export function bot(about: string): Optional<BotInput> {
  return input("<bot>", about, ["string", "object"]);
}

export const VS = input<BotInput | readonly BotInput[]>(
  "<bot>",
  "the opponent in all the other seats, or one for each in the order of play",
  ["string", "object"],
)
  .with({ repeats: "list" })
  .usually("greedy");

export const DEAL = text("<cards>", "one deal, from the top of the deck down");
export const DEALS = input<string | readonly string[]>(
  "<file>",
  "listed deals, in place of seeded ones: one a line, or a CSV with a `deal` column",
  ["string", "object"],
);
export const SHORT = toggle("allow deals that are not the whole deck");

/** Listed deals for bots to play. */
export const DEAL_OPTIONS = {
  deals: DEALS,
  short: SHORT,
  tries: count("how many times each listed deal is played", MOST_TRIES).usually(1),
};
