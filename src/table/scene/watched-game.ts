// A game that keeps what each seat has seen, and draws their scenes. The table and the replays both play through it.
import type { Card } from "../../core/cards.js";
import { InputError } from "../../core/errors.js";
import { type GameEvent, NOBODY } from "../../core/events.js";
import { Follower } from "../../core/follower.js";
import { type AnyGame, type GameState, type Move, otherSeat, type Seat, WIN } from "../../core/game.js";
import { findPart, type Kit } from "../../core/kit/kit.js";
import type { LoggedGame } from "../../core/kit/logs.js";
import type { Button, Result, Scene, ScenePart, Sight, Step, Still } from "../../core/kit/scene.js";
import type { PositionFields } from "../../core/position.js";
import { Referee } from "../../core/referee.js";
import { capitalized, points } from "../../core/wording.js";
import { plainScene } from "./plain.js";

/** All chance in one game. */
export interface Dealing {
  readonly seed: number;
  readonly deal?: readonly Card[];
  /** The cards come from this log. */
  readonly logged?: LoggedGame;
}

export interface Staging {
  readonly game: AnyGame;
  readonly rules: object;
  readonly part: ScenePart;
  /** The players' names by seat, as `viewer` reads them. */
  namesFor(viewer: Seat): readonly string[];
  /** Gives the scenes every card. Only a replay may. */
  readonly showsAll?: boolean;
}

export async function sceneOf(kit: Kit): Promise<ScenePart> {
  return (await findPart(kit, "scene")) ?? plainScene(kit.game);
}

function resultSentence({ winner, scores }: Result, names: readonly string[]): string {
  if (scores.length === 1)
    return `${names[0]} ${winner === null ? "did not win" : "won"}, and scored ${points(scores[0])}.`;
  if (winner === null) return `A draw, at ${scores.map(points).join(" to ")}.`;
  return `${names[winner]} won the match, ${points(scores[winner])} to ${points(scores[otherSeat(winner)])}.`;
}

/** What a user's `draw` returned could be anything. */
function checked<Drawn extends Scene>(scene: Drawn, game: AnyGame): Drawn {
  if (Array.isArray(scene?.areas) && scene.areas.every((area) => Array.isArray(area?.spots))) return scene;
  throw new InputError(
    `the scene of ${game.name} must be an object with \`areas\`, each with a list of \`spots\`.`,
  );
}

export class WatchedGame {
  readonly referee: Referee;
  /** Has the game's trackers, and so the position of the seat to move. */
  readonly follower: Follower;
  readonly moves: Move[] = [];
  readonly seats: readonly Seat[];
  /** By seat: what it has yet to look at, oldest first. The caller removes each when it has been seen. */
  readonly stills: readonly Still[][];
  private readonly histories: readonly Step[][];
  private readonly heard: readonly GameEvent[][];

  constructor(
    private readonly staging: Staging,
    readonly dealing: Dealing,
  ) {
    const { rules } = staging;
    const game = dealing.logged?.game ?? staging.game;
    this.seats = Array.from({ length: game.seats }, (_, seat) => seat);
    this.stills = this.seats.map(() => []);
    this.histories = this.seats.map(() => []);
    this.heard = this.seats.map(() => []);
    this.referee = new Referee(game, rules);
    this.follower = new Follower(game, rules);
    const [first, second] = this.heard.map((events) => ({
      observe: (event: GameEvent) => events.push({ ...event }),
    }));
    this.referee.start([first, second], dealing.seed, dealing.deal);
    this.follower.start(dealing.seed, dealing.deal);
    this.note(NOBODY);
  }

  get state(): GameState {
    return this.referee.state;
  }

  /** The seat that made each move. */
  get movers(): Seat[] {
    return this.histories[0].slice(1).map(({ seat }) => seat);
  }

  get result(): Result | null {
    const { state, seats } = this;
    const { logged } = this.dealing;
    if (!state.over || (logged && !logged.result)) return null;
    const winner = seats.find((seat) => state.outcome(seat) === WIN) ?? null;
    return { winner, scores: seats.map((seat) => state.score(seat)) };
  }

  play(move: Move): void {
    const mover = this.state.seat;
    this.moves.push(move);
    this.referee.play(move);
    this.follower.play(move);
    this.note(mover, move);
  }

  /** What the tracker knows for `seat`, on its own move. A game without a tracker has only positions that name hidden cards. */
  remembered(seat: Seat): PositionFields | undefined {
    const { follower, state } = this;
    if (state.over || state.seat !== seat || this.staging.game.positions === undefined) return undefined;
    return follower.positions.write(follower.position());
  }

  scene(seat: Seat, remembered?: PositionFields): Scene {
    const { part, game } = this.staging;
    const sight = { ...this.sightOf(seat), remembered };
    const scene = checked(part.draw(sight), game);
    const spots = scene.areas.flatMap((area) => area.spots);
    const offered = [...spots, ...spots.flatMap((spot) => spot.buttons ?? []), ...(scene.buttons ?? [])];
    const unoffered = sight.legal
      .map((move): Button => ({ move: game.formatMove(move), label: capitalized(this.nameOf(move)) }))
      .filter(({ move }) => !offered.some((each) => each.move === move));
    return {
      ...scene,
      buttons: [...(scene.buttons ?? []), ...unoffered],
      headline:
        scene.headline ?? (sight.result === null ? undefined : resultSentence(sight.result, sight.names)),
    };
  }

  nameOf(move: Move): string {
    const { part, game } = this.staging;
    return part.nameMove?.(move) ?? game.formatMove(move);
  }

  private sightOf(seat: Seat): Sight {
    const { state, staging } = this;
    const toMove = state.over ? null : state.seat;
    return {
      rules: staging.rules,
      seat,
      names: staging.namesFor(seat),
      view: state.view(seat),
      toMove,
      legal: toMove === seat ? [...this.referee.legal()] : [],
      history: this.histories[seat],
      result: this.result,
      state: staging.showsAll ? (this.dealing.logged?.shown(state) ?? state) : undefined,
    };
  }

  private note(mover: Seat, move?: Move): void {
    const { game, part } = this.staging;
    for (const seat of this.seats) {
      this.histories[seat].push({
        seat: mover,
        // A move may be a secret, such as a card laid face down. Events say what the other seat saw of it.
        move: seat === mover ? move : undefined,
        events: this.heard[seat].splice(0),
        described: structuredClone(game.describe(this.state.view(seat))),
      });
      this.stills[seat].push(
        ...(part.stills?.(this.sightOf(seat)) ?? []).map((still) => checked(still, game)),
      );
    }
  }
}
