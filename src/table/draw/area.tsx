// An area of the felt: its name plate, its cards, and what a viewer can do with each.
import type { JSX } from "preact";
import { type Area, FACE_DOWN, type Place, type Spot, type Tag } from "../../core/kit/scene.js";
import { fullName } from "../../core/wording.js";
import { CardFace } from "./card.js";
import { ChanceChip, type Controls, moveAttributes } from "./controls.js";
import { type AreaLayout, isFar } from "./layout.js";

/** In pixels: the narrowest card whose corners can be read. */
const LEAST_FULL_CARD = 46;

export interface Viewing {
  readonly controls: Controls;
  /** Whether cards that the seat cannot see are drawn as what they are. */
  readonly showAll?: boolean;
}

export function placeKey(place: Place): string {
  return JSON.stringify(place);
}

function TagView({ text, tone }: Tag): JSX.Element {
  return <span class={`belief ${tone ?? ""}`}>{text}</span>;
}

function SpotButtons({ spot, controls }: Viewing & { readonly spot: Spot }): JSX.Element {
  return (
    <div class="options">
      {spot.buttons?.map(({ move, label, figure, dangerous, key }) => {
        const action = moveAttributes(controls, move, key);
        const spoken = [label, figure, dangerous && "fatal"].filter(Boolean).join(", ");
        return (
          <button
            key={move}
            type="button"
            class={dangerous ? "option fatal" : "option"}
            disabled={action === undefined}
            aria-label={`${fullName(spot.face ?? FACE_DOWN)}: ${spoken}`}
            {...action}
          >
            {label} <b>{figure}</b>
            <ChanceChip {...controls} move={move} />
          </button>
        );
      })}
    </div>
  );
}

interface SpotProps extends Viewing {
  readonly spot: Spot;
  readonly place: Place;
  readonly tiny: boolean;
}

function SpotView({ spot, place, controls, showAll, tiny }: SpotProps): JSX.Element {
  const { face, truth, caption, tag, piled, move, key, buttons } = spot;
  const seenThrough = showAll && face === FACE_DOWN && truth !== undefined;
  const shown = seenThrough ? truth : face;
  const name = `${place[1]}: ${shown ? fullName(shown) : "empty"}${seenThrough ? ", face down" : ""}`;
  const action = moveAttributes(controls, move, key);
  return (
    <div class="spot">
      <div class={piled ? "berth piled" : "berth"}>
        <div
          class={seenThrough ? "holder seen-through" : "holder"}
          data-place={placeKey(place)}
          role="img"
          aria-label={name}
          aria-hidden={action !== undefined}
        >
          {shown && <CardFace face={shown} tiny={tiny} />}
        </div>
        {action && (
          <button type="button" class={buttons ? "tap plain" : "tap"} aria-label={name} {...action} />
        )}
        {!buttons && <ChanceChip {...controls} move={move} />}
      </div>
      {(caption ?? tag) && (
        <div class="caption">
          {caption} {tag && <TagView {...tag} />}
        </div>
      )}
      {buttons && <SpotButtons spot={spot} controls={controls} />}
    </div>
  );
}

export function AreaView({
  area,
  layout,
  ...viewing
}: Viewing & { area: Area; layout: AreaLayout }): JSX.Element {
  const { name, plate, spots, tags } = area;
  const { card, cell, gap, columns } = layout;
  const sizes = { "--card": `${card}px`, "--cell": `${cell}px`, "--gap": `${gap}px`, "--columns": columns };
  return (
    <section
      class={isFar(area) ? "area seated far" : plate ? "area seated" : "area"}
      aria-label={name}
      style={sizes}
    >
      {plate && (
        <div class={plate.toMove ? "plate to-move" : "plate"} style={{ "--plate": `${layout.plateWidth}px` }}>
          <bdi class="name">{name}</bdi>
          {plate.total && <span class="total">{plate.total}</span>}
          <span class="badges">
            {plate.badges?.map((badge) => (
              <span key={badge} class="badge">
                {badge}
              </span>
            ))}
          </span>
        </div>
      )}
      <div class="spots">
        {spots.map((spot, index) => (
          <SpotView
            key={index}
            spot={spot}
            place={[name, spot.name ?? `Card ${index + 1}`]}
            tiny={card < LEAST_FULL_CARD}
            {...viewing}
          />
        ))}
      </div>
      {tags && (
        <div class="caption">
          {tags.map((tag) => (
            <TagView key={tag.text} {...tag} />
          ))}
        </div>
      )}
    </section>
  );
}
