// Play by keyboard alone: a key presses the button that declares it, and the focus follows the game.
import { useEffect, useLayoutEffect } from "preact/hooks";

const PROCEED = "[data-proceed]";
const FIRST_CHOICES = [PROCEED, "[data-hinted]", "[data-move]"];

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A key that is held down would play on through screens that nobody has read.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || !/^\w$/.test(event.key)) return;
  document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
}

/** `moment` changes whenever the buttons on offer may have. */
export function useKeyboard(moment: unknown): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && !document.querySelector(PROCEED)) return;
    const choices = FIRST_CHOICES.map((selector) => document.querySelector<HTMLElement>(selector));
    choices.find((choice) => choice !== null)?.focus({ preventScroll: true });
  }, [moment]);
}
