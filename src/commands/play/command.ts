import { once } from "node:events";
import { InputError } from "../../core/errors.js";
import { count, grouped, real, text } from "../../run/input/option.js";
import { ADAPT, ALLOW_CODE, MOVE_TIMEOUT, SKIP_TRAINING } from "../../run/options.js";
import { defineCommand } from "../define.js";
import { DEAL, DEALS, GAME_NAME, RULES, SHORT } from "../options.js";

const HIGHEST_PORT = 65_535;
const SLOWEST_PACE_MS = 10_000;

export const play = defineCommand({
  name: "play",
  about: "open the playtest table in a browser: play alone, bots or friends, with hints and a review",
  options: {
    game: GAME_NAME.with({
      about: "the game to preselect: scoundrel, golf4, golf6, scat, or the file of your own",
    }),
    vs: text("<bot>", "offer this bot or level as well as the bundled ones").list(),
    allowCode: ALLOW_CODE,
    rules: RULES,
    adapt: ADAPT,
    skipTraining: SKIP_TRAINING,
    seed: text("<text>", "give every table the same deals").usually("deals that nobody can foresee"),
    deal: DEAL,
    deals: DEALS,
    short: SHORT,
    pace: real("<ms>", "how long each move of a bot is shown", 0, SLOWEST_PACE_MS).usually(900),
    moveTimeout: MOVE_TIMEOUT.with({ about: "how long a bot may take over a move or a hint" }),
    out: text("<dir>", "folder for the records of finished games").usually("reports/playtests"),
    ...grouped("Network", {
      host: text("<address>", "where to listen; 0.0.0.0 lets other machines in").usually("127.0.0.1"),
      port: count("0 takes any free port", HIGHEST_PORT, 0).usually("3131, or any if that is taken"),
      origin: text("<url>", "the address that players use, behind a proxy or a tunnel"),
    }),
  },
  examples: [
    "play",
    "play golf4 --vs memory:capacity=3 --rules rounds=3",
    "play scoundrel --deals easy.csv",
    "play scat --rules players=4 --host 0.0.0.0",
  ],
  async run({ skipTraining, deal, deals, pace, moveTimeout, ...options }, host) {
    if (deal !== undefined && deals !== undefined) throw new InputError("give --deal or --deals, not both.");
    const { serveTable } = await import("../../table/server.js");
    const { withAdapter } = await import("../train/alone.js");
    const server = await serveTable({
      ...options,
      adapting: (game, work, adapt) => withAdapter(game, host, work, { adapt, skipTraining }),
      deals: deal === undefined ? deals : [deal],
      paceMs: pace,
      moveTimeoutMs: 1000 * moveTimeout,
      onSaved: (file) => host.inform(`Saved ${file}`),
      warn: host.warn,
    });
    const { url, sharedUrl, records } = server;
    const serve = async (signal: AbortSignal): Promise<void> => {
      if (sharedUrl !== null)
        host.inform(`Other machines: ${sharedUrl} (anyone who can reach it can open a table).`);
      host.inform(
        `Open the address in a browser. Finished games are saved in ${records}. Ctrl-C closes the table.`,
      );
      await once(signal, "abort");
      await server.close();
    };
    return {
      result: { url, sharedUrl, records },
      text: url,
      afterwards: () => host.attend(({ signal }) => serve(signal)),
    };
  },
});
