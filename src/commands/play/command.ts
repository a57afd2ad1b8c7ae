import { once } from "node:events";
import type { Command } from "commander";
import { interruptibly } from "../../cli/exit.js";
import { addDealFlags, addExamples, allowCodeFlag, jsonFlag, rulesFlag } from "../../cli/flags.js";
import { inform, print, printJson, warn } from "../../cli/output.js";
import { InputError } from "../../core/errors.js";

const HIGHEST_PORT = 65_535;
const SLOWEST_PACE_MS = 10_000;
const [SHORTEST_TIMEOUT, LONGEST_TIMEOUT] = [0.01, 86_400];

interface Flags {
  readonly vs?: string[];
  readonly allowCode?: boolean;
  readonly rules?: string;
  readonly seed?: string;
  readonly deal?: string;
  readonly deals?: string;
  readonly short?: boolean;
  readonly out?: string;
  readonly host?: string;
  readonly port?: string;
  readonly origin?: string;
  readonly pace?: string;
  readonly moveTimeout?: string;
  readonly json?: boolean;
}

async function play(game: string | undefined, flags: Flags): Promise<void> {
  const { parseCount, parseReal } = await import("../../run/input/numbers.js");
  const { serveTable } = await import("../../table/server.js");
  const { deal, deals, port, pace, moveTimeout } = flags;
  if (deal !== undefined && deals !== undefined) throw new InputError("give --deal or --deals, not both.");
  const server = await serveTable({
    ...flags,
    game,
    deals: deal === undefined ? deals : [deal],
    port: port === undefined ? undefined : parseCount("--port", port, HIGHEST_PORT, 0),
    paceMs: pace === undefined ? undefined : parseReal("--pace", pace, 0, SLOWEST_PACE_MS),
    moveTimeoutMs:
      moveTimeout === undefined
        ? undefined
        : 1000 * parseReal("--move-timeout", moveTimeout, SHORTEST_TIMEOUT, LONGEST_TIMEOUT),
    onSaved: (file) => inform(`Saved ${file}`),
    warn,
  });
  await interruptibly(async (signal) => {
    const { url, sharedUrl, records } = server;
    if (flags.json) printJson({ url, sharedUrl, records });
    else print(url);
    if (sharedUrl !== null)
      inform(`Other machines: ${sharedUrl} (anyone who can reach it can open a table).`);
    inform(`Open the address in a browser. Finished games are saved in ${records}. Ctrl-C closes the table.`);
    await once(signal, "abort");
    await server.close();
  });
}

export function register(program: Command): void {
  const command = program
    .command("play")
    .description("open the playtest table in a browser: play a bot, a friend, or Scoundrel alone")
    .argument("[game]", "the game to preselect: scoundrel, golf4, golf6 or scat")
    .option(
      "--vs <bot>",
      "offer this bot or level as well as the bundled ones; may be repeated",
      (bot: string, earlier: string[] = []) => [...earlier, bot],
    )
    .addOption(allowCodeFlag())
    .addOption(rulesFlag())
    .option("--seed <text>", "give every table the same deals (default: deals that nobody can foresee)")
    .option("--deal <cards>", "one Scoundrel deal, from the top down");
  addDealFlags(command)
    .option("--pace <ms>", "how long each move of a bot is shown (default: 900)")
    .option("--move-timeout <seconds>", "how long a bot may take over a move or a hint (default: 10)")
    .option("--out <dir>", "folder for the records of finished games (default: reports/playtests)")
    .addOption(jsonFlag())
    .optionsGroup("Network:")
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines in (default: 127.0.0.1)")
    .option("--port <n>", "0 takes any free port (default: 3131, or any if that is taken)")
    .option("--origin <url>", "the address that players use, behind a proxy or a tunnel")
    .action(play);
  addExamples(
    command,
    "play",
    "play golf4 --vs memory:capacity=3 --rules rounds=3",
    "play scoundrel --deals easy.csv",
    "play scat --host 0.0.0.0",
  );
}
