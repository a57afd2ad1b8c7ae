// The lobby's menu, and the table that an order from it makes. A browser only ever picks from what is offered.
import { InputError } from "../core/errors.js";
import { FACE_DOWN } from "../core/kit/scene.js";
import { everySeat, seatsOf } from "../core/seats.js";
import { unknownName } from "../run/input/suggest.js";
import type { Adapter } from "../run/load/adapter.js";
import { withRules } from "../run/load/resolve-game.js";
import { type BotSpec, gameKey } from "../run/spec.js";
import { type Dealer, dealerFor } from "./deals.js";
import { describeLineup, needsTuning } from "./lineup.js";
import { type OfferedGame, type OfferOptions, offerGames } from "./offered-games.js";
import type { GameOffer, Menu } from "./protocol.js";
import type { Order } from "./setup.js";

export interface TableSetup extends OfferedGame, Dealer {
  /** Its company has one for each other seat. */
  readonly order: Order;
  /** By player. */
  readonly bots: readonly (BotSpec | undefined)[];
}

function describe(offered: OfferedGame): GameOffer {
  const { game, spec, part, deals } = offered;
  return {
    name: game.name,
    title: game.title,
    about: game.about,
    ...describeLineup({ ...offered, ...offered.adapted }),
    emblem: part.emblem ?? [FACE_DOWN, FACE_DOWN, "AS"],
    switches: Object.entries(game.switches).map(([key, setting]) => ({
      key,
      about: setting.about,
      default: String(setting.default),
      value: String(spec.rules[key]),
      ...(setting.kind === "choice" && { options: setting.options.map(String) }),
      ...(setting.kind === "integer" && setting.or === undefined && { min: setting.min, max: setting.max }),
    })),
    packSize: deals?.count ?? 0,
    hasPositions: part.positionFields !== undefined && game.positions !== undefined,
  };
}

export class Offer {
  private constructor(
    private readonly games: readonly OfferedGame[],
    readonly menu: Omit<Menu, "server">,
    private readonly options: OfferOptions,
  ) {}

  static async resolve(options: OfferOptions): Promise<Offer> {
    const { games, preselected } = await offerGames(options);
    return new Offer(games, { games: games.map(describe), preselected }, options);
  }

  /** A game under the rules that a page has chosen. */
  find({ game: name, rules }: Pick<Order, "game" | "rules">): OfferedGame {
    const names = this.games.map(({ game }) => game.name);
    if (!names.includes(name)) throw unknownName("game", name, names);
    const offered = this.games[names.indexOf(name)];
    const chosen = withRules(offered, rules);
    return { ...offered, ...chosen, ...(gameKey(chosen.spec) === gameKey(offered.spec) && offered.adapted) };
  }

  async setUp(asked: Order): Promise<TableSetup> {
    const offered = this.find(asked);
    const { game, spec, opponents } = offered;
    const others = seatsOf(game, spec.rules) - 1;
    const given = asked.company;
    const company = given.length === 1 && others > 1 ? everySeat(others).map(() => given[0]) : given;
    if (company.length !== others || (others > 0 && asked.deal !== undefined)) {
      const players = others === 0 ? "one player" : `${others + 1} players and shuffled deals`;
      throw new InputError(`under these rules ${game.title} is for ${players}.`);
    }
    const labels = opponents.map(({ bot }) => bot.label);
    const bots = company.map((companion) => {
      if (companion.kind !== "bot") return undefined;
      if (!labels.includes(companion.bot)) throw unknownName(`${game.name} bot`, companion.bot, labels);
      return opponents[labels.indexOf(companion.bot)].bot;
    });
    const dealer = dealerFor(asked, offered, this.options.seed);
    const { adapting } = this.options;
    // A shipped level means the same at every size of table, and has a setting for each.
    const isStale = (bot?: BotSpec): bot is BotSpec => bot !== undefined && needsTuning(bot, offered);
    const tune = (adapter: Adapter) =>
      Promise.all(bots.map((bot) => (isStale(bot) ? adapter.bot(bot, spec) : bot)));
    const seated = adapting && bots.some(isStale) ? await adapting({ game, spec }, tune, false) : bots;
    return { ...offered, ...dealer, order: { ...asked, company }, bots: [undefined, ...seated] };
  }
}
