// The bots of an exported Golf or Scat module. A bot is a pure function of its seed and of what it has been
// told and asked, so that log is all there is to save.
import { InputError, messageOf } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { seedFromText } from "../../core/random.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type BotMaker, prepareBots } from "../../core/strategy.js";
import type { Weights } from "../../core/weights.js";
import type { Bot, BotOptions, SavedBot, TableEvent } from "./duel-api.js";
import type { Level } from "./level-api.js";
import type { ShadowMaker } from "./shadow.js";
import { readSaved, type Shipment, settingsOf, unpackWeights } from "./shipment.js";
import { Sitter } from "./sitter.js";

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

export class DuelBots {
  private weights: Weights | undefined;
  /** A maker serves one match at a time. That of the last match to end is kept for the next. */
  private spare: { key: string; make: BotMaker } | undefined;

  constructor(
    private readonly game: AnyGame,
    private readonly makeShadow: ShadowMaker,
    private readonly shipment: Shipment,
  ) {}

  create(level: string | Level, options: BotOptions = {}): Bot {
    const { identity } = this.shipment.bot;
    return this.open({
      format: 1,
      bot: identity,
      ...settingsOf(this.shipment, level),
      seed: seedOf(options.seed),
      log: [],
    });
  }

  restore(given: SavedBot | string): Bot {
    const saved = readSaved(given, "bot", isWhole);
    const { identity } = this.shipment.bot;
    if (saved.bot !== identity)
      throw new InputError(`this was saved by another bot (${saved.bot}), not by ${identity}.`);
    // It may have been saved before the game gained a switch, or the bot a parameter.
    const rules = { ...defaultsOf(this.game.switches), ...saved.rules };
    const params = { ...defaultsOf(this.shipment.bot.strategy.params), ...saved.params };
    return this.open(structuredClone({ ...saved, rules, params }));
  }

  private takeMaker(key: string, { rules, params }: SavedBot): BotMaker {
    const { spare, game } = this;
    this.spare = undefined;
    if (spare?.key === key) return spare.make;
    this.weights ??= unpackWeights(this.shipment.bot);
    return prepareBots(this.shipment.bot.strategy, params as SettingValues, {
      game,
      rules,
      weights: this.weights,
    });
  }

  private open(saved: SavedBot): Bot {
    const key = JSON.stringify([saved.rules, saved.params]);
    const make = this.takeMaker(key, saved);
    const log: Entry[] = [];
    let sitter: Sitter | undefined;
    let choice: string | undefined;

    const apply = (entry: Entry): void => {
      if (entry !== "choose" && entry?.event === "deal") {
        sitter ??= new Sitter(
          this.game,
          saved.rules,
          this.makeShadow,
          make(saved.seed),
          entry.botStarts ? 0 : 1,
        );
      }
      if (sitter === undefined) throw new InputError('the first event must be { event: "deal", ... }.');
      if (entry === "choose") choice = sitter.choose();
      else {
        sitter.tell(entry ?? {});
        choice = undefined;
      }
    };
    const add = (entry: Entry): void => {
      try {
        apply(entry);
      } catch (error) {
        // A finished match refuses without changing, and its maker may by now be another's.
        if (!finished) {
          sitter = choice = undefined;
          log.forEach(apply);
        }
        const place =
          entry === "choose" ? "the bot cannot choose" : `impossible event ${JSON.stringify(entry)}`;
        throw error instanceof InputError ? new InputError(`${place}: ${messageOf(error)}`) : error;
      }
      log.push(entry);
      finished = sitter?.over === true;
      if (finished) this.spare = { key, make };
    };
    let finished = false;
    saved.log.forEach(add);

    return {
      tell: (event: TableEvent) => add(event instanceof Object ? JSON.parse(JSON.stringify(event)) : null),
      choose() {
        if (choice === undefined) add("choose");
        return choice as string;
      },
      get totals() {
        return sitter?.totals ?? { bot: 0, player: 0 };
      },
      get over() {
        return finished;
      },
      save: () => structuredClone({ ...saved, log }),
    };
  }
}
