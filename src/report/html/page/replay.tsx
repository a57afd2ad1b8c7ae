// The replay viewer: a stored game on the table, stepped by keys, buttons or a slider.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { DuelTable } from "../../../table/draw/duel.js";
import { DungeonTable } from "../../../table/draw/dungeon.js";
import { Felt } from "../../../table/draw/felt.js";
import { Segments } from "../../../table/draw/segments.js";
import { ScoreSheet } from "../../../table/draw/sheet.js";
import { deedSentence, resultSentence, showdownSentence } from "../../../table/scene/narration.js";
import type { ShownReplay } from "../data.js";
import { type Frame, framesOf, skip } from "./frames.js";
import { Picker } from "./picker.js";

const AUTOPLAY_MS = 900;

function narrate(frame: Frame, { names, seat, hinted }: ShownReplay): string {
  const scene = frame.scenes[seat];
  const parts = [deedSentence(scene, names)];
  if (parts[0] !== "" && hinted?.includes(frame.movesPlayed - 1)) parts.push("(After a hint.)");
  if (scene.kind !== "scoundrel") {
    if (scene.moment === "peek") parts.push(`Round ${scene.round}: each player looks at their near cards.`);
    if (scene.moment === "showdown") parts.push(showdownSentence(scene, names));
    if (scene.toMove !== null && scene.deed === null)
      parts.push(`Round ${scene.round}: ${names[scene.toMove]} starts.`);
  }
  if (frame.result) parts.push(resultSentence(frame.result, names));
  return parts.join(" ").trim() || `${names[0]} enters the dungeon.`;
}

const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4.5 17 6l-6 6 6 6-1.5 1.5L8 12z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  on: "M8.5 4.5 7 6l6 6-6 6 1.5 1.5L16 12z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
};

function IconButton({ label, path, onClick }: { label: string; path: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button icon" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

interface PlayerProps {
  readonly replay: ShownReplay;
  readonly showAll: boolean;
  toggleAll(): void;
}

function Player({ replay, showAll, toggleAll }: PlayerProps): JSX.Element {
  const frames = useMemo(() => framesOf(replay), [replay]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const last = frames.length - 1;
  const go = (to: (from: number) => number) => (): void => {
    setPlaying(false);
    setAt((from) => Math.max(0, Math.min(last, to(from))));
  };
  const keys: Record<string, () => void> = {
    ArrowLeft: go((from) => from - 1),
    ArrowRight: go((from) => from + 1),
    Home: go(() => 0),
    End: go(() => last),
    PageUp: go((from) => skip(frames, from, -1)),
    PageDown: go((from) => skip(frames, from, 1)),
    a: toggleAll,
  };

  useEffect(() => {
    if (!playing || at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const viewer = root.current as HTMLElement;
      const { top, bottom } = viewer.getBoundingClientRect();
      // With nothing focused, the viewer in the middle of the window answers the keys that do not scroll.
      const isWatched = event.target === document.body && top < innerHeight / 2 && bottom > innerHeight / 2;
      const listens = viewer.contains(event.target as Node) || (isWatched && /^(Arrow|a$)/.test(event.key));
      if (!listens || !Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      keys[event.key]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const frame = frames[at];
  const scene = frame.scenes[replay.seat];
  // In six-card Golf every card that was ever seen still lies face up.
  const beliefs = replay.game === "golf6" ? undefined : frame.beliefs;
  const position = `Move ${frame.movesPlayed} of ${frames[last].movesPlayed}`;
  const togglePlay = (): void => {
    if (at === last) setAt(0);
    setPlaying(!playing);
  };
  return (
    <div class="player" ref={root} tabIndex={-1}>
      <div class="stage">
        <div class="transport">
          <IconButton label="First move" path={ICONS.first} onClick={keys.Home} />
          <IconButton label="Previous move" path={ICONS.back} onClick={keys.ArrowLeft} />
          <IconButton
            label={playing ? "Pause" : "Play"}
            path={playing ? ICONS.pause : ICONS.play}
            onClick={togglePlay}
          />
          <IconButton label="Next move" path={ICONS.on} onClick={keys.ArrowRight} />
          <IconButton label="Last move" path={ICONS.last} onClick={keys.End} />
          <input
            type="range"
            aria-label="Position in the game"
            aria-valuetext={position}
            max={last}
            value={at}
            onInput={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber)()}
          />
          <span class="faint position">{position}</span>
        </div>
        <p class="narration" role="status">
          {narrate(frame, replay)}
        </p>
        <Felt scene={scene}>
          {scene.kind === "scoundrel" ? (
            <DungeonTable scene={scene} deck={showAll ? frame.deck : undefined} />
          ) : (
            <DuelTable
              scene={scene}
              names={replay.names}
              truth={frame.truth}
              beliefs={beliefs}
              showAll={showAll}
            />
          )}
        </Felt>
      </div>
      <div class="margin">
        <ScoreSheet scene={scene} names={replay.names} rounds={Number(replay.rules.rounds ?? 0)} />
        <p class="faint">{replay.caption}</p>
        {showAll && scene.kind !== "scoundrel" && (
          <p class="faint">A blue card is one that the seat cannot see.</p>
        )}
        {replay.beliefs && replay.game !== "golf6" && (
          <p class="faint">
            A tag is what the bot believed: green if right, orange beside the truth if wrong, and ? if it
            never saw the card or forgot it.
          </p>
        )}
        <p class="faint keys">
          <kbd>←</kbd> <kbd>→</kbd> move, <kbd>PgUp</kbd> <kbd>PgDn</kbd>{" "}
          {scene.kind === "scoundrel" ? "room" : "round"}, <kbd>A</kbd> all cards
        </p>
      </div>
    </div>
  );
}

export function ReplayViewer({ replays }: { replays: readonly ShownReplay[] }): JSX.Element {
  const players = [...new Set(replays.map(({ player }) => player))];
  const [player, setPlayer] = useState(players.length - 1);
  const [wanted, setWanted] = useState(0);
  const [showAll, setShowAll] = useState(false);
  const games = replays.filter((replay) => replay.player === players[player]);
  const game = Math.min(wanted, games.length - 1);
  return (
    <div class="panel replays">
      <div class="toolbar">
        <h3>Replays</h3>
        <Picker label="Player" options={players} value={player} onChange={setPlayer} />
        <Picker label="Game" options={games.map(({ label }) => label)} value={game} onChange={setWanted} />
        <Segments
          label="Cards shown"
          options={[
            [false, "What the seat saw"],
            [true, "All cards"],
          ]}
          value={showAll}
          onChange={setShowAll}
        />
      </div>
      <Player
        key={`${player} ${game}`}
        replay={games[game]}
        showAll={showAll}
        toggleAll={() => setShowAll((now) => !now)}
      />
    </div>
  );
}
