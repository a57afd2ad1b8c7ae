import { type Checked, count, text } from "../../run/input/option.js";
import { ALLOW_CODE, HOOKS, MOVE_TIMEOUT, SEED } from "../../run/options.js";
import { BOT_HELP, GAME_NAME } from "../options.js";

const MOST_GAMES = 100_000;

export const OPTIONS = {
  game: GAME_NAME.required(),
  bot: text("<bot>", `such as ${BOT_HELP}`).argument().usually("check the game itself"),
  games: count("games under the main rules; each variation gets a twentieth", MOST_GAMES).default(200),
  rules: text("<k=v,...>", "switches to hold at these values, while the others are varied").with({
    repeats: "joined",
  }),
  seed: SEED,
  moveTimeout: MOVE_TIMEOUT,
  allowCode: ALLOW_CODE,
  ...HOOKS,
};

export type CheckRequest = Checked<typeof OPTIONS>;
