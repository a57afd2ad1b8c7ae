// The felt, with any game's scene on it.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Scene } from "../../core/kit/scene.js";
import { fullName } from "../../core/wording.js";
import { AreaView, type Viewing } from "./area.js";
import { CardFace } from "./card.js";
import { useFlights } from "./flights.js";
import { isFar, layOut } from "./layout.js";
import { useSize } from "./size.js";

const LOW_SHARE = 0.3;

function Status({ gauge, badges = [] }: Scene): JSX.Element | null {
  if (gauge === undefined && badges.length === 0) return null;
  return (
    <div class="status">
      {gauge && (
        <div class={gauge.value / gauge.most <= LOW_SHARE ? "gauge low" : "gauge"}>
          {gauge.label} <b>{gauge.value}</b> / {gauge.most}
          <div class="track">
            <div style={{ width: `${(100 * gauge.value) / gauge.most}%` }} />
          </div>
        </div>
      )}
      {badges.map((badge) => (
        <span key={badge} class="badge">
          {badge}
        </span>
      ))}
    </div>
  );
}

function Spread({ name, faces, secret }: NonNullable<Scene["spreads"]>[number]): JSX.Element {
  return (
    <section class={secret ? "spread seen-through" : "spread"} aria-label={name}>
      <p>{name}</p>
      {faces.map((face, place) => (
        <div key={place} role="img" aria-label={fullName(face)}>
          <CardFace face={face} />
        </div>
      ))}
    </section>
  );
}

interface FeltProps extends Viewing {
  readonly scene: Scene;
  /** Rises as the game goes on. */
  readonly step: number;
  readonly children?: ComponentChildren;
}

export function Felt({ scene, step, children, ...viewing }: FeltProps): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  const probe = useRef<HTMLDivElement>(null);
  const room = useSize(probe);
  useFlights(felt, scene, step);
  const layout = layOut(scene, room);
  const views = scene.areas.map((area, index) => (
    <AreaView key={index} area={area} layout={layout.areas[index]} {...viewing} />
  ));
  const side = (far: boolean): JSX.Element => (
    <div class="areas wrapped">{views.filter((_, index) => isFar(scene.areas[index]) === far)}</div>
  );
  const spreads = scene.spreads?.filter(
    ({ faces, secret }) => faces.length > 0 && (viewing.showAll || !secret),
  );
  return (
    <div class="felt" ref={felt}>
      <div class="probe" ref={probe} />
      <div class="cloth">
        <Status {...scene} />
        <div class={`areas ${layout.arrangement}`}>
          {layout.arrangement === "around" ? [side(true), side(false)] : views}
        </div>
      </div>
      {spreads?.map((spread) => (
        <Spread key={spread.name} {...spread} />
      ))}
      {children}
    </div>
  );
}
