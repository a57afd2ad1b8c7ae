// A finished game on the felt, stepped by keys, buttons or a slider, beside the chances at each choice.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame, Replay } from "../scene/replay.js";
import { ChanceGraph, MoveChances } from "./chances.js";
import { Felt } from "./felt.js";
import { Segments } from "./pickers.js";
import { ScoreSheet } from "./sheet.js";
import { Verdict } from "./verdict.js";

const AUTOPLAY_MS = 900;
/** They have a use of their own for the arrow keys. */
const CHOOSERS = "select, [type=radio]";

/** By the label of each button. */
const ICONS = {
  "First move": "M5 5h2v14H5zM19 5v14L8 12z",
  "Previous move": "M15.5 4.5 17 6l-6 6 6 6-1.5 1.5L8 12z",
  Play: "M7 4v16l13-8z",
  Pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  "Next move": "M8.5 4.5 7 6l6 6-6 6 1.5 1.5L16 12z",
  "Last move": "M17 5h2v14h-2zM5 5v14l11-7z",
};

function IconButton({ label, onClick }: { label: keyof typeof ICONS; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button icon" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[label]} />
      </svg>
    </button>
  );
}

/** The first frame of the next chapter. Backwards, of this one, or of the one before if already there. */
function skip(frames: readonly Frame[], from: number, direction: 1 | -1): number {
  const starts = [...frames.keys()].filter(
    (at) => at === 0 || frames[at].scene.chapter !== frames[at - 1].scene.chapter,
  );
  return direction === 1
    ? (starts.find((at) => at > from) ?? frames.length)
    : (starts.findLast((at) => at < from) ?? 0);
}

function useKeys(root: { readonly current: HTMLElement | null }, keys: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const viewer = root.current?.closest(".viewer") as HTMLElement;
      const target = event.target as HTMLElement;
      const { top, bottom } = viewer.getBoundingClientRect();
      // With nothing focused, the viewer in the middle of the window answers the keys that do not scroll.
      const isWatched = target === document.body && top < innerHeight / 2 && bottom > innerHeight / 2;
      const listens = viewer.contains(target)
        ? !target.matches(CHOOSERS)
        : isWatched && /^(Arrow|a$)/.test(event.key);
      if (!listens || !Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      keys[event.key]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

interface PlayerProps {
  readonly replay: Replay;
  /** It opens just before this move, counted from 0. */
  readonly opensAt?: number;
  readonly showAll: boolean;
  toggleAll(): void;
  /** Goes under the chances of a choice. */
  action?(frame: Frame): ComponentChildren;
  readonly caption?: string;
}

/** It must lie within a `Viewer`. */
export function Player({ replay, opensAt, showAll, toggleAll, action, caption }: PlayerProps): JSX.Element {
  const { frames } = replay;
  const opening = frames.findLastIndex(({ movesPlayed }) => movesPlayed === opensAt);
  const [at, setAt] = useState(Math.max(0, opening));
  const [playing, setPlaying] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const last = frames.length - 1;
  const go = (to: (from: number) => number) => (): void => {
    setPlaying(false);
    setAt((from) => Math.max(0, Math.min(last, to(from))));
  };
  const seek = (frame: number): void => go(() => frame)();
  const keys = {
    ArrowLeft: go((from) => from - 1),
    ArrowRight: go((from) => from + 1),
    Home: go(() => 0),
    End: go(() => last),
    PageUp: go((from) => skip(frames, from, -1)),
    PageDown: go((from) => skip(frames, from, 1)),
    a: toggleAll,
  };
  useKeys(root, keys);
  useEffect(() => {
    if (!playing || at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const { scene, choice, narration, movesPlayed } = frames[at];
  const position = `Move ${movesPlayed} of ${frames[last].movesPlayed}`;
  const togglePlay = (): void => {
    if (at === last) setAt(0);
    setPlaying(!playing);
  };
  const visit = (frame: number): void => {
    seek(frame);
    root.current?.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="player" ref={root}>
      <div class="stage stack">
        <ChanceGraph replay={replay} at={at} seek={seek} />
        <div class="transport actions">
          <IconButton label="First move" onClick={keys.Home} />
          <IconButton label="Previous move" onClick={keys.ArrowLeft} />
          <IconButton label={playing ? "Pause" : "Play"} onClick={togglePlay} />
          <IconButton label="Next move" onClick={keys.ArrowRight} />
          <IconButton label="Last move" onClick={keys.End} />
          <input
            type="range"
            aria-label="Position in the game"
            aria-valuetext={position}
            max={last}
            value={at}
            onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          />
          <span class="faint position">{position}</span>
        </div>
        <p class="narration" role="status">
          {narration}
        </p>
        <Felt scene={scene} step={at} controls={{ legal: [], chances: choice?.moves }} showAll={showAll} />
      </div>
      <div class="margin stack">
        {choice && (
          <section class="panel choice stack">
            <h2>The choice</h2>
            {action?.(frames[at])}
            <MoveChances {...choice} />
          </section>
        )}
        <Verdict replay={replay} seek={visit} />
        <ScoreSheet sheet={scene.sheet} />
        {caption && <p class="faint">{caption}</p>}
        {showAll && <p class="faint">A blue card is one that the seat cannot see.</p>}
        <p class="faint keys">
          <kbd>←</kbd> <kbd>→</kbd> move, <kbd>PgUp</kbd> <kbd>PgDn</kbd> skip, <kbd>A</kbd> all cards
        </p>
      </div>
    </div>
  );
}

export type ShownCards = Pick<PlayerProps, "showAll" | "toggleAll">;

interface ViewerProps {
  /** Whether it is the whole page, and so takes the focus as it opens. */
  readonly takesKeys?: boolean;
  readonly toolbar: ComponentChildren;
  children(cards: ShownCards): ComponentChildren;
}

/** A toolbar over a `Player`. A choice made by pointer hands the keys back to the player. */
export function Viewer({ toolbar, takesKeys, children }: ViewerProps): JSX.Element {
  const [showAll, setShowAll] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewer = root.current as HTMLElement;
    if (takesKeys) viewer.focus({ preventScroll: true });
    let byPointer = false;
    const note = ({ type }: Event): void => {
      byPointer = type === "pointerdown";
    };
    const release = ({ type, target }: Event): void => {
      const isDone = (target as HTMLElement).matches(type === "click" ? "[type=radio]" : "select");
      if (byPointer && isDone) viewer.focus({ preventScroll: true });
    };
    for (const type of ["pointerdown", "keydown"]) viewer.addEventListener(type, note);
    for (const type of ["click", "change"]) viewer.addEventListener(type, release);
  }, []);
  const options = [
    [false, "What the seat saw"],
    [true, "All cards"],
  ] as const;
  return (
    <div class="viewer stack" ref={root} tabIndex={-1}>
      <div class="toolbar actions">
        {toolbar}
        <Segments label="Cards shown" options={options} value={showAll} onChange={setShowAll} />
      </div>
      {children({ showAll, toggleAll: () => setShowAll((now) => !now) })}
    </div>
  );
}
