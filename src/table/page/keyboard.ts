// Play by keyboard alone: a key presses the button that declares it, and the focus follows the game.
import { useEffect, useLayoutEffect } from "preact/hooks";

const PROCEED = "[data-proceed]";
const FIRST_CHOICES = [PROCEED, "[data-move]"];

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !/^\w$/.test(event.key)) return;
  if (document.querySelector("dialog[open]")) return;
  document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
}

/** `screen` changes whenever the buttons on offer may have. A hint does not change it, and so leaves the focus alone. */
export function useKeyboard(screen: string): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && !document.querySelector(PROCEED)) return;
    const choices = FIRST_CHOICES.map((selector) => document.querySelector<HTMLElement>(selector));
    choices.find((choice) => choice !== null)?.focus({ preventScroll: true });
  }, [screen]);
}
