// The table of Golf and of Scat: two hands, with the stock and the discards between them.
import type { JSX } from "preact";
import { otherSeat, type Seat } from "../../core/game.js";
import { type DuelScene, FACE_DOWN, type Face, handPlace } from "../scene/types.js";
import { JOKER_FACE, points, rankText, shortName } from "../scene/words.js";
import { type Controls, Spot } from "./spot.js";

/** What a replay knows beyond the scene. */
export interface DuelInsight {
  /** By seat, as in the scene. */
  readonly hands: readonly (readonly Face[])[];
  readonly drawn: Face | null;
}

export interface DuelProps {
  readonly scene: DuelScene;
  readonly names: readonly string[];
  readonly controls?: Controls;
  readonly truth?: DuelInsight;
  /** By seat: what the viewer's bot believed that each card was. */
  readonly beliefs?: readonly (readonly Face[])[];
  /** Whether face-down cards are drawn as what they are. */
  readonly showAll?: boolean;
}

export function totalOf(scene: DuelScene, seat: Seat): number {
  return scene.sheet.reduce((total, round) => total + round[seat], 0);
}

/** Suits play no part in Golf, so a belief is right if its rank is. */
function Belief({ belief, truth }: { belief: Face; truth: Face }): JSX.Element {
  if (belief === FACE_DOWN)
    return (
      <span class="belief" title="Never seen, or forgotten">
        ?
      </span>
    );
  const right = rankText(belief) === rankText(truth);
  const short = (face: Face): string => (face === JOKER_FACE ? "Jkr" : rankText(face));
  return (
    <span class={`belief ${right ? "right" : "wrong"}`} title={`The card is the ${shortName(truth)}`}>
      {right ? `${short(belief)} ✓` : `${short(belief)}, is ${short(truth)}`}
    </span>
  );
}

/** A Scat hand has no slots, so a belief about it is a list of cards. */
function Suspicions({ believed, truth }: { believed: readonly Face[]; truth: readonly Face[] }): JSX.Element {
  const known = believed.filter((face) => face !== FACE_DOWN);
  return (
    <div class="caption">
      {known.length === 0 ? "No card of this hand is remembered" : "Believed to hold"}
      {known.map((face) => (
        <span key={face} class={`belief ${truth.includes(face) ? "right" : "wrong"}`}>
          {shortName(face)}
          {truth.includes(face) ? " ✓" : ", does not"}
        </span>
      ))}
    </div>
  );
}

function Plate({ scene, seat, name }: { scene: DuelScene; seat: Seat; name: string }): JSX.Element {
  const total = totalOf(scene, seat);
  const worth = scene.worth[seat];
  // In Scat a knock decides the losses, so it stays on show. In Golf it makes room for the score.
  const showsKnock = scene.knocker === seat && (scene.kind === "scat" || worth === null);
  const unit = scene.kind === "golf" ? "total" : total === 1 ? "loss" : "losses";
  return (
    <div class={`plate${scene.toMove === seat ? " to-move" : ""}`}>
      <bdi class="name">{name}</bdi>
      <span class="total">
        <b>{points(total)}</b> {unit}
      </span>
      {showsKnock && <span class="badge knocked">knocked</span>}
      {worth !== null && (
        <span class="badge">
          {scene.kind === "golf" ? "scores" : "worth"} {points(worth)}
        </span>
      )}
    </div>
  );
}

function Hand(props: DuelProps & { readonly seat: Seat }): JSX.Element {
  const { scene, seat, names, truth, beliefs, showAll } = props;
  const controls = seat === scene.seat ? props.controls : undefined;
  const hand = scene.hands[seat];
  const moveAt = (slot: number): string | undefined => {
    if (scene.kind === "scat") return hand[slot];
    return `${scene.drawn === null ? "flip" : "put"}${slot + 1}`;
  };
  const captionAt = (slot: number): JSX.Element | number | undefined => {
    if (scene.kind === "scat") return undefined;
    const belief = beliefs?.[seat][slot];
    if (belief === undefined || truth === undefined || hand[slot] !== FACE_DOWN) return slot + 1;
    return (
      <>
        {slot + 1} <Belief belief={belief} truth={truth.hands[seat][slot]} />
      </>
    );
  };
  return (
    <section class={`side ${seat === scene.seat ? "near" : "far"}`} aria-label={names[seat]}>
      <Plate scene={scene} seat={seat} name={names[seat]} />
      <div class={`hand of-${hand.length}`}>
        {hand.map((face, slot) => (
          <Spot
            key={handPlace(seat, slot)}
            place={handPlace(seat, slot)}
            label={`${scene.kind === "golf" ? "Slot" : "Card"} ${slot + 1}`}
            face={face}
            truth={showAll ? truth?.hands[seat][slot] : undefined}
            caption={captionAt(slot)}
            move={moveAt(slot)}
            shortcut={String(slot + 1)}
            controls={controls}
          />
        ))}
      </div>
      {scene.kind === "scat" && seat !== scene.seat && beliefs && truth && (
        <Suspicions believed={beliefs[seat]} truth={truth.hands[seat]} />
      )}
    </section>
  );
}

export function DuelTable(props: DuelProps): JSX.Element {
  const { scene, controls, truth, showAll } = props;
  const holding = scene.drawn !== null;
  return (
    <div class={`duel ${scene.kind}`}>
      <Hand {...props} seat={otherSeat(scene.seat)} />
      <section class="piles" aria-label="Piles">
        <Spot
          place="stock"
          label="Stock"
          face={scene.stock > 0 ? FACE_DOWN : null}
          piled={scene.stock > 1}
          caption={`Stock · ${scene.stock}`}
          move="stock"
          shortcut="S"
          controls={controls}
        />
        <Spot
          place="discard"
          label={holding ? "Drop it on the discards" : "Discard"}
          face={scene.discard}
          caption="Discard"
          move={holding ? "drop" : "take"}
          shortcut="D"
          controls={controls}
        />
        {scene.kind === "golf" && (
          <Spot
            place="drawn"
            label="In hand"
            face={scene.drawn}
            truth={showAll ? truth?.drawn : undefined}
            caption="In hand"
          />
        )}
      </section>
      <Hand {...props} seat={scene.seat} />
    </div>
  );
}
