// A section's replays: a way to pick one, the moments that a review points at, and the viewer.
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Picker } from "../../../table/draw/pickers.js";
import { Player, Viewer } from "../../../table/draw/replay.js";
import type { Replay } from "../../../table/scene/replay.js";
import type { ShownReplay } from "../data.js";

async function unpack(packed: string): Promise<Replay> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** A replay of a user's own game comes as it was stored, so it could hold anything. */
function Unpacked({ packed, show }: { packed: string; show(replay: Replay): JSX.Element }): JSX.Element {
  const [replay, setReplay] = useState<Replay | null | undefined>(undefined);
  const [failure] = useErrorBoundary();
  useEffect(() => void unpack(packed).then(setReplay, () => setReplay(null)), []);
  if (failure || replay === null) return <p class="note">This replay is damaged, and cannot be shown.</p>;
  return replay === undefined ? <div class="unpacking" /> : show(replay);
}

export function Games({ replays }: { replays: readonly ShownReplay[] }): JSX.Element {
  const players = [...new Set(replays.map(({ player }) => player))];
  const hasMoments = replays.every(({ moment }) => moment !== undefined);
  const [player, setPlayer] = useState(hasMoments ? 0 : players.length - 1);
  const [wanted, setWanted] = useState(0);
  // Pressing a moment again goes back to its move.
  const [visits, setVisits] = useState(0);
  const games = replays.filter((replay) => replay.player === players[player]);
  const game = Math.min(wanted, games.length - 1);
  const { packed, caption, moment } = games[game];
  const visit = (index: number): void => {
    setWanted(index);
    setVisits(visits + 1);
  };
  const labels = games.map(({ label }, index) => [index, label] as const);
  const toolbar = (
    <>
      <h3>{hasMoments ? "The costliest mistakes" : "Replays"}</h3>
      <Picker label="Player" options={[...players.entries()]} value={player} onChange={setPlayer} />
      {!hasMoments && <Picker label="Game" options={labels} value={game} onChange={setWanted} />}
    </>
  );
  const moments = (
    <ol class="mistakes moments">
      {games.map(({ label, moment }, index) => (
        <li key={index}>
          <button type="button" aria-current={index === game} onClick={() => visit(index)}>
            <small>
              {label}, move {(moment?.move ?? 0) + 1}
            </small>
            <span>{moment?.about}</span>
          </button>
        </li>
      ))}
    </ol>
  );
  return (
    <div class="panel replays">
      <Viewer toolbar={toolbar}>
        {(cards) => (
          <>
            {hasMoments && moments}
            <Unpacked
              key={`${player} ${game} ${visits}`}
              packed={packed}
              show={(replay) => <Player {...{ replay, caption }} opensAt={moment?.move} {...cards} />}
            />
          </>
        )}
      </Viewer>
    </div>
  );
}
