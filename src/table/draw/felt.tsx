// The felt that every game lies on. It shows cards travelling from where they were to where they are.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACE_DOWN, type Place, type Scene } from "../scene/types.js";

const FLIGHT_MS = 340;
const EASING = "cubic-bezier(.2,.7,.2,1)";

interface Seen {
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly face: string | undefined;
}

/** Positions come from each card's berth, which stays put while the card is in flight. */
function survey(felt: HTMLElement): Map<Place, Seen> {
  const origin = felt.getBoundingClientRect();
  const places = new Map<Place, Seen>();
  for (const element of felt.querySelectorAll<HTMLElement>("[data-place]")) {
    const { x, y } = (element.parentElement as HTMLElement).getBoundingClientRect();
    const face = element.querySelector("svg")?.dataset.face;
    places.set(element.dataset.place as Place, { element, x: x - origin.x, y: y - origin.y, face });
  }
  return places;
}

function animate(scene: Scene, before: Map<Place, Seen>, now: Map<Place, Seen>): void {
  const timing = { duration: FLIGHT_MS, easing: EASING };
  for (const [place, to] of now) {
    const flight = scene.flights.find(([, destination]) => destination === place);
    const from = flight && before.get(flight[0]);
    const was = before.get(place)?.face;
    if (from !== undefined) {
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
      to.element.animate({ transform, zIndex: [3, 3] }, timing);
    } else if (was !== to.face && was !== undefined && [was, to.face].includes(FACE_DOWN)) {
      to.element.animate({ transform: ["scaleX(0)", "none"] }, timing);
    }
  }
}

export function Felt({ scene, children }: { scene: Scene; children: ComponentChildren }): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  const last = useRef<{ step: number; places: Map<Place, Seen> } | null>(null);
  useLayoutEffect(() => {
    const places = survey(felt.current as HTMLElement);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (last.current !== null && scene.step > last.current.step && !still) {
      animate(scene, last.current.places, places);
    }
    last.current = { step: scene.step, places };
  });
  return (
    <div class="felt" ref={felt}>
      {children}
    </div>
  );
}
