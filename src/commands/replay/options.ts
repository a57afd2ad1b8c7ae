import { type Checked, count, grouped, text, toggle } from "../../run/input/option.js";
import {
  ADAPT,
  ALLOW_CODE,
  DEFAULT_SEED,
  IN_THREAD,
  MOVE_TIMEOUT,
  OPTIONAL_SEED,
} from "../../run/options.js";
import { DEAL, RULES, SHORT } from "../options.js";

export const OPTIONS = {
  source: text("<source>", "a game's name, a run's folder, a playtest's .record.json file, or a file of logs")
    .argument()
    .required(),
  explain: toggle("each option's chance of winning, and in Scoundrel where the deal stopped being winnable"),
  weights: text("<file>", "weights from `cardlab train` for those chances").usually("the shipped ones"),
  adapt: ADAPT,
  move: count("open at this move, from 1, and give its position for `advise`"),
  ...grouped("A game that you type (for Golf and Scat, one round)", {
    deal: DEAL,
    moves: text("<moves>", "the moves of all seats, in order"),
    short: SHORT,
    rules: text("<k=v,...>", RULES.traits.about).with({ repeats: "joined" }),
    seed: OPTIONAL_SEED.usually(DEFAULT_SEED),
  }),
  ...grouped("A game of a stored run, or of a file of logs", {
    game: count("its number, from 1"),
    bot: text("<bot>", "whose game").usually("the run's first bot"),
    vs: text("<bot>", "the opponent").usually("the run's"),
    part: count("which of the run's plans, where it had several").usually(1),
    allowCode: ALLOW_CODE,
    inThread: IN_THREAD,
    moveTimeout: MOVE_TIMEOUT,
  }),
};

export type ReplayRequest = Checked<typeof OPTIONS>;
