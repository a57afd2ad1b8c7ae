// A bot's moves follow from its seed and the transcript of its match, which it saves as any seat's is written: as a log.
import { botWeights, game, type LevelName, logs, manifest, strategy } from "made:supplies";
import { at, InputError } from "../../core/errors.js";
import type { TableEvent } from "../../core/kit/embed.js";
import { type HostedMatch, ImpossibleLog } from "../../core/kit/logs.js";
import { SAVED_BOT_MIGRATIONS } from "../../core/migrations/saved-bot.js";
import { seatsOf } from "../../core/seats.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type BotMaker, prepareBots } from "../../core/strategy.js";
import type { Level, Seeding } from "./api.js";
import { hostBot } from "./hosted-bot.js";
import { settingsOf } from "./manifest.js";
import { checkRules } from "./rules.js";
import { copyOf, readSaved, seedOf } from "./saved.js";

/** Plain data, for `JSON.stringify`. */
export interface SavedBot {
  readonly format: 2;
  readonly game: string;
  readonly bot: string;
  readonly level?: string;
  readonly rules: object;
  readonly params: object;
  readonly seed: number;
  readonly seat: number;
  readonly events: readonly TableEvent[];
}

export interface BotOptions extends Seeding {
  /** From 0, in the order of play. With two players it is 1, and the player's is 0, unless you say otherwise. */
  readonly seat?: number;
  /** The match so far, if the bot joins it late. */
  readonly events?: readonly TableEvent[];
}

/** The opponent in one seat, for one match. */
export interface Bot {
  /** Throws, and changes nothing, if the event is impossible. */
  tell(event: TableEvent): void;
  /** Its move, such as "stock". The move counts once it is told back. */
  choose(): string;
  /** Points or losses from the finished rounds: by name with two players, and by seat with more. */
  readonly totals: { readonly [seat: number]: number; readonly bot: number; readonly player: number };
  readonly over: boolean;
  save(): SavedBot;
}

function seatAmong(seats: number, seat = seats === 2 ? 1 : Number.NaN): number {
  if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
  throw new InputError(`\`seat\` must say where the bot sits, from 0 to ${seats - 1}.`);
}

function isWhole({ rules, params, seed, events }: SavedBot): boolean {
  return (
    rules instanceof Object && params instanceof Object && Number.isSafeInteger(seed) && Array.isArray(events)
  );
}

/** A maker is dear to prepare, and serves one bot at a time. The last one to be given back is kept for the next. */
let spare: { key: string; make: BotMaker } | undefined;

function seatBot(saved: SavedBot): Bot & { release(): void } {
  const rules = saved.rules as SettingValues;
  checkRules(rules);
  const seats = seatsOf(game, rules);
  const seat = seatAmong(seats, saved.seat);
  const key = JSON.stringify([rules, saved.params]);
  const make =
    spare?.key === key
      ? spare.make
      : prepareBots(strategy, saved.params as SettingValues, { game, rules, weights: botWeights() });
  spare = undefined;
  const match = logs.host?.(rules, seat) as HostedMatch;
  const ask = hostBot(game, rules, make(saved.seed));
  let events: readonly TableEvent[] = [];
  let choice: string | undefined;

  const release = (): void => {
    spare = { key, make };
  };
  const choose = (): string => {
    choice ??= at("the bot cannot choose", () => ask(match.untilItsMove()));
    return choice;
  };
  const tell = (news: readonly TableEvent[]): void => {
    const all = [...events, ...news];
    try {
      match.read(all);
    } catch (error) {
      if (!(error instanceof ImpossibleLog)) throw error;
      const event = all[Math.max(events.length, error.reached)];
      throw new InputError(`impossible event ${JSON.stringify(event)}: ${error.why}`);
    }
    choice = undefined;
    events = all;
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

/** The opponent in one seat for one match, at a named level or one from `Adaptive.level`. */
export function createBot(level: LevelName | Level, options: BotOptions = {}): Bot {
  const { name, rules, params } = settingsOf(manifest, level);
  const start = {
    seed: seedOf(options.seed),
    seat: options.seat as number,
    events: copyOf(options.events ?? []),
  };
  return seatBot({
    format: 2,
    game: game.name,
    bot: manifest.identity as string,
    level: name,
    rules,
    params,
    ...start,
  });
}

/** The bot that `save` was called on. */
export function restoreBot(given: SavedBot | string): Bot {
  const saved = readSaved(given, "bot", SAVED_BOT_MIGRATIONS, isWhole);
  if (saved.game !== game.name)
    throw new InputError(`this is a bot for ${saved.game}, and the module is for ${game.name}.`);
  const rules = { ...manifest.defaultRules, ...saved.rules };
  return seatBot({ ...saved, bot: manifest.identity as string, rules, params: paramsFor(saved) });
}
