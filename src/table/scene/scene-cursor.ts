// A cursor that keeps what each seat has seen, and draws their scenes. The table and the replays both play through it.
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import { type GameEvent, NOBODY } from "../../core/events.js";
import { type AnyGame, DRAW, type Move, type Seat, WIN } from "../../core/game.js";
import { findPart, type Kit } from "../../core/kit/kit.js";
import type { Button, Result, Scene, ScenePart, Sight, Step, Still } from "../../core/kit/scene.js";
import type { PositionFields } from "../../core/position.js";
import type { Dealing } from "../../core/transcript.js";
import { capitalized, listed, points } from "../../core/wording.js";
import { plainScene } from "./plain.js";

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

function resultSentence({ winner, sharers, scores }: Result, names: readonly string[]): string {
  if (scores.length === 1)
    return `${names[0]} ${winner === null ? "did not win" : "won"}, and scored ${points(scores[0])}.`;
  if (winner === null) {
    if (scores.length === 2) return `A draw, at ${scores.map(points).join(" to ")}.`;
    return sharers.length === 0
      ? "Nobody won."
      : `${listed(sharers.map((seat) => names[seat]))} shared the win.`;
  }
  const others = scores.filter((_, seat) => seat !== winner).map(points);
  return `${names[winner]} won the match, ${points(scores[winner])} to ${listed(others)}.`;
}

/** What a user's `draw` returned could be anything. */
function checked<Drawn extends Scene>(scene: Drawn, game: AnyGame): Drawn {
  if (Array.isArray(scene?.areas) && scene.areas.every((area) => Array.isArray(area?.spots))) return scene;
  throw new InputError(
    `the scene of ${game.name} must be an object with \`areas\`, each with a list of \`spots\`.`,
  );
}

export class SceneCursor extends Cursor {
  /** By seat: what it has yet to look at, oldest first. The caller removes each when it has been seen. */
  readonly stills = this.seats.map((): Still[] => []);
  private readonly histories = this.seats.map((): Step[] => []);
  private readonly heard = this.seats.map((): GameEvent[] => []);

  /** It serves one game. */
  constructor(
    private readonly staging: Staging,
    dealing: Dealing,
  ) {
    super(staging.game, staging.rules);
    const listeners = this.heard.map((events) => ({
      observe: (event: GameEvent) => events.push({ ...event }),
    }));
    this.start(dealing, listeners);
    this.note(NOBODY);
  }

  get ending(): Result | null {
    const { state, seats } = this;
    if (!this.finished) return null;
    const winner = seats.find((seat) => state.outcome(seat) === WIN) ?? null;
    const sharers = seats.filter((seat) => state.outcome(seat) === DRAW);
    return { winner, sharers, scores: seats.map((seat) => state.score(seat)) };
  }

  override play(move: Move): void {
    const mover = this.state.seat;
    super.play(move);
    this.note(mover, move);
  }

  /** What the tracker knows for `seat`, on its own move. A game without a tracker has only positions that name hidden cards. */
  remembered(seat: Seat): PositionFields | undefined {
    const { state } = this;
    if (state.over || state.seat !== seat || this.game.positions === undefined) return undefined;
    return this.positions.write(this.position());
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

  isOut(seat: Seat): boolean {
    return this.staging.part.isOut?.(this.sightOf(seat)) ?? false;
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
      legal: toMove === seat ? [...this.legal()] : [],
      history: this.histories[seat],
      result: this.ending,
      finalViews:
        this.finished && this.dealing.logged === undefined
          ? this.seats.map((each) => state.view(each))
          : undefined,
      state: staging.showsAll ? this.shown() : undefined,
    };
  }

  private note(mover: Seat, move?: Move): void {
    const { game, part } = this.staging;
    for (const seat of this.seats) {
      this.histories[seat].push({
        seat: mover,
        // A move may be a secret, such as a card laid face down. Events say what the other seats saw of it.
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
