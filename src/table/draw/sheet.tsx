// The score sheet: rounds in Golf and Scat, and rooms in Scoundrel.
import type { JSX } from "preact";
import { otherSeat } from "../../core/game.js";
import type { DuelScene, DungeonScene, Scene } from "../scene/types.js";
import { points } from "../scene/words.js";
import { totalOf } from "./duel.js";

interface SheetProps<Shown> {
  readonly scene: Shown;
  readonly names: readonly string[];
  /** How many rounds a match has, if that is fixed. */
  readonly rounds?: number;
}

/** A long match shows its empty lines only as they come near. */
const MOST_EMPTY_LINES = 9;

function Rounds({ scene, names, rounds = 0 }: SheetProps<DuelScene>): JSX.Element {
  const seats = [scene.seat, otherSeat(scene.seat)];
  const lines = Math.max(scene.round, Math.min(rounds, MOST_EMPTY_LINES));
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">Round</th>
          {seats.map((seat) => (
            <th key={seat} scope="col" title={names[seat]}>
              <bdi>{names[seat]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: lines }, (_, line) => line + 1).map((round) => {
          const scores = scene.sheet.at(round - 1);
          return (
            <tr key={round} class={round === scene.round ? "current" : undefined}>
              <th scope="row">{round}</th>
              {seats.map((seat) => (
                <td key={seat} class={scores && scores[seat] < scores[otherSeat(seat)] ? "best" : undefined}>
                  {scores && points(scores[seat])}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{scene.kind === "golf" ? "Total" : "Losses"}</th>
          {seats.map((seat) => (
            <td key={seat}>{points(totalOf(scene, seat))}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Rooms({ scene }: { scene: DungeonScene }): JSX.Element {
  return (
    <ol class="rooms" aria-label="Health after each room">
      {scene.sheet.map(({ health, fled }, room) => (
        <li key={room} class={room + 1 === scene.roomNumber ? "current" : undefined}>
          <small>Room {room + 1}</small>
          {fled ? <i>fled</i> : <b>{health}</b>}
        </li>
      ))}
    </ol>
  );
}

export function ScoreSheet({ scene, names, rounds }: SheetProps<Scene>): JSX.Element {
  return (
    <section class="panel">
      <h2>{scene.kind === "scoundrel" ? "Health by room" : "Score sheet"}</h2>
      {scene.kind === "scoundrel" ? <Rooms scene={scene} /> : <Rounds {...{ scene, names, rounds }} />}
    </section>
  );
}
