// What the server offers. Everything that could name a file or a command is resolved here, once, from the
// command line. A browser only ever picks from the result.
import { DeckCheck } from "../core/deals.js";
import { InputError } from "../core/errors.js";
import { parseCards } from "../core/notation.js";
import type { Setting, SettingValue } from "../core/settings.js";
import { GAMES } from "../games/index.js";
import { scoundrel } from "../games/scoundrel/rules/game.js";
import type { DealList } from "../run/deal-list.js";
import { readDeals } from "../run/input/deal-file.js";
import type { SettingsInput } from "../run/input/settings.js";
import { unknownName } from "../run/input/suggest.js";
import { type ResolvedGame, resolveGame, withRules } from "../run/load/resolve-game.js";
import { Seeds } from "../run/seeds.js";
import { type Lineup, lineUp } from "./lineup.js";
import { secretSeed } from "./live-game.js";
import type { Company, GameOffer, Menu, SwitchOffer, TableRequest } from "./protocol.js";
import type { TableSetup } from "./table.js";

export interface OfferOptions {
  /** The game to preselect. `rules` are its rules. */
  readonly game?: string;
  readonly rules?: SettingsInput;
  /** Bots to offer ahead of the bundled ones. */
  readonly vs?: readonly string[];
  /** Lets a level in `vs` run the file or the program that its presets name. */
  readonly allowCode?: boolean;
  /** Gives every table the same deals. Without it they cannot be foreseen. */
  readonly seed?: string;
  /** A pack of Scoundrel deals: a file, or the deals themselves. */
  readonly deals?: string | readonly string[];
  readonly short?: boolean;
}

type OfferedGame = ResolvedGame & Lineup;

function describeSwitch(key: string, setting: Setting, value: SettingValue): SwitchOffer {
  const offer = { key, value, about: setting.about, default: setting.default };
  if (setting.kind === "choice") return { ...offer, options: setting.options };
  if (setting.kind === "integer") return { ...offer, min: setting.min, max: setting.max };
  return offer;
}

function describe({ game, spec, opponents }: OfferedGame): GameOffer {
  const { name, title, about, seats } = game;
  return {
    name,
    title,
    about,
    seats,
    switches: Object.entries(game.switches).map(([key, setting]) =>
      describeSwitch(key, setting, spec.rules[key]),
    ),
    bots: opponents.map(({ bot, about }) => ({ name: bot.label, about })),
  };
}

function chance(seed: string | undefined): TableSetup["deal"] {
  if (seed === undefined) return () => ({ seed: secretSeed(), botSeed: secretSeed() });
  const seeds = new Seeds(seed);
  return (gameNumber) => ({ seed: seeds.deal(gameNumber), botSeed: seeds.opponent(gameNumber) });
}

export class Offer {
  readonly menu: Menu;

  private constructor(
    private readonly games: readonly OfferedGame[],
    preselected: string,
    private readonly seed: string | undefined,
    private readonly pack: DealList | undefined,
  ) {
    this.menu = { games: games.map(describe), preselected, packSize: pack?.count ?? 0 };
  }

  static async resolve(options: OfferOptions): Promise<Offer> {
    const { vs = [], deals } = options;
    const names = GAMES.map(({ name }) => name);
    const named = options.game?.toLowerCase() ?? (deals === undefined ? undefined : scoundrel.name);
    if (named !== undefined && !names.includes(named)) throw unknownName("game for the table", named, names);
    if (named === undefined && options.rules !== undefined) {
      throw new InputError("--rules belong to one game, so name it: cardlab play GAME --rules ...");
    }
    if (deals !== undefined && named !== scoundrel.name)
      throw new InputError("listed deals are for scoundrel only.");
    if (vs.length > 0 && named === scoundrel.name) {
      throw new InputError("scoundrel has one player, so there is no opponent to name with --vs.");
    }
    const resolved = await Promise.all(
      names.map((name) => resolveGame(name, name === named ? options.rules : {})),
    );
    const lineups = await lineUp(resolved, vs, named, options.allowCode);
    const games = resolved.map((game, index) => ({ ...game, ...lineups[index] }));
    const preselected =
      named ?? (games.find(({ opponents }) => opponents[0]?.bot.label === vs[0]) ?? games[0]).game.name;
    const { rules } = resolved[names.indexOf(scoundrel.name)].spec;
    const pack = deals === undefined ? undefined : readDeals(deals, scoundrel, rules, options.short);
    return new Offer(games, preselected, options.seed, pack);
  }

  setUp({ game: name, rules, name: host, company }: TableRequest): TableSetup {
    const offered = this.games.find(({ game }) => game.name === name);
    if (offered === undefined)
      throw unknownName(
        "game",
        name,
        this.menu.games.map((game) => game.name),
      );
    const resolved = withRules(offered, rules);
    if ((company.kind === "alone") !== (offered.game.seats === 1)) {
      throw new InputError(
        `${offered.game.title} is for ${offered.game.seats === 1 ? "one player" : "two players"}.`,
      );
    }
    const setup = { ...resolved, company: company.kind, adviser: offered.adviser, deal: chance(this.seed) };
    switch (company.kind) {
      case "alone":
        return { ...setup, names: [host], deal: this.dungeons(company, resolved) };
      case "device":
        return { ...setup, names: [host, company.name] };
      case "invite":
        return { ...setup, names: [host, ""] };
      case "bot": {
        const bots = offered.opponents.map(({ bot }) => bot);
        const bot = bots.find(({ label }) => label === company.bot);
        if (bot === undefined)
          throw unknownName(
            `${name} bot`,
            company.bot,
            bots.map(({ label }) => label),
          );
        return { ...setup, names: [host, bot.label], bot };
      }
    }
  }

  private dungeons(company: Company & { kind: "alone" }, { game, spec }: ResolvedGame): TableSetup["deal"] {
    const shuffled = chance(company.seed ?? this.seed);
    const check = new DeckCheck(game, spec.rules);
    const { pack } = this;
    const { packDeal } = company;
    if (company.deal !== undefined) {
      const deal = parseCards(company.deal);
      check.deal(deal, true);
      return (gameNumber) => ({ ...shuffled(gameNumber), deal });
    }
    if (packDeal === undefined) return shuffled;
    if (pack === undefined || packDeal > pack.count)
      throw new InputError(`the pack has no deal ${packDeal}.`);
    return (gameNumber) => {
      const index = (packDeal - 1 + gameNumber) % pack.count;
      const deal = pack.at(index);
      // The page may have removed cards that the pack was made with.
      check.deal(deal, true);
      return { ...shuffled(gameNumber), deal, label: `Deal ${index + 1} of ${pack.count}` };
    };
  }
}
