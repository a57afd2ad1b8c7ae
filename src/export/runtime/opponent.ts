// `createBot` and `restoreBot`. A bot is a pure function of its seed and of what it has been told and asked, so that
// log is all there is to save.
import { at, InputError } from "../../core/errors.js";
import { seedFromText } from "../../core/random.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type BotMaker, prepareBots } from "../../core/strategy.js";
import type { Level } from "./api.js";
import type { Bot, BotOptions, SavedBot } from "./opponent-api.js";
import { readSaved, type Supplies, settingsOf } from "./shipment.js";

type Entry = SavedBot["log"][number];

function seedOf(seed: unknown = String(Math.random())): number {
  if (typeof seed === "string") return seedFromText(seed, "bot");
  if (Number.isSafeInteger(seed) && Number(seed) >= 0) return Number(seed);
  throw new InputError("`seed` must be text, or a whole number from 0 up.");
}

function isWhole({ rules, params, seed, log }: SavedBot): boolean {
  return (
    rules instanceof Object && params instanceof Object && Number.isSafeInteger(seed) && Array.isArray(log)
  );
}

export function open({ shipment, game, hosting, strategy, botWeights: weights }: Supplies) {
  const { identity } = shipment;
  /** A maker serves one match at a time. That of the last match to end is kept for the next. */
  let spare: { key: string; make: BotMaker } | undefined;

  function seat(saved: SavedBot): Bot {
    const { rules, params, seed } = saved;
    const key = JSON.stringify([rules, params]);
    const make =
      spare?.key === key
        ? spare.make
        : prepareBots(strategy, params as SettingValues, { game, rules, weights });
    spare = undefined;
    const match = hosting.open(rules, make(seed));
    const log: Entry[] = [];
    let choice: string | undefined;

    const add = (entry: Entry): void => {
      if (entry === "choose") choice = at("the bot cannot choose", () => match.choose());
      else {
        at(`impossible event ${JSON.stringify(entry)}`, () => match.tell(entry));
        choice = undefined;
        if (match.over) spare = { key, make };
      }
      log.push(entry);
    };
    saved.log.forEach(add);

    return {
      tell: (event) => add(event instanceof Object ? JSON.parse(JSON.stringify(event)) : null),
      choose() {
        if (choice === undefined) add("choose");
        return choice as string;
      },
      get totals() {
        return { ...match.totals };
      },
      get over() {
        return match.over;
      },
      save: () => structuredClone({ ...saved, log }),
    };
  }

  return {
    createBot: (level: string | Level, options: BotOptions = {}): Bot =>
      seat({ format: 1, bot: identity, ...settingsOf(shipment, level), seed: seedOf(options.seed), log: [] }),
    restoreBot(given: SavedBot | string): Bot {
      const saved = readSaved(given, "bot", isWhole);
      if (saved.bot !== identity)
        throw new InputError(`this was saved by another bot (${saved.bot}), not by ${identity}.`);
      // It may have been saved before the game gained a switch, or the bot a parameter.
      const rules = { ...shipment.defaultRules, ...saved.rules };
      const params = { ...defaultsOf(strategy.params), ...saved.params };
      return seat(structuredClone({ ...saved, rules, params }));
    },
  };
}
