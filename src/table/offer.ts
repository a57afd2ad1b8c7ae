// What the server offers. Everything that could name a file or a command is resolved here, once, from the
// command line. A browser only ever picks from the result.
import { DeckCheck } from "../core/deals.js";
import { at, InputError } from "../core/errors.js";
import { positionsOf } from "../core/history.js";
import { FACE_DOWN, type ScenePart } from "../core/kit/scene.js";
import { formatCard, parseCards } from "../core/notation.js";
import type { PositionFields } from "../core/position.js";
import type { Setting, SettingValue } from "../core/settings.js";
import { GAMES } from "../games/index.js";
import type { Adapter } from "../run/adapter.js";
import type { DealList } from "../run/deal-list.js";
import { findGuide } from "../run/guide-file.js";
import { readDeals } from "../run/input/deal-file.js";
import { formatChanges, resolveRules, type SettingsInput } from "../run/input/settings.js";
import { unknownName } from "../run/input/suggest.js";
import { loadEvaluator } from "../run/load/evaluator.js";
import { loadKit } from "../run/load/load.js";
import { type ResolvedGame, resolveGame, withRules } from "../run/load/resolve-game.js";
import { Seeds } from "../run/seeds.js";
import { type GameSpec, gameKey, type WeightsSpec } from "../run/spec.js";
import { lineUp, type Opponent } from "./lineup.js";
import { secretSeed } from "./live-game.js";
import { rulesOfPack } from "./pack-rules.js";
import type { Company, GameOffer, Menu, PositionForm, SwitchOffer, TableRequest } from "./protocol.js";
import { sceneOf } from "./scene/scene-cursor.js";
import type { Order, TableSetup } from "./setup.js";

export interface OfferOptions {
  /** The game to preselect: a name, or the file of a game of your own. `rules` are its rules. */
  readonly game?: string;
  readonly rules?: SettingsInput;
  /** Bots to offer ahead of the bundled ones. */
  readonly vs?: readonly string[];
  /** Lets a level in `vs` run the file or the program that its presets name. */
  readonly allowCode?: boolean;
  /** Gives every table the same deals. Without it they cannot be foreseen. */
  readonly seed?: string;
  /** A pack of deals for a game of one player: a file, or the deals themselves. */
  readonly deals?: string | readonly string[];
  readonly short?: boolean;
  /** Lends `work` an adapter for the named game. */
  adapting?<Found>(game: ResolvedGame, work: (adapter: Adapter) => Promise<Found>): Promise<Found>;
  warn?(message: string): void;
}

interface OfferedGame extends ResolvedGame {
  readonly part: ScenePart;
  readonly hasStrategyCard: boolean;
  readonly opponents: readonly Opponent[];
  readonly pack?: DealList;
  /** What fits the rules of the command line better. A table with other rules has the usual weights. */
  readonly adapted?: Adapted;
}

interface Adapted {
  readonly opponents: readonly Opponent[];
  readonly evaluatorWeights?: WeightsSpec;
}

type GameRequest = Pick<TableRequest, "game" | "rules">;

function describeSwitch(key: string, setting: Setting, value: SettingValue): SwitchOffer {
  const offer = { key, value, about: setting.about, default: setting.default };
  if (setting.kind === "choice") return { ...offer, options: setting.options };
  if (setting.kind === "integer" && setting.or === undefined)
    return { ...offer, min: setting.min, max: setting.max };
  return offer;
}

function describe({ game, spec, part, opponents, pack }: OfferedGame): GameOffer {
  const { name, title, about, seats } = game;
  return {
    name,
    title,
    about,
    seats,
    emblem: part.emblem ?? [FACE_DOWN, FACE_DOWN, "AS"],
    switches: Object.entries(game.switches).map(([key, setting]) =>
      describeSwitch(key, setting, spec.rules[key]),
    ),
    packSize: pack?.count ?? 0,
    hasPositions: part.positionFields !== undefined && game.positions !== undefined,
    bots: opponents.map(({ bot, about }) => ({ name: bot.label, about })),
  };
}

function chance(seed: string | undefined): TableSetup["deal"] {
  if (seed === undefined) return () => ({ seed: secretSeed(), botSeed: secretSeed() });
  const seeds = new Seeds(seed);
  return (gameNumber) => ({ seed: seeds.deal(gameNumber), botSeed: seeds.opponent(gameNumber) });
}

/** The game that the command line is about, if any. A pack brings the rules that it was made under. */
async function namedGame({
  game,
  rules,
  deals,
  vs = [],
  warn,
}: OfferOptions): Promise<ResolvedGame | undefined> {
  const input = game ?? (deals === undefined ? undefined : GAMES.find(({ seats }) => seats === 1));
  if (input === undefined && rules !== undefined) {
    throw new InputError("--rules belong to one game, so name it: cardlab play GAME --rules ...");
  }
  if (input === undefined) return undefined;
  const named = await resolveGame(input, rules);
  const { name, seats } = named.game;
  if (seats === 1 && vs.length > 0)
    throw new InputError(`${name} has one player, so there is no opponent to name with --vs.`);
  if (seats === 2 && deals !== undefined)
    throw new InputError(`listed deals are for a game of one player, and ${name} has two.`);
  const packRules = typeof deals === "string" ? rulesOfPack(deals) : undefined;
  if (packRules === undefined) return named;
  const asMade = {
    ...named,
    spec: { ...named.spec, rules: at(`the rules of ${deals}`, () => resolveRules(named.game, packRules)) },
  };
  if (rules === undefined) return asMade;
  const differences = formatChanges(asMade.spec.rules, named.spec.rules);
  if (differences !== "")
    warn?.(
      `${deals} was made under ${differences}, so its deals may be easier or harder with these --rules.`,
    );
  return named;
}

async function adaptAll(spec: GameSpec, usual: readonly Opponent[], adapter: Adapter): Promise<Adapted> {
  const opponents: Opponent[] = [];
  for (const { bot, about } of usual) opponents.push({ bot: await adapter.bot(bot, spec), about });
  const { weights } = await loadEvaluator(spec);
  return { opponents, evaluatorWeights: weights && (await adapter.weights(weights, spec)) };
}

export class Offer {
  readonly menu: Menu;

  private constructor(
    private readonly games: readonly OfferedGame[],
    preselected: string,
    private readonly seed: string | undefined,
  ) {
    const offers = games.map(describe);
    this.menu = { games: offers, preselected, packSize: Math.max(...offers.map(({ packSize }) => packSize)) };
  }

  static async resolve(options: OfferOptions): Promise<Offer> {
    const { vs = [], deals, short } = options;
    const named = await namedGame(options);
    const resolved = await Promise.all(
      GAMES.map((game) => (game.name === named?.game.name ? named : resolveGame(game))),
    );
    if (named !== undefined && !resolved.includes(named)) resolved.unshift(named);
    const lineups = await lineUp(resolved, vs, named?.game.name, options.allowCode);
    const games = await Promise.all(
      resolved.map(async (each, index) => ({
        ...each,
        part: await sceneOf(await loadKit(each.spec)),
        hasStrategyCard: (await findGuide(each.spec)) !== undefined,
        opponents: lineups[index],
        adapted:
          each === named
            ? await options.adapting?.(each, (adapter) => adaptAll(each.spec, lineups[index], adapter))
            : undefined,
        pack:
          each === named && deals !== undefined
            ? readDeals(deals, each.game, each.spec.rules, short)
            : undefined,
      })),
    );
    const preselected = named ?? games.find(({ opponents }) => opponents[0]?.bot.label === vs[0]) ?? games[0];
    return new Offer(games, preselected.game.name, options.seed);
  }

  setUp(order: Order): TableSetup {
    const { company, name: host, practice } = order;
    const offered = this.find(order);
    const { game, spec, part, hasStrategyCard } = offered;
    if ((company.kind === "alone") !== (game.seats === 1)) {
      throw new InputError(`${game.title} is for ${game.seats === 1 ? "one player" : "two players"}.`);
    }
    const deal = practice === undefined ? chance(this.seed) : () => practice.seeded;
    const setup = { game, spec, part, hasStrategyCard, order, deal };
    switch (company.kind) {
      case "alone":
        return { ...setup, names: [host], ...this.soloDeals(company, offered, deal) };
      case "device":
        return { ...setup, names: [host, company.name] };
      case "invite":
        return { ...setup, names: [host, ""] };
      case "bot": {
        const labels = offered.opponents.map(({ bot }) => bot.label);
        if (!labels.includes(company.bot)) throw unknownName(`${game.name} bot`, company.bot, labels);
        return {
          ...setup,
          names: [host, company.bot],
          bot: (this.adaptedTo(spec) ?? offered).opponents[labels.indexOf(company.bot)].bot,
        };
      }
    }
  }

  adaptedTo(game: GameSpec): Adapted | undefined {
    return this.games.find(({ spec }) => gameKey(spec) === gameKey(game))?.adapted;
  }

  /** Who a position is played again with: the table's own bot, or else the one that the lobby preselects. */
  practiceCompany(order: Order): Company {
    if (order.company.kind === "bot") return order.company;
    const { game, opponents } = this.find(order);
    return game.seats === 1 ? { kind: "alone" } : { kind: "bot", bot: opponents[0].bot.label };
  }

  positionForm(request: GameRequest): PositionForm {
    const { game, spec, part } = this.find(request);
    if (part.positionFields === undefined)
      throw new InputError(`a position of ${game.title} cannot be set up here.`);
    return { fields: part.positionFields(spec.rules), deck: game.deck(spec.rules).map(formatCard) };
  }

  /** Throws unless `fields` are a position of the game. */
  checkPosition(request: GameRequest, fields: PositionFields): GameSpec {
    const { game, spec } = this.find(request);
    positionsOf(game, spec.rules).read(fields);
    return spec;
  }

  private find({ game: name, rules }: GameRequest): OfferedGame {
    const names = this.games.map(({ game }) => game.name);
    if (!names.includes(name)) throw unknownName("game", name, names);
    const offered = this.games[names.indexOf(name)];
    return { ...offered, ...withRules(offered, rules) };
  }

  private soloDeals(
    company: Company & { kind: "alone" },
    { game, spec, pack }: OfferedGame,
    usual: TableSetup["deal"],
  ): Pick<TableSetup, "deal" | "pack"> {
    const shuffled = company.seed === undefined ? usual : chance(company.seed);
    const check = new DeckCheck(game, spec.rules);
    if (company.deal !== undefined) {
      const deal = parseCards(company.deal);
      check.deal(deal, !company.whole, "tick “A puzzle”");
      return { deal: (gameNumber) => ({ ...shuffled(gameNumber), deal }) };
    }
    const { packDeal } = company;
    if (packDeal === undefined) return { deal: shuffled };
    if (pack === undefined || packDeal > pack.count)
      throw new InputError(`the pack has no deal ${packDeal}.`);
    const placeOf = (gameNumber: number): number => ((packDeal - 1 + gameNumber) % pack.count) + 1;
    return {
      pack: { size: pack.count, placeOf },
      deal(gameNumber) {
        const deal = pack.at(placeOf(gameNumber) - 1);
        // The page may have removed cards that the pack was made with.
        check.deal(deal, true);
        return { ...shuffled(gameNumber), deal };
      },
    };
  }
}
