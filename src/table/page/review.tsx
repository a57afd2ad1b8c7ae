// The review after a game: the chance of winning move by move, and a way to play any position again.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import type { Seat } from "../../core/game.js";
import { Player, Viewer } from "../draw/replay.js";
import { Segments } from "../draw/segments.js";
import type { SeatState, Ticket } from "../protocol.js";
import type { Frame, Replay } from "../scene/replay.js";
import { ANALYSIS_MS, call, useTask } from "./api.js";
import { Problem } from "./frame.js";
import { keepSeat, seatAddress } from "./storage.js";

function PlayAgain({
  token,
  seat,
  movesPlayed,
}: {
  token: string;
  seat: Seat;
  movesPlayed: number;
}): JSX.Element {
  const { problem, run } = useTask();
  const open = async (): Promise<void> => {
    const ticket = await call<Ticket>("practice", { token, body: { seat, movesPlayed } });
    keepSeat(ticket);
    location.assign(seatAddress(ticket));
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => run(open)}>
        Play from here
      </button>
      <Problem text={problem} />
    </>
  );
}

export function Review({
  token,
  state,
  close,
}: {
  token: string;
  state: SeatState;
  close(): void;
}): JSX.Element {
  const [seat, setSeat] = useState(state.seat);
  const [loaded, setLoaded] = useState<Replay | string | null>(null);
  useEffect(() => {
    const request = new AbortController();
    const show = (answer: Replay | string): unknown => request.signal.aborted || setLoaded(answer);
    setLoaded(null);
    call<Replay>("review", { token, body: { seat }, signal: request.signal, patienceMs: ANALYSIS_MS }).then(
      show,
      (error) => show(messageOf(error)),
    );
    return () => request.abort();
  }, [seat]);

  const toolbar = (
    <>
      <button type="button" class="button" onClick={close}>
        ← Back to the table
      </button>
      {state.company === "device" && (
        <Segments label="Player" options={[...state.names.entries()]} value={seat} onChange={setSeat} />
      )}
    </>
  );
  const action = ({ movesPlayed }: Frame): JSX.Element => <PlayAgain {...{ token, seat, movesPlayed }} />;
  return (
    <main class="review">
      <Viewer toolbar={toolbar}>
        {(cards) => {
          if (loaded === null) return <p role="status">Working out the chances…</p>;
          if (typeof loaded === "string") return <Problem text={loaded} />;
          const [costliest] = loaded.frames
            .filter(({ choice }) => choice)
            .sort((a, b) => (b.choice?.cost ?? 0) - (a.choice?.cost ?? 0));
          return <Player replay={loaded} opensAt={costliest?.movesPlayed} action={action} {...cards} />;
        }}
      </Viewer>
    </main>
  );
}
