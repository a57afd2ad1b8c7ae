// `createBot` and `restoreBot`. A bot's moves follow from its seed and the events, so those are all there is to save.
import { at, InputError } from "../../core/errors.js";
import { type HostedMatch, ImpossibleLog } from "../../core/kit/logs.js";
import { SAVED_BOT_MIGRATIONS } from "../../core/migrations/saved-bot.js";
import { seatsOf } from "../../core/seats.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type BotMaker, prepareBots } from "../../core/strategy.js";
import type { Level } from "./api.js";
import { type Supplies, settingsOf } from "./manifest.js";
import type { Bot, BotOptions, SavedBot } from "./opponent-api.js";
import { checkRules } from "./rules.js";
import { copyOf, readSaved, seedOf } from "./saved.js";

type TableEvent = SavedBot["events"][number];

function seatAmong(seats: number, seat = seats === 2 ? 1 : Number.NaN): number {
  if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
  throw new InputError(`\`seat\` must say where the bot sits, from 0 to ${seats - 1}.`);
}

function isWhole({ rules, params, seed, events }: SavedBot): boolean {
  return (
    rules instanceof Object && params instanceof Object && Number.isSafeInteger(seed) && Array.isArray(events)
  );
}

export function open({ manifest, game, logs, strategy, botWeights: weights }: Supplies) {
  /** A maker is dear to prepare, and serves one bot at a time. The last one to be given back is kept for the next. */
  let spare: { key: string; make: BotMaker } | undefined;

  function seatBot(saved: SavedBot): Bot & { release(): void } {
    const rules = saved.rules as SettingValues;
    checkRules(game, rules);
    const seats = seatsOf(game, rules);
    const seat = seatAmong(seats, saved.seat);
    const key = JSON.stringify([rules, saved.params]);
    const make =
      spare?.key === key
        ? spare.make
        : prepareBots(strategy, saved.params as SettingValues, { game, rules, weights });
    spare = undefined;
    const match = logs.host?.(rules, make(saved.seed), seat) as HostedMatch;
    const events: TableEvent[] = [];
    let choice: string | undefined;

    const release = (): void => {
      spare = { key, make };
    };
    const choose = (): string => {
      choice ??= at("the bot cannot choose", () => match.choose());
      return choice;
    };
    const tell = (news: readonly TableEvent[]): void => {
      try {
        match.tell(news);
      } catch (error) {
        if (!(error instanceof ImpossibleLog)) throw error;
        throw new InputError(`impossible event ${JSON.stringify(news[error.reached])}: ${error.message}`);
      }
      choice = undefined;
      events.push(...news);
      if (match.over) release();
    };
    const tellOne = (event: TableEvent): void => {
      // A bot that plans or draws lots must be asked at each of its moves, whether or not the host asked it.
      const isOwnMove = event?.event === "move" && (event.by === "bot" || event.by === seat);
      if (isOwnMove && !manifest.keepsNoPlan) choose();
      tell([event]);
    };
    if (!manifest.keepsNoPlan) saved.events.forEach(tellOne);
    else if (saved.events.length > 0) tell(saved.events);

    return {
      tell: (event) => tellOne(copyOf(event)),
      choose,
      get totals() {
        const { totals } = match;
        return (seats === 2 ? { bot: totals[seat], player: totals[1 - seat] } : [...totals]) as Bot["totals"];
      },
      get over() {
        return match.over;
      },
      save: () => copyOf({ ...saved, seat, events }),
      release,
    };
  }

  /** A save from another module plays on at this module's level of that name, or else as nearly as it can. */
  function paramsFor({ bot, level, params }: SavedBot): object {
    const namesake = manifest.levels.find(({ name }) => name === level);
    if (bot !== manifest.identity && namesake !== undefined) return namesake.params;
    return { ...defaultsOf(strategy.params), ...params };
  }

  return {
    createBot(level: string | Level, { seed, seat, events = [] }: BotOptions = {}): Bot {
      const { name, rules, params } = settingsOf(manifest, level);
      const bot = manifest.identity as string;
      const start = {
        level: name,
        rules,
        params,
        seed: seedOf(seed),
        seat: seat as number,
        events: copyOf(events),
      };
      return seatBot({ format: 2, game: game.name, bot, ...start });
    },
    restoreBot(given: SavedBot | string): Bot {
      const saved = readSaved(given, "bot", SAVED_BOT_MIGRATIONS, isWhole);
      if (saved.game !== game.name)
        throw new InputError(`this is a bot for ${saved.game}, and the module is for ${game.name}.`);
      const rules = { ...manifest.defaultRules, ...saved.rules };
      return seatBot({ ...saved, bot: manifest.identity as string, rules, params: paramsFor(saved) });
    },
  };
}
