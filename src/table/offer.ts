// What the server offers. Everything that could name a file or a command is resolved here, once, from the
// command line. A browser only ever picks from the result.
import { DeckCheck } from "../core/deals.js";
import { at, InputError } from "../core/errors.js";
import { positionsOf } from "../core/history.js";
import { findPart } from "../core/kit/kit.js";
import { FACE_DOWN, type PositionField, type ScenePart } from "../core/kit/scene.js";
import { formatCard, parseCards } from "../core/notation.js";
import type { PositionFields } from "../core/position.js";
import { everySeat, seatsOf } from "../core/seats.js";
import { defaultsOf, type Setting, type SettingValue } from "../core/settings.js";
import { UNTRAINED } from "../core/weights.js";
import { GAMES } from "../games/index.js";
import { commandText } from "../report/shell.js";
import { findGuide } from "../run/bot-files/guide.js";
import { readDeals } from "../run/deals/file.js";
import type { DealList } from "../run/deals/list.js";
import { formatChanges, resolveRules, type SettingsInput } from "../run/input/settings.js";
import { unknownName } from "../run/input/suggest.js";
import { Seeds } from "../run/jobs/seeds.js";
import type { Adapter } from "../run/load/adapter.js";
import { loadKit } from "../run/load/load.js";
import { type ResolvedGame, resolveGame, withRules } from "../run/load/resolve-game.js";
import { findWeights, loadWeights, serves } from "../run/load/weights.js";
import { type BotSpec, type GameSpec, gameKey, type WeightsSpec } from "../run/spec.js";
import { describeOpponent, isUntrained, lineUp, needsTuning, type Opponent } from "./lineup.js";
import { secretSeed } from "./live-game.js";
import { rulesOfPack } from "./pack-rules.js";
import type {
  ChosenDeal,
  GameOffer,
  Lineup,
  Menu,
  PositionForm,
  SwitchOffer,
  TableRequest,
} from "./protocol.js";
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
  /** Whether to adapt the named game's weights even if they cover its rules. */
  readonly adapt?: boolean;
  /** Lends `work` an adapter for a game. */
  adapting?<Found>(
    game: ResolvedGame,
    work: (adapter: Adapter) => Promise<Found>,
    adapt?: boolean,
  ): Promise<Found>;
  warn?(message: string): void;
}

/** All that rests on learned weights. */
interface Learned {
  readonly opponents: readonly Opponent[];
  /** The evaluator's. */
  readonly weights?: WeightsSpec;
}

interface OfferedGame extends ResolvedGame, Learned {
  readonly part: ScenePart;
  readonly hasStrategyCard: boolean;
  readonly pack?: DealList;
  /** What fits the rules of the command line. */
  readonly adapted?: Learned;
}

type GameRequest = Pick<TableRequest, "game" | "rules">;

function describeSwitch(key: string, setting: Setting, value: SettingValue): SwitchOffer {
  const offer = { key, value, about: setting.about, default: setting.default };
  if (setting.kind === "choice") return { ...offer, options: setting.options };
  if (setting.kind === "integer" && setting.or === undefined)
    return { ...offer, min: setting.min, max: setting.max };
  return offer;
}

function describeLineup(opponents: readonly Opponent[], resolved: ResolvedGame): Lineup {
  const seats = seatsOf(resolved.game, resolved.spec.rules);
  return { seats, bots: opponents.map((opponent) => describeOpponent(opponent, resolved)) };
}

function describe(offered: OfferedGame): GameOffer {
  const { game, spec, part, pack } = offered;
  const { name, title, about } = game;
  return {
    name,
    title,
    about,
    ...describeLineup((offered.adapted ?? offered).opponents, offered),
    emblem: part.emblem ?? [FACE_DOWN, FACE_DOWN, "AS"],
    switches: Object.entries(game.switches).map(([key, setting]) =>
      describeSwitch(key, setting, spec.rules[key]),
    ),
    packSize: pack?.count ?? 0,
    hasPositions: part.positionFields !== undefined && game.positions !== undefined,
  };
}

/** A key that is also a plain word, such as `round`, is taken for a key only where it opens the message or is quoted. */
function withLabels(message: string, fields: readonly PositionField[]): string {
  // How to type an empty list, as in `key=`, is of no use on the page.
  return message.replace(/ `\w+=`[^.]*\./, "").replace(/`(\w+)`|^\w+|\b[a-z]+[A-Z\d]\w*/g, (word, quoted) => {
    const label = fields.find(({ key }) => key === (quoted ?? word))?.label;
    return label === undefined ? word : `“${label}”`;
  });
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
  if (seats > 1 && deals !== undefined)
    throw new InputError(`listed deals are for a game of one player, and ${name} has more.`);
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

async function adaptAll(resolved: ResolvedGame, usual: Learned, adapter: Adapter): Promise<Learned> {
  const { spec } = resolved;
  const weights = usual.weights && (await adapter.weights(usual.weights, spec));
  const opponents: Opponent[] = [];
  for (const { bot, about } of usual.opponents) {
    // If the user has asked for no training, no bot gets any.
    if (weights?.name === UNTRAINED && isUntrained(bot)) continue;
    // A level is tuned only when somebody sits down with it.
    opponents.push({ bot: needsTuning(bot, resolved) ? bot : await adapter.bot(bot, spec), about });
  }
  return { opponents, weights };
}

async function offerGame(
  resolved: ResolvedGame,
  opponents: Opponent[],
  options: OfferOptions,
): Promise<OfferedGame> {
  const { game, spec } = resolved;
  const kit = await loadKit(spec);
  const shipped = (await findPart(kit, "evaluator"))?.weights;
  const weights = shipped === undefined ? undefined : findWeights(shipped);
  const pack =
    options.deals === undefined ? undefined : readDeals(options.deals, game, spec.rules, options.short);
  const adapted = await options.adapting?.(
    resolved,
    (adapter) => adaptAll(resolved, { opponents, weights }, adapter),
    options.adapt,
  );
  const usual = { opponents: opponents.filter(({ bot }) => !isUntrained(bot)), weights };
  return {
    ...resolved,
    // A user's game has no weights but those just trained, so they serve its other rules too.
    ...(weights?.name === UNTRAINED ? (adapted ?? usual) : usual),
    part: await sceneOf(kit),
    hasStrategyCard: (await findGuide(spec)) !== undefined,
    adapted,
    pack,
  };
}

export class Offer {
  readonly menu: Menu;
  private readonly tunedLevels = new Map<string, Promise<BotSpec>>();

  private constructor(
    private readonly games: readonly OfferedGame[],
    preselected: string,
    private readonly options: OfferOptions,
  ) {
    this.menu = { games: games.map(describe), preselected };
  }

  static async resolve(options: OfferOptions): Promise<Offer> {
    const { vs = [] } = options;
    const named = await namedGame(options);
    const resolved = await Promise.all(
      GAMES.map((game) => (game.name === named?.game.name ? named : resolveGame(game))),
    );
    if (named !== undefined && !resolved.includes(named)) resolved.unshift(named);
    const lineups = await lineUp(resolved, vs, named?.game.name, options.allowCode);
    const games = await Promise.all(
      resolved.map((each, index) => offerGame(each, lineups[index], each === named ? options : {})),
    );
    const preselected = named ?? games.find(({ opponents }) => opponents[0]?.bot.label === vs[0]) ?? games[0];
    return new Offer(games, preselected.game.name, options);
  }

  lineup(request: GameRequest): Lineup {
    const offered = this.find(request);
    return describeLineup((this.adaptedTo(offered.spec) ?? offered).opponents, offered);
  }

  async setUp(asked: Order): Promise<TableSetup> {
    const offered = this.find(asked);
    const { game, spec, part, hasStrategyCard } = offered;
    const others = seatsOf(game, spec.rules) - 1;
    const given = asked.company;
    const company = given.length === 1 && others > 1 ? everySeat(others).map(() => given[0]) : given;
    if (company.length !== others || (others > 0 && asked.deal !== undefined)) {
      const players = others === 0 ? "one player" : `${others + 1} players and shuffled deals`;
      throw new InputError(`under these rules ${game.title} is for ${players}.`);
    }
    const opponents = (this.adaptedTo(spec) ?? offered).opponents.map(({ bot }) => bot);
    const labels = opponents.map(({ label }) => label);
    const bots = company.map((companion) => {
      if (companion.kind !== "bot") return undefined;
      if (!labels.includes(companion.bot)) throw unknownName(`${game.name} bot`, companion.bot, labels);
      return this.tuned(opponents[labels.indexOf(companion.bot)], { game, spec });
    });
    const { practice } = asked;
    const usual = practice === undefined ? chance(this.options.seed) : () => practice.seeded;
    const dealing =
      practice === undefined ? this.soloDeals(asked.deal ?? {}, offered, usual) : { deal: usual };
    return {
      game,
      spec,
      part,
      hasStrategyCard,
      order: { ...asked, company },
      bots: [undefined, ...(await Promise.all(bots))],
      ...dealing,
    };
  }

  /** The evaluator's. */
  weightsFor(game: GameSpec): WeightsSpec | undefined {
    return (this.adaptedTo(game) ?? this.games.find(({ spec }) => spec.name === game.name))?.weights;
  }

  /** There is none under rules that the weights do not cover: the page plays the moves out, and `advise` would adapt. */
  adviseCommand(request: GameRequest, fields: PositionFields): string | null {
    const { game, spec } = this.find(request);
    const weights = this.weightsFor(spec);
    const isTrained = weights !== undefined && weights.name !== UNTRAINED;
    if (isTrained && !serves(loadWeights(weights), game, spec, "chances")) return null;
    const rules = formatChanges(spec.rules, defaultsOf(game.switches));
    const position = Object.entries(fields).map(([key, value]) => `${key}=${[value].flat().join("+")}`);
    return commandText([
      "advise",
      spec.source.kind === "file" ? String(this.options.game) : game.name,
      ...(rules === "" ? [] : ["--rules", rules]),
      ...(this.options.adapt && this.adaptedTo(spec) ? ["--adapt"] : []),
      ...(weights?.name === UNTRAINED ? ["--skip-training"] : []),
      ...["--position", position.join(",")],
    ]);
  }

  positionForm(request: GameRequest): PositionForm {
    const { game, spec, part } = this.find(request);
    if (part.positionFields === undefined)
      throw new InputError(`a position of ${game.title} cannot be set up here.`);
    return { fields: part.positionFields(spec.rules), deck: game.deck(spec.rules).map(formatCard) };
  }

  /** Throws unless `fields` are a position of the game, and names each as the page does. */
  checkPosition(request: GameRequest, fields: PositionFields): GameSpec {
    const { game, spec, part } = this.find(request);
    try {
      positionsOf(game, spec.rules).read(fields);
      return spec;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(withLabels(error.message, part.positionFields?.(spec.rules) ?? []));
    }
  }

  private adaptedTo(game: GameSpec): Learned | undefined {
    return this.games.find(({ spec }) => gameKey(spec) === gameKey(game))?.adapted;
  }

  /** A shipped level means the same at every size of table. Its setting for a size is found once. */
  private async tuned(bot: BotSpec, resolved: ResolvedGame): Promise<BotSpec> {
    const { adapting } = this.options;
    if (adapting === undefined || !needsTuning(bot, resolved)) return bot;
    const key = bot.label + gameKey(resolved.spec);
    const found =
      this.tunedLevels.get(key) ?? adapting(resolved, (adapter) => adapter.bot(bot, resolved.spec), false);
    this.tunedLevels.set(key, found);
    return found;
  }

  private find({ game: name, rules }: GameRequest): OfferedGame {
    const names = this.games.map(({ game }) => game.name);
    if (!names.includes(name)) throw unknownName("game", name, names);
    const offered = this.games[names.indexOf(name)];
    return { ...offered, ...withRules(offered, rules) };
  }

  private soloDeals(
    { seed, cards, whole, packDeal }: ChosenDeal,
    { game, spec, pack }: OfferedGame,
    usual: TableSetup["deal"],
  ): Pick<TableSetup, "deal" | "pack"> {
    const shuffled = seed === undefined ? usual : chance(seed);
    const check = new DeckCheck(game, spec.rules);
    if (cards !== undefined) {
      const deal = parseCards(cards);
      check.deal(deal, !whole, "tick “A puzzle”");
      return { deal: (gameNumber) => ({ ...shuffled(gameNumber), deal }) };
    }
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
