// Shows cards travelling from where they were to where they are.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACE_DOWN, type Scene } from "../../core/kit/scene.js";
import { placeKey } from "./area.js";

const FLIGHT_MS = 340;
const EASING = "cubic-bezier(.2,.7,.2,1)";

interface Seen {
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly face: string | undefined;
}

/** Positions come from each card's berth, which stays put while the card is in flight. */
function survey(felt: HTMLElement): Map<string, Seen> {
  const origin = felt.getBoundingClientRect();
  const places = new Map<string, Seen>();
  for (const element of felt.querySelectorAll<HTMLElement>("[data-place]")) {
    const { x, y } = (element.parentElement as HTMLElement).getBoundingClientRect();
    const face = element.querySelector("svg")?.dataset.face;
    places.set(element.dataset.place as string, { element, x: x - origin.x, y: y - origin.y, face });
  }
  return places;
}

function animate(scene: Scene, before: Map<string, Seen>, now: Map<string, Seen>): void {
  const timing = { duration: FLIGHT_MS, easing: EASING };
  for (const [place, to] of now) {
    const flight = scene.flights?.find(([, destination]) => placeKey(destination) === place);
    const from = flight && before.get(placeKey(flight[0]));
    const was = before.get(place)?.face;
    if (from !== undefined) {
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
      to.element.animate({ transform, zIndex: [3, 3] }, timing);
    } else if (was !== to.face && was !== undefined && [was, to.face].includes(FACE_DOWN)) {
      to.element.animate({ transform: ["scaleX(0)", "none"] }, timing);
    }
  }
}

/** Cards move when `step` rises. */
export function useFlights(felt: RefObject<HTMLElement | null>, scene: Scene, step: number): void {
  const last = useRef<{ step: number; flights: string; places: Map<string, Seen> } | null>(null);
  useLayoutEffect(() => {
    const places = survey(felt.current as HTMLElement);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // A hint or a change of pace sends the same flights again.
    const flights = JSON.stringify(scene.flights);
    if (last.current !== null && step > last.current.step && !still) {
      animate(flights === last.current.flights ? { areas: [] } : scene, last.current.places, places);
    }
    last.current = { step, flights, places };
  });
}
