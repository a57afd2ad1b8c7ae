// One gesture is one action: a new screen ignores a click, a tap or a key press that began before it.
import { useLayoutEffect } from "preact/hooks";

/** Not every browser counts taps, and none counts keys, so two this close in time and place are taken for a double. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 32;

interface Gesture {
  readonly screen: number;
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

let screen = 0;
/** The screens on which the pointer and the space bar last went down. */
let pointerDownOn: number | undefined;
let spaceDownOn: number | undefined;
/** The last press of Enter or the space bar that was let through. */
let lastPress: Pick<Gesture, "screen" | "time"> | undefined;
let isTouch = false;
/** The last click, with the screen on which its run of clicks began. */
let last: Gesture | undefined;

function continuesRun({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (last === undefined) return false;
  const isNear = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PIXELS;
  return detail > 1 || (isTouch && isNear && timeStamp - last.time < DOUBLE_TAP_MS);
}

/** The screen on which the gesture that ends in this click began. */
function originOf(event: MouseEvent): number {
  const byKey = spaceDownOn ?? screen;
  spaceDownOn = undefined;
  if (event.detail === 0) return byKey;
  // A screen reader clicks with no pointer going down.
  const began = last !== undefined && continuesRun(event) ? last.screen : (pointerDownOn ?? screen);
  pointerDownOn = undefined;
  last = { screen: began, time: event.timeStamp, x: event.clientX, y: event.clientY };
  return began;
}

function onClick(event: MouseEvent): void {
  if (originOf(event) === screen) return;
  event.preventDefault();
  event.stopPropagation();
}

function onPointerDown({ pointerType }: PointerEvent): void {
  pointerDownOn = screen;
  isTouch = pointerType !== "mouse";
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: time } = event;
  if (!repeat) spaceDownOn = undefined;
  if (key !== "Enter" && key !== " ") return;
  const began = lastPress !== undefined && time - lastPress.time < DOUBLE_TAP_MS ? lastPress.screen : screen;
  if (began === screen && !repeat) lastPress = { screen, time };
  // Enter presses a button as it goes down, and again for as long as it is held. Space presses as it comes up.
  if (key === "Enter" && (repeat || began !== screen)) event.preventDefault();
  if (key === " " && !repeat) spaceDownOn = began;
}

export function guardGestures(): void {
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
}

export function beginScreen(): void {
  screen++;
}

/** A screen begins whenever `name` changes. */
export function useScreen(name: string): void {
  useLayoutEffect(beginScreen, [name]);
}
